package org.isolane.bigint.internal.kernel;

/**
 * The digits of public integers: 60 bits in a long, least significant first. Java has no carry
 * flag, so the four spare bits take its place, and a signed multiplication serves.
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
    long carry = 0;
    for (int i = 0; i < n; i++) {
      long limb = y[from + i];
      long sum = low(x, limb) + r[at + i] + carry;
      r[at + i] = sum & MASK;
      carry = high(x, limb) + (sum >> BITS);
    }
    return carry;
  }

  /** Stores the top limb of a product, unless the caller knew it to be zero and left no room. */
  static void putTop(long[] r, int at, long limb) {
    if (at < r.length) {
      r[at] = limb;
    }
  }
}
