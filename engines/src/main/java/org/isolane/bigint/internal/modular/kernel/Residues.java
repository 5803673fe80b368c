package org.isolane.bigint.internal.modular.kernel;

/**
 * Montgomery arithmetic modulo one odd number, for one thread. No branch and no address depends on
 * a residue, on a secret index or on more of the modulus than its length.
 *
 * @param <E> the array that holds a residue in Montgomery form, or a table of them
 */
public interface Residues<E> extends AutoCloseable {
  /** The most entries that {@link #select} reads. */
  int MAX_SECRET_ENTRIES = 32;

  /** The same arithmetic with scratch space of its own. Any thread may call this. */
  Residues<E> another();

  /** Converts a number that has no more bits than the modulus. */
  E enter(long[] x);

  /** Takes the same numbers without converting them, so the result stands for x / R. */
  E plain(long[] x);

  /** R is 2 to this power. */
  int radixBits();

  /** Converts back, fully reduced. */
  long[] leave(E x);

  /** Returns a * b modulo m. All three are plain numbers below m. */
  default long[] product(long[] a, long[] b) {
    E x = enter(a);
    E y = enter(b);
    multiply(x, y);
    return leaveAndWipe(x, y);
  }

  /** Converts x back, and wipes it and the last factor. */
  default long[] leaveAndWipe(E x, E y) {
    long[] number = leave(x);
    wipe(x);
    wipe(y);
    return number;
  }

  E one();

  E copy(E x);

  void square(E x);

  /** Sets x to x * y. They are different arrays. */
  void multiply(E x, E y);

  /** Returns a table of zeros. It outlives this object, and any thread may read it. */
  E table(int entries);

  void put(E table, int index, E x);

  void getVarTime(E table, int index, E out);

  /** Reads every entry, so that the index stays secret. */
  void select(E table, int index, E out);

  /**
   * Sets x to x^(2^width) times a secret entry, by way of y. Each form has its own copy of this
   * loop. A shared one would be compiled again at a switch of form, and until then all cores would
   * contend for the JIT's counters at every squaring.
   */
  void appendWindow(E x, int width, E table, int index, E y);

  void wipe(E x);

  /** Wipes the scratch space. */
  @Override
  void close();
}
