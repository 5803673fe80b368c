package org.isolane.bigint.internal.kernel;

import static org.isolane.bigint.internal.kernel.Limbs.BITS;
import static org.isolane.bigint.internal.kernel.Limbs.MASK;

/**
 * Nine rows of a product, column by column, in straight lines of code: C2's loops cost half as much
 * again. Nine limbs hold 512 bits, so the usual sizes are nearly whole strips.
 *
 * <p>A column is kept as h, the sum of its products' bits from 61 up, and l, the sum of its
 * products mod 2^64. The bits that h leaves out sum to less than 2^64 for up to eight products, so
 * l - 2^61 h gives them exactly. Carries stay below 10 * 2^60, and are unsigned.
 */
final class Strips {
  static final int ROWS = 9;

  private Strips() {}

  /**
   * Adds the product of nine limbs of a, from i, and n limbs of b, from j, to r from k. n is at
   * least nine, and r is zero from k + n.
   */
  static void addProduct(long[] a, int i, long[] b, int j, int n, long[] r, int k) {
    long carry = rise(a, i, b, j, r, k);
    carry = fullColumns(a, i, b, j, n, r, k, carry);
    Limbs.putTop(r, k + n + 8, fall(a, i, b, j + n - 8, r, k + n, carry));
  }

  /** The first eight columns, of one to eight products. */
  private static long rise(long[] a, int i, long[] b, int j, long[] r, int k) {
    long x0 = a[i];
    long x1 = a[i + 1];
    long x2 = a[i + 2];
    long x3 = a[i + 3];
    long x4 = a[i + 4];
    long x5 = a[i + 5];
    long x6 = a[i + 6];
    long x7 = a[i + 7];
    long y0 = b[j];
    long y1 = b[j + 1];
    long y2 = b[j + 2];
    long y3 = b[j + 3];
    long y4 = b[j + 4];
    long y5 = b[j + 5];
    long y6 = b[j + 6];
    long y7 = b[j + 7];
    long h = high(x0, y0);
    long l = x0 * y0;
    long carry = put(r, k, h, l, 0);
    h = high(x0, y1) + high(x1, y0);
    l = x0 * y1 + x1 * y0;
    carry = put(r, k + 1, h, l, carry);
    h = high(x0, y2) + high(x1, y1) + high(x2, y0);
    l = x0 * y2 + x1 * y1 + x2 * y0;
    carry = put(r, k + 2, h, l, carry);
    h = high(x0, y3) + high(x1, y2) + high(x2, y1) + high(x3, y0);
    l = x0 * y3 + x1 * y2 + x2 * y1 + x3 * y0;
    carry = put(r, k + 3, h, l, carry);
    h = high(x0, y4) + high(x1, y3) + high(x2, y2) + high(x3, y1);
    h += high(x4, y0);
    l = x0 * y4 + x1 * y3 + x2 * y2 + x3 * y1 + x4 * y0;
    carry = put(r, k + 4, h, l, carry);
    h = high(x0, y5) + high(x1, y4) + high(x2, y3) + high(x3, y2);
    h += high(x4, y1) + high(x5, y0);
    l = x0 * y5 + x1 * y4 + x2 * y3 + x3 * y2 + x4 * y1 + x5 * y0;
    carry = put(r, k + 5, h, l, carry);
    h = high(x0, y6) + high(x1, y5) + high(x2, y4) + high(x3, y3);
    h += high(x4, y2) + high(x5, y1) + high(x6, y0);
    l = x0 * y6 + x1 * y5 + x2 * y4 + x3 * y3 + x4 * y2 + x5 * y1 + x6 * y0;
    carry = put(r, k + 6, h, l, carry);
    h = high(x0, y7) + high(x1, y6) + high(x2, y5) + high(x3, y4);
    h += high(x4, y3) + high(x5, y2) + high(x6, y1) + high(x7, y0);
    l = x0 * y7 + x1 * y6 + x2 * y5 + x3 * y4 + x4 * y3 + x5 * y2 + x6 * y1 + x7 * y0;
    carry = put(r, k + 7, h, l, carry);
    return carry;
  }

