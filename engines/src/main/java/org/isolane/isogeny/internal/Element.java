package org.isolane.isogeny.internal;

import org.isolane.isogeny.internal.kernel.ScalarField;

/**
 * One immutable element of Fp, for the formulas that run once between two chains. Each operation
 * allocates, so loops use packs. No branch and no address depends on the value.
 */
public final class Element {
  private final Fp fp;
  private final boolean secret;
  final long[] limbs;

  Element(Fp fp, long[] limbs, boolean secret) {
    this.fp = fp;
    this.limbs = limbs;
    this.secret = secret;
  }

  public Element plus(Element other) {
    Element r = fp.zero(secret || other.secret);
    fp.field.add(limbs, 1, other.limbs, r.limbs);
    return r;
  }

  public Element minus(Element other) {
    Element r = fp.zero(secret || other.secret);
    fp.field.add(limbs, -1, other.limbs, r.limbs);
    return r;
  }

  public Element twice() {
    return plus(this);
  }

  public Element times(Element other) {
    Element r = fp.zero(secret || other.secret);
    fp.field.multiply(limbs, other.limbs, r.limbs);
    return r;
  }

  public Element squared() {
    Element r = fp.zero(secret);
    fp.field.square(limbs, r.limbs);
    return r;
  }

  /** Returns -x if a secret bit is 1, and x if it is 0. */
  public Element negatedIf(long bit) {
    Element r = copy(true);
    ScalarField.swap(bit, r.limbs, fp.zero(true).minus(this).limbs);
    return r;
  }

  /**
   * Returns x^((p - 3) / 4). Its square is 1/x if x is a square, and -1/x if not. The exponent is
   * the bits of c - 1, and then f - 2 ones.
   */
  public Element inverseRoot() {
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

  private Element squared(int times) {
    Element r = copy(secret);
    for (int i = 0; i < times; i++) {
      fp.field.square(r.limbs, r.limbs);
    }
    return r;
  }

  private Element copy(boolean asSecret) {
    Element r = fp.zero(asSecret);
    System.arraycopy(limbs, 0, r.limbs, 0, limbs.length);
    return r;
  }

  /** Returns 1 if this is zero, else 0. */
  public long zeroBit() {
    return fp.field.zeroBit(limbs);
  }

  /** Returns the words of the residue below p. The caller wipes them. */
  public long[] words() {
    return fp.field.words(limbs);
  }
}
