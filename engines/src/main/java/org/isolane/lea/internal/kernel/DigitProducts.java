package org.isolane.lea.internal.kernel;

import static jdk.incubator.vector.IntVector.broadcast;
import static jdk.incubator.vector.IntVector.fromArray;
import static jdk.incubator.vector.VectorOperators.AND;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.XOR;
import static org.isolane.lea.internal.kernel.IntLanes.I;
import static org.isolane.lea.internal.kernel.IntLanes.S;

import jdk.incubator.vector.IntVector;
import org.isolane.internal.dispatch.Turns;

/**
 * GHASH's product from 32-bit integer products in lanes. As in {@link GhashScalar}, n blocks are
 * multiplied by H^n to H^1 and summed, and then recombined and reduced once.
 *
 * <p>A block has eight digits of 16 bits, and three levels of Karatsuba's method make them 27: for
 * each sum of words its first digit, its second, and the sum of both. A digit is split into three
 * combs, each with every third bit. No column in a product of two combs sums more than 6 bits, so
 * carries stay in the gaps.
 */
final class DigitProducts {
  static final int DIGITS = 27;

  private static final int COMB = 0x49249249;
  private static final IntVector COMB0 = broadcast(S, COMB & 0xffff);
  private static final IntVector COMB1 = broadcast(S, (COMB << 1) & 0xffff);
  private static final IntVector COMB2 = broadcast(S, (COMB << 2) & 0xffff);
  private static final IntVector COLUMNS0 = broadcast(S, COMB);
  private static final IntVector COLUMNS1 = broadcast(S, COMB << 1);
  private static final IntVector COLUMNS2 = broadcast(S, COMB << 2);

  private DigitProducts() {}

  /** Writes the digits of a block, given as big-endian halves, so many places apart. */
  static void split(long high, long low, int[] digits, int at, int step) {
    splitHalf(high, digits, at, step);
    splitHalf(low, digits, at + 9 * step, step);
    splitHalf(high ^ low, digits, at + 18 * step, step);
  }

  private static void splitHalf(long half, int[] digits, int at, int step) {
    splitWord((int) (half >>> 32), digits, at, step);
    splitWord((int) half, digits, at + 3 * step, step);
    splitWord((int) (half ^ half >>> 32), digits, at + 6 * step, step);
  }

  private static void splitWord(int word, int[] digits, int at, int step) {
    digits[at] = word >>> 16;
    digits[at + step] = word;
    digits[at + 2 * step] = word ^ word >>> 16;
  }

  /**
   * Sums carry-less products of digits, lane by lane, and writes one vector. A factor is the low
   * half of one array's word plus the high half of the other's. That spares the caller two stores
   * of three. Its vectors and the powers' are a step apart, and bits above a power do not count.
   */
  static void sum(
      int[] low,
      int[] high,
      int from,
      int[] powers,
      int at,
      int count,
      int step,
      int[] sums,
      int to) {
    if (Turns.isEmpty(count)) {
      for (Turns turns = new Turns(); turns.next(); ) {}
      return;
    }
    IntVector z0 = I.cast(IntVector.zero(S));
    IntVector z1 = z0;
    IntVector z2 = z0;
    // C2 unrolls no loop that ends on "!=". Unrolled, it spills, and takes a third longer on AVX2.
    for (int i = 0; i != count; i += step) {
      IntVector x = I.cast(fromArray(S, high, from + i)).lanewise(LSHR, 16);
      x = I.cast(I.cast(fromArray(S, low, from + i)).lanewise(XOR, x));
      IntVector h = I.cast(fromArray(S, powers, at + i));
      IntVector x0 = I.cast(x.lanewise(AND, COMB0));
      IntVector x1 = I.cast(x.lanewise(AND, COMB1));
      IntVector x2 = I.cast(x.lanewise(AND, COMB2));
      IntVector h0 = I.cast(h.lanewise(AND, COMB0));
      IntVector h1 = I.cast(h.lanewise(AND, COMB1));
      IntVector h2 = I.cast(h.lanewise(AND, COMB2));
      IntVector p0 = I.cast(I.cast(x0.mul(h0)).lanewise(XOR, x1.mul(h2))).lanewise(XOR, x2.mul(h1));
      IntVector p1 = I.cast(I.cast(x0.mul(h1)).lanewise(XOR, x1.mul(h0))).lanewise(XOR, x2.mul(h2));
      IntVector p2 = I.cast(I.cast(x0.mul(h2)).lanewise(XOR, x1.mul(h1))).lanewise(XOR, x2.mul(h0));
      z0 = I.cast(z0).lanewise(XOR, p0);
      z1 = I.cast(z1).lanewise(XOR, p1);
      z2 = I.cast(z2).lanewise(XOR, p2);
    }
    z0 = I.cast(I.cast(z0).lanewise(AND, COLUMNS0));
    z0 = I.cast(z0.lanewise(XOR, I.cast(z1).lanewise(AND, COLUMNS1)));
    I.cast(z0.lanewise(XOR, I.cast(z2).lanewise(AND, COLUMNS2))).intoArray(sums, to);
  }

  /** Undoes Karatsuba's method on the 27 products, and moves the result into y. */
  static void reduce(int[] p, long[] y) {
    long first = word(p, 0);
    long second = word(p, 3);
    long both = first ^ second ^ word(p, 6);
    long z0 = first ^ (both >>> 32);
    long z1 = second ^ (both << 32);
    first = word(p, 9);
    second = word(p, 12);
    both = first ^ second ^ word(p, 15);
    long z2 = first ^ (both >>> 32);
    long z3 = second ^ (both << 32);
    first = word(p, 18);
    second = word(p, 21);
    both = first ^ second ^ word(p, 24);
    long shared = z1 ^ z2;
    z1 = shared ^ z0 ^ first ^ (both >>> 32);
    z2 = shared ^ z3 ^ second ^ (both << 32);
    GhashScalar.reduce(z0 << 1 | z1 >>> 63, z1 << 1 | z2 >>> 63, z2 << 1 | z3 >>> 63, z3 << 1, y);
  }

  /** A product of digits has 31 bits, and so no sign. */
  private static long word(int[] p, int at) {
    return ((long) p[at] << 32) ^ ((long) (p[at] ^ p[at + 1] ^ p[at + 2]) << 16) ^ p[at + 1];
  }
}