  private static long fullColumns(
      long[] a, int i, long[] b, int j, int n, long[] r, int k, long carryIn) {
    long x0 = a[i];
    long x1 = a[i + 1];
    long x2 = a[i + 2];
    long x3 = a[i + 3];
    long x4 = a[i + 4];
    long x5 = a[i + 5];
    long x6 = a[i + 6];
    long x7 = a[i + 7];
    long x8 = a[i + 8];
    long carry = carryIn;
    for (int c = 0; c < n - 8; c++) {
      long y0 = b[j + c];
      long y1 = b[j + c + 1];
      long y2 = b[j + c + 2];
      long y3 = b[j + c + 3];
      long y4 = b[j + c + 4];
      long y5 = b[j + c + 5];
      long y6 = b[j + c + 6];
      long y7 = b[j + c + 7];
      long y8 = b[j + c + 8];
      long h = high(x0, y8) + high(x1, y7) + high(x2, y6) + high(x3, y5);
      h += high(x4, y4) + high(x5, y3) + high(x6, y2) + high(x7, y1);
      long l = x0 * y8 + x1 * y7 + x2 * y6 + x3 * y5 + x4 * y4 + x5 * y3 + x6 * y2 + x7 * y1;
      // The ninth product would overflow l, so its low 61 bits join the carry.
      carry = put(r, k + c + 8, h, l, carry + (((x8 << 3) * y0) >>> 3)) + 2 * high(x8, y0);
    }
    return carry;
  }

  /** The last eight columns, of eight products down to one. */
  private static long fall(long[] a, int i, long[] b, int j, long[] r, int k, long carryIn) {
    long x1 = a[i + 1];
    long x2 = a[i + 2];
    long x3 = a[i + 3];
    long x4 = a[i + 4];
    long x5 = a[i + 5];
    long x6 = a[i + 6];
    long x7 = a[i + 7];
    long x8 = a[i + 8];
    long y0 = b[j];
    long y1 = b[j + 1];
    long y2 = b[j + 2];
    long y3 = b[j + 3];
    long y4 = b[j + 4];
    long y5 = b[j + 5];
    long y6 = b[j + 6];
    long y7 = b[j + 7];
    long h = high(x1, y7) + high(x2, y6) + high(x3, y5) + high(x4, y4);
    h += high(x5, y3) + high(x6, y2) + high(x7, y1) + high(x8, y0);
    long l = x1 * y7 + x2 * y6 + x3 * y5 + x4 * y4 + x5 * y3 + x6 * y2 + x7 * y1 + x8 * y0;
    long carry = put(r, k, h, l, carryIn);
    h = high(x2, y7) + high(x3, y6) + high(x4, y5) + high(x5, y4);
    h += high(x6, y3) + high(x7, y2) + high(x8, y1);
    l = x2 * y7 + x3 * y6 + x4 * y5 + x5 * y4 + x6 * y3 + x7 * y2 + x8 * y1;
    carry = put(r, k + 1, h, l, carry);
    h = high(x3, y7) + high(x4, y6) + high(x5, y5) + high(x6, y4);
    h += high(x7, y3) + high(x8, y2);
    l = x3 * y7 + x4 * y6 + x5 * y5 + x6 * y4 + x7 * y3 + x8 * y2;
    carry = put(r, k + 2, h, l, carry);
    h = high(x4, y7) + high(x5, y6) + high(x6, y5) + high(x7, y4);
    h += high(x8, y3);
    l = x4 * y7 + x5 * y6 + x6 * y5 + x7 * y4 + x8 * y3;
    carry = put(r, k + 3, h, l, carry);
    h = high(x5, y7) + high(x6, y6) + high(x7, y5) + high(x8, y4);
    l = x5 * y7 + x6 * y6 + x7 * y5 + x8 * y4;
    carry = put(r, k + 4, h, l, carry);
    h = high(x6, y7) + high(x7, y6) + high(x8, y5);
    l = x6 * y7 + x7 * y6 + x8 * y5;
    carry = put(r, k + 5, h, l, carry);
    h = high(x7, y7) + high(x8, y6);
    l = x7 * y7 + x8 * y6;
    carry = put(r, k + 6, h, l, carry);
    h = high(x8, y7);
    l = x8 * y7;
    carry = put(r, k + 7, h, l, carry);
    return carry;
  }

