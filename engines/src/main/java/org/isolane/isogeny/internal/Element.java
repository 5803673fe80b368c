package org.isolane.isogeny.internal;

/**
 * One immutable element of Fp or of Fp2, for the formulas that run once between two chains. Each
 * operation allocates, so loops use packs.
 *
 * <p>It has a value for each slot of its {@link Fp}. A "bit" is then one for each slot, from the
 * lowest up.
 */
public abstract class Element {
  final Fp fp;

  Element(Fp fp) {
    this.fp = fp;
  }

  abstract Element add(long sign, Element other);

  public final Element plus(Element other) {
    return add(1, other);
  }

  public final Element minus(Element other) {
    return add(-1, other);
  }

  public final Element twice() {
    return plus(this);
  }

  public abstract Element negated();

  public abstract Element times(Element other);

  public final Element squared() {
    return squared(1);
  }

  /** Returns x^(2^times). */
  public abstract Element squared(int times);

  /** Returns the other element if a secret bit is 1, and this one if it is 0. */
  public abstract Element replacedIf(long bit, Element other);

  /** Returns -x if a secret bit is 1, and x if it is 0. */
  public final Element negatedIf(long bit) {
    return replacedIf(bit, negated());
  }

  abstract Element part(int part);

  public final Element real() {
    return part(0);
  }

  public final Element imaginary() {
    return part(1);
  }

  /** Returns x + yi, for this x and that y in Fp. */
  public abstract Element withImaginary(Element y);

  /**
   * Returns x^((p - 3) / 4), for x in Fp. Its square is 1/x if x is a square, and -1/x if not. The
   * exponent is the bits of c - 1, and then f - 2 ones.
   */
  public final Element inverseRoot() {
    int ones = fp.prime.f - 2;
    Element run = this; // x^(2^length - 1)
    int length = 1;
    for (int bit = Integer.highestOneBit(ones) >> 1; bit > 0; bit >>= 1) {
      run = run.squared(length).times(run);
      length *= 2;
      if ((ones & bit) != 0) {
        run = run.squared().times(this);
        length++;
      }
    }
    Element shifted = run.times(this); // x^(2^ones)
    for (int rest = fp.prime.c - 1; rest > 0; rest >>= 1) {
      run = (rest & 1) == 0 ? run : run.times(shifted);
      shifted = shifted.squared();
    }
    return run;
  }

  /** Returns 1 if this is zero, else 0. */
  public abstract long zeroBit();

  /** Returns the words of each part in turn, below p. The caller wipes them. */
  public abstract long[] words(int slot);

  /** Returns those of the first slot. */
  public final long[] words() {
    return words(0);
  }
}
