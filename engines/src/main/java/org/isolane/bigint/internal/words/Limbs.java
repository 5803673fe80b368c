package org.isolane.bigint.internal.words;

/**
 * The digits of scalar arithmetic: 60 bits in a long, least significant first. Java has no carry
 * flag, so the four spare bits take its place, and a signed multiplication serves. Kernels with
 * limbs of other widths convert here too. No branch and no address depends on a value.
 */
public final class Limbs {
  public static final int BITS = 60;
  public static final long MASK = (1L << BITS) - 1;

  private Limbs() {}

  /** The floor of x * y / 2^60, for x in [-2^60, 2^60) and y in [-2^62, 2^62). */
  public static long high(long x, long y) {
    return Math.multiplyHigh(x << 3, y << 1);
  }

  /** x * y mod 2^60. It shares its shifts with {@link #high}, and needs no register for a mask. */
  public static long low(long x, long y) {
    return ((x << 3) * (y << 1)) >>> 4;
  }

  /**
   * Adds x times the n limbs of y from {@code from} to the n limbs of r from {@code at}, and
   * returns the signed carry. x is in [-2^60, 2^60).
   */
  public static long addRow(long x, long[] y, int from, int n, long[] r, int at) {
    long high = 0;
    long carry = 0;
    for (int i = 0; i < n; i++) {
      long sum = low(x, y[from + i]) + high + r[at + i] + carry;
      high = high(x, y[from + i]);
      r[at + i] = sum & MASK;
      carry = sum >> BITS;
    }
    return high + carry;
  }

  /** Sets n limbs of r, which may be y, to y times a limb plus a limb. Returns the carry. */
  public static long multiplyRow(long x, long[] y, int n, long[] r, long addend) {
    long high = addend;
    long carry = 0;
    for (int i = 0; i < n; i++) {
      long sum = low(x, y[i]) + high + carry;
      high = high(x, y[i]);
      r[i] = sum & MASK;
      carry = sum >>> BITS;
    }
    return high + carry;
  }

  /** Returns the lowest limbs of a number in words. The width is up to 63 bits. */
  public static long[] split(long[] words, int width, int count) {
    long[] limbs = new long[count];
    for (int i = 0; i < count; i++) {
      limbs[i] = FixedWidth.bits(words, i * width, width);
    }
    return limbs;
  }

  /**
   * Returns limb i of the same number in limbs within 2^(width - 1) of zero. A top bit counts as
   * negative in its own limb and is made up for in the next, so the last limb's must be clear.
   */
  public static long signedLimb(long[] words, int width, int i) {
    long fromBelow = i == 0 ? 0 : FixedWidth.bits(words, i * width - 1, 1);
    return (FixedWidth.bits(words, i * width, width) << -width >> -width) + fromBelow;
  }

  /** Returns the lowest words of two's complement. Limbs may be signed, and need not be carried. */
  public static long[] join(long[] limbs, int width, int count) {
    return join(limbs, width, new long[count]);
  }

  /** The same, into words that are zero. */
  public static long[] join(long[] limbs, int width, long[] words) {
    long carry = 0;
    int i = 0;
    for (long bit = 0; bit < 64L * words.length; bit += width) {
      carry += get(limbs, i++);
      long limb = carry & ((1L << width) - 1);
      carry >>= width;
      int at = (int) (bit >>> 6);
      words[at] |= limb << bit;
      set(words, at + 1, limb >>> 1 >>> ~bit);
    }
    return words;
  }

  /** Limb i, or zero past the end. */
  public static long get(long[] a, int i) {
    return i < a.length ? a[i] : 0;
  }

  /** Stores a limb, unless it lies past the end because the caller knew it to be zero. */
  public static void set(long[] r, int i, long limb) {
    if (i < r.length) {
      r[i] = limb;
    }
  }
}
