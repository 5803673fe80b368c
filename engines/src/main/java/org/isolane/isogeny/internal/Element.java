package org.isolane.isogeny.internal;

import org.isolane.bigint.internal.kernel.FixedWidth;
import org.isolane.isogeny.internal.kernel.ScalarField;

/**
 * One immutable element of Fp or of Fp2, for the formulas that run once between two chains. Each
 * operation allocates, so loops use packs. No branch and no address depends on the value.
 */
public final class Element {
  final Fp fp;
  final boolean secret;

  /** The limbs of the real part, and of the imaginary one unless the formulas keep this in Fp. */
  final long[][] parts;

  Element(Fp fp, long[][] parts, boolean secret) {
    this.fp = fp;
    this.parts = parts;
    this.secret = secret;
  }

  private long[] part(int i) {
    return i < parts.length ? parts[i] : fp.noLimbs;
  }

  private Element resultWith(Element other) {
    return fp.zero(Math.max(parts.length, other.parts.length), secret || other.secret);
  }

  public Element plus(Element other) {
    return add(1, other);
  }

  public Element minus(Element other) {
    return add(-1, other);
  }

  private Element add(long sign, Element other) {
    Element r = resultWith(other);
    for (int i = 0; i < r.parts.length; i++) {
      fp.field.add(part(i), sign, other.part(i), r.parts[i]);
    }
    return r;
  }

  public Element twice() {
    return plus(this);
  }

  public Element negated() {
    return fp.zero(1, false).minus(this);
  }

  public Element times(Element other) {
    Element r = resultWith(other);
    if (parts.length == 2 && other.parts.length == 2) {
      fp.quadratic.multiply(
          parts[0], parts[1], other.parts[0], other.parts[1], r.parts[0], r.parts[1]);
      return r;
    }
    for (int i = 0; i < r.parts.length; i++) {
      fp.field.multiply(parts[i % parts.length], other.parts[i % other.parts.length], r.parts[i]);
    }
    return r;
  }

  public Element squared() {
    return squared(1);
  }

  /** Returns x^(2^times). */
  public Element squared(int times) {
    Element r = copy(parts.length, secret);
    for (int i = 0; i < times; i++) {
      if (parts.length == 1) {
        fp.field.square(r.parts[0], r.parts[0]);
      } else {
        fp.quadratic.square(r.parts[0], r.parts[1], r.parts[0], r.parts[1]);
      }
    }
    return r;
  }

  /** Returns the other element if a secret bit is 1, and this one if it is 0. */
  public Element replacedIf(long bit, Element other) {
    int degree = Math.max(parts.length, other.parts.length);
    Element r = copy(degree, true);
    Element rest = other.copy(degree, true);
    for (int i = 0; i < degree; i++) {
      ScalarField.swap(bit, r.parts[i], rest.parts[i]);
    }
    return r;
  }

  /** Returns -x if a secret bit is 1, and x if it is 0. */
  public Element negatedIf(long bit) {
    return replacedIf(bit, negated());
  }

  public Element real() {
    return new Element(fp, new long[][] {part(0)}, secret);
  }

  public Element imaginary() {
    return new Element(fp, new long[][] {part(1)}, secret);
  }

  /** Returns x + yi, for this x and that y in Fp. */
  public Element withImaginary(Element y) {
    return new Element(fp, new long[][] {parts[0], y.parts[0]}, secret || y.secret);
  }

  /**
   * Returns x^((p - 3) / 4), for x in Fp. Its square is 1/x if x is a square, and -1/x if not. The
   * exponent is the bits of c - 1, and then f - 2 ones.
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

  private Element copy(int degree, boolean asSecret) {
    Element r = fp.zero(degree, asSecret);
    for (int i = 0; i < parts.length; i++) {
      System.arraycopy(parts[i], 0, r.parts[i], 0, parts[i].length);
    }
    return r;
  }

  /** Returns 1 if this is zero, else 0. */
  public long zeroBit() {
    return fp.field.zeroBit(part(0)) & fp.field.zeroBit(part(1));
  }

  /** Returns the words of each part in turn, below p. The caller wipes them. */
  public long[] words() {
    int size = fp.prime.words();
    long[] words = new long[parts.length * size];
    for (int i = 0; i < parts.length; i++) {
      long[] part = fp.field.words(parts[i]);
      System.arraycopy(part, 0, words, i * size, size);
      FixedWidth.wipe(part);
    }
    return words;
  }
}
