package org.isolane.lea.internal.kernel;

import org.isolane.internal.Words;

/**
 * GHASH from integer products, because Java has no carry-less one and a table in memory would leak
 * through the cache.
 *
 * <p>An operand is split into four combs, each with every fourth bit. In the low word of a product
 * of two combs, no column but the top one sums more than 15 bits, so carries stay in the gaps and
 * the column's lowest bit is the carry-less sum. The high word is the low word of the product of
 * the operands reversed.
 */
final class GhashScalar implements GhashKernel {
  private static final long COMB0 = 0x1111111111111111L;
  private static final long COMB1 = COMB0 << 1;
  private static final long COMB2 = COMB0 << 2;
  private static final long COMB3 = COMB0 << 3;

  // Where the combs of Karatsuba's three operands start among the factors.
  private static final int HIGH = 0;
  private static final int LOW = 4;
  private static final int MIDDLE = 8;
  private static final int REVERSED = 12;

  static long[] factors(long high, long low) {
    long[] factors = new long[2 * REVERSED];
    for (int comb = 0; comb < 4; comb++) {
      long mask = COMB0 << comb;
      factors[HIGH + comb] = high & mask;
      factors[LOW + comb] = low & mask;
      factors[MIDDLE + comb] = (high ^ low) & mask;
      factors[REVERSED + HIGH + comb] = Long.reverse(high) & mask;
      factors[REVERSED + LOW + comb] = Long.reverse(low) & mask;
      factors[REVERSED + MIDDLE + comb] = Long.reverse(high ^ low) & mask;
    }
    return factors;
  }

  @Override
  public void absorb(GhashKey key, long[] y, byte[] in, int offset, int blocks) {
    absorb(key.factors, y, in, offset, blocks);
  }

  static void absorb(long[] factors, long[] y, byte[] in, int offset, int blocks) {
    for (int i = 0; i < blocks; i++) {
      y[0] ^= Words.longBe(in, offset + 16 * i);
      y[1] ^= Words.longBe(in, offset + 16 * i + 8);
      multiply(y, factors);
    }
  }

  /** Multiplies y in GF(2^128), where the top bit of y[0] is the coefficient of x^0. */
  static void multiply(long[] y, long[] factors) {
    long high = y[0];
    long low = y[1];
    long highReversed = Long.reverse(high);
    long lowReversed = Long.reverse(low);

    long lowLow = lowProduct(low, factors, LOW);
    long highLow = lowProduct(high, factors, HIGH);
    long middleLow = lowProduct(high ^ low, factors, MIDDLE) ^ highLow ^ lowLow;
    long lowHigh = lowProduct(lowReversed, factors, REVERSED + LOW);
    long highHigh = lowProduct(highReversed, factors, REVERSED + HIGH);
    long middleHigh =
        lowProduct(highReversed ^ lowReversed, factors, REVERSED + MIDDLE) ^ highHigh ^ lowHigh;

    // The product has 255 bits and belongs at the top of four words. Reversing a high word has
    // already moved it up by one; its lowest bit is then the top bit of the low word.
    long z0 = Long.reverse(highHigh);
    long z1 = (highLow << 1) ^ Long.reverse(middleHigh);
    long z2 = (middleLow << 1) ^ Long.reverse(lowHigh);
    long z3 = lowLow << 1;

    // x^128 = x^7 + x^2 + x + 1, and multiplying by x is a shift to the right.
    z2 ^= (z3 << 63) ^ (z3 << 62) ^ (z3 << 57);
    y[0] = z0 ^ z2 ^ (z2 >>> 1) ^ (z2 >>> 2) ^ (z2 >>> 7);
    y[1] = z1 ^ z3 ^ (z3 >>> 1) ^ (z3 >>> 2) ^ (z3 >>> 7) ^ (z2 << 63) ^ (z2 << 62) ^ (z2 << 57);
  }

  /** The low word of the carry-less product of x and the operand whose combs start at h[at]. */
  private static long lowProduct(long x, long[] h, int at) {
    long x0 = x & COMB0;
    long x1 = x & COMB1;
    long x2 = x & COMB2;
    long x3 = x & COMB3;
    long z0 = (x0 * h[at]) ^ (x1 * h[at + 3]) ^ (x2 * h[at + 2]) ^ (x3 * h[at + 1]);
    long z1 = (x0 * h[at + 1]) ^ (x1 * h[at]) ^ (x2 * h[at + 3]) ^ (x3 * h[at + 2]);
    long z2 = (x0 * h[at + 2]) ^ (x1 * h[at + 1]) ^ (x2 * h[at]) ^ (x3 * h[at + 3]);
    long z3 = (x0 * h[at + 3]) ^ (x1 * h[at + 2]) ^ (x2 * h[at + 1]) ^ (x3 * h[at]);
    return (z0 & COMB0) | (z1 & COMB1) | (z2 & COMB2) | (z3 & COMB3);
  }
}
