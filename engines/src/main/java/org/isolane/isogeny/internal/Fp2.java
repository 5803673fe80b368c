package org.isolane.isogeny.internal;

import org.isolane.bigint.internal.natural.Jacobi;
import org.isolane.bigint.internal.words.FixedWidth;
import org.isolane.bigint.internal.words.LittleEndian;
import org.isolane.internal.NotInlined;
import org.isolane.isogeny.internal.kernel.Prime;
import org.jspecify.annotations.Nullable;

/** What is special to Fp2 = Fp[i], where i^2 = -1. */
public final class Fp2 {
  private Fp2() {}

  @NotInlined
  public static Element conjugate(Element x) {
    return x.real().withImaginary(x.imaginary().negated());
  }

  public static Element timesI(Element x) {
    return x.imaginary().negated().withImaginary(x.real());
  }

  /** Lies in Fp. */
  public static Element norm(Element x) {
    return x.real().squared().plus(x.imaginary().squared());
  }

  /** Gives 0 for 0. */
  public static Element inverse(Element x) {
    Element norm = norm(x);
    return conjugate(x).times(norm.inverseRoot().squared(2).times(norm));
  }

  /** Montgomery's trick, with one inversion for all. If one is 0, so is every result. */
  public static Element[] inverses(Element... x) {
    Element[] r = new Element[x.length];
    Element product = x[0];
    for (int i = 1; i < x.length; i++) {
      r[i] = product;
      product = product.times(x[i]);
    }
    r[0] = inverse(product);
    for (int i = x.length - 1; i > 0; i--) {
      r[i] = r[i].times(r[0]);
      r[0] = r[0].times(x[i]);
    }
    return r;
  }

  /** The root of a square that SQIsign's Fp2SQRT picks. */
  public static Element sqrt(Element x) {
    int mark = x.fp.mark();
    Element x0 = x.real();
    Element x1 = x.imaginary();
    Element norm = norm(x);
    Element sum = x0.plus(norm.times(norm.inverseRoot()).replacedIf(x1.zeroBit(), x0));
    Element u = sum.twice().inverseRoot();
    Element r0 = sum.times(u);
    Element r1 = x1.times(u);
    long isSquare = r0.twice().squared().minus(sum.twice()).zeroBit();
    Element root = r1.withImaginary(r0.negated()).replacedIf(isSquare, r0.withImaginary(r1));
    x.fp.keep(mark, root);
    return root;
  }

  /** For a public exponent above 0. */
  public static Element powerVarTime(Element x, int exponent) {
    Element power = x;
    for (int bit = Integer.highestOneBit(exponent) >> 1; bit > 0; bit >>= 1) {
      power = (exponent & bit) == 0 ? power.squared() : power.squared().times(x);
    }
    return power;
  }

  /** Zero counts as a square. */
  public static boolean isSquareVarTime(Element x) {
    return Jacobi.symbolVarTime(norm(x).words(), x.fp.prime.modulus()) >= 0;
  }

  /** Returns 1 if x is below y, by the imaginary parts and then by the real ones, else 0. */
  public static long lessThanBit(Element x, Element y) {
    Element left = x.real().withImaginary(x.imaginary());
    Element right = y.real().withImaginary(y.imaginary());
    long less = 0;
    for (int slot = 0; slot < x.fp.slots; slot++) {
      long[] first = left.words(slot);
      long[] second = right.words(slot);
      less |= FixedWidth.lessThanBit(first, second) << slot;
      FixedWidth.wipe(first, second);
    }
    return less;
  }

  /** Writes the real part of one slot and then the imaginary one, little-endian, from index 0. */
  public static void encode(Element x, int slot, byte[] bytes) {
    int length = x.fp.prime.bytes();
    LittleEndian.put(x.real().words(slot), bytes, 0, length);
    LittleEndian.put(x.imaginary().words(slot), bytes, length, length);
  }

  /** Reads a public element. Returns null unless both parts are below p. */
  public static @Nullable Element decode(Fp fp, byte[] bytes, int at) {
    Prime prime = fp.prime;
    long[] real = LittleEndian.unsignedWords(bytes, at, prime.bytes(), prime.words());
    long[] imaginary =
        LittleEndian.unsignedWords(bytes, at + prime.bytes(), prime.bytes(), prime.words());
    long[] p = prime.modulus();
    return FixedWidth.lessThan(real, p) && FixedWidth.lessThan(imaginary, p)
        ? fp.of(real).withImaginary(fp.of(imaginary))
        : null;
  }
}