  /** Doubles 17 limbs of r from 2i, and adds the square of nine limbs of a from i, and a carry. */
  static long doubleAndAddSquare(long[] a, int i, long[] r, long carryIn) {
    long x0 = a[i];
    long x1 = a[i + 1];
    long x2 = a[i + 2];
    long x3 = a[i + 3];
    long x4 = a[i + 4];
    long x5 = a[i + 5];
    long x6 = a[i + 6];
    long x7 = a[i + 7];
    long x8 = a[i + 8];
    int k = 2 * i;
    long carry = putTwice(r, k, 0, 0, x0, carryIn);
    carry = putTwice(r, k + 1, high(x0, x1), x0 * x1, carry);
    carry = putTwice(r, k + 2, high(x0, x2), x0 * x2, x1, carry);
    long h = high(x0, x3) + high(x1, x2);
    carry = putTwice(r, k + 3, h, x0 * x3 + x1 * x2, carry);
    h = high(x0, x4) + high(x1, x3);
    carry = putTwice(r, k + 4, h, x0 * x4 + x1 * x3, x2, carry);
    h = high(x0, x5) + high(x1, x4) + high(x2, x3);
    carry = putTwice(r, k + 5, h, x0 * x5 + x1 * x4 + x2 * x3, carry);
    h = high(x0, x6) + high(x1, x5) + high(x2, x4);
    carry = putTwice(r, k + 6, h, x0 * x6 + x1 * x5 + x2 * x4, x3, carry);
    h = high(x0, x7) + high(x1, x6) + high(x2, x5) + high(x3, x4);
    carry = putTwice(r, k + 7, h, x0 * x7 + x1 * x6 + x2 * x5 + x3 * x4, carry);
    h = high(x0, x8) + high(x1, x7) + high(x2, x6) + high(x3, x5);
    carry = putTwice(r, k + 8, h, x0 * x8 + x1 * x7 + x2 * x6 + x3 * x5, x4, carry);
    h = high(x1, x8) + high(x2, x7) + high(x3, x6) + high(x4, x5);
    carry = putTwice(r, k + 9, h, x1 * x8 + x2 * x7 + x3 * x6 + x4 * x5, carry);
    h = high(x2, x8) + high(x3, x7) + high(x4, x6);
    carry = putTwice(r, k + 10, h, x2 * x8 + x3 * x7 + x4 * x6, x5, carry);
    h = high(x3, x8) + high(x4, x7) + high(x5, x6);
    carry = putTwice(r, k + 11, h, x3 * x8 + x4 * x7 + x5 * x6, carry);
    h = high(x4, x8) + high(x5, x7);
    carry = putTwice(r, k + 12, h, x4 * x8 + x5 * x7, x6, carry);
    h = high(x5, x8) + high(x6, x7);
    carry = putTwice(r, k + 13, h, x5 * x8 + x6 * x7, carry);
    carry = putTwice(r, k + 14, high(x6, x8), x6 * x8, x7, carry);
    carry = putTwice(r, k + 15, high(x7, x8), x7 * x8, carry);
    carry = putTwice(r, k + 16, 0, 0, x8, carry);
    return carry;
  }

  private static long high(long x, long y) {
    return Math.multiplyHigh(x << 3, y);
  }

  /** Adds a column and a carry to r[at], and returns the next carry. */
  private static long put(long[] r, int at, long h, long l, long carry) {
    long rest = l - (h << 61);
    long sum = r[at] + (rest & MASK) + carry;
    r[at] = sum & MASK;
    return 2 * h + (rest >>> BITS) + (sum >>> BITS);
  }

  /** As {@link #put}, but the column, of four products at most, and r[at] count twice. */
  private static long putTwice(long[] r, int at, long h, long l, long carry) {
    long rest = l - (h << 61) + r[at];
    long sum = (2 * rest & MASK) + carry;
    r[at] = sum & MASK;
    return 4 * h + (rest >>> (BITS - 1)) + (sum >>> BITS);
  }

  /** Also adds x^2, once. */
  private static long putTwice(long[] r, int at, long h, long l, long x, long carry) {
    return putTwice(r, at, h, l, carry + (((x << 3) * x) >>> 3)) + 2 * high(x, x);
  }
}
