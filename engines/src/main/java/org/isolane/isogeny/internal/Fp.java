package org.isolane.isogeny.internal;

import java.util.function.IntToLongFunction;
import org.isolane.isogeny.internal.kernel.Pack;
import org.isolane.isogeny.internal.kernel.Prime;

/** Makes {@link Element}s for one thread, and moves them into and out of packs. */
public abstract class Fp implements AutoCloseable {
  /** How many computations the same formulas serve at once. Each element has a value for each. */
  public final int slots;

  final Prime prime;

  Fp(Prime prime, int slots) {
    this.prime = prime;
    this.slots = slots;
  }

  /**
   * Takes the words of a public number below p, or of the two parts of one in Fp2, for each slot or
   * for all. It may wipe them.
   */
  public abstract Element of(long[]... words);

  /** Takes a public number that is not negative. */
  public final Element of(long value) {
    return ofEach(slot -> value);
  }

  /** Takes one such number for each slot. */
  public final Element ofEach(IntToLongFunction value) {
    long[][] words = new long[slots][];
    for (int slot = 0; slot < slots; slot++) {
      words[slot] = new long[prime.words()];
      words[slot][0] = value.applyAsLong(slot);
    }
    return of(words);
  }

  public abstract Element publicLane(Pack pack, int lane);

  public abstract Element secretLane(Pack pack, int lane);

  /** Fills each lane of a pack. */
  public static Pack load(Pack pack, Element... lanes) {
    lanes[0].fp.fill(pack, lanes);
    return pack;
  }

  /** Fills both quads of a pack alike. */
  static Pack loadTwice(Pack pack, Element a, Element b, Element c, Element d) {
    return load(pack, a, b, c, d, a, b, c, d);
  }

  abstract void fill(Pack pack, Element[] lanes);

  /** Stands for all elements so far. */
  public int mark() {
    return 0;
  }

  /**
   * Ends the life of those made since the mark, but for some, so that their memory may serve again.
   */
  public void keep(int mark, Element... kept) {}

  @Override
  public abstract void close();
}
