package org.isolane.sqisign.internal;

import org.isolane.bigint.internal.fixed.Arena;
import org.isolane.bigint.internal.words.FixedWidth;

/**
 * Integers modulo 2^e, as the words that the curves take. An operand is two's complement in any
 * count of words. A result is new, lies in [0, 2^e) with a clear sign bit, and is wiped with the
 * arena. No branch and no address depends on a value.
 */
final class LowBits {
  private static final long[] TWO = {2};

  private LowBits() {}

  static long[] zero(Arena arena, int e) {
    return arena.adopt(new long[e / Long.SIZE + 1]);
  }

  static long[] reduce(Arena arena, int e, long[] x) {
    long[] r = zero(arena, e);
    for (int i = 0; i < r.length; i++) {
      r[i] = i < x.length ? x[i] : x[x.length - 1] >> 63;
    }
    return cut(e, r);
  }

  private static long[] cut(int e, long[] x) {
    x[x.length - 1] &= (1L << e) - 1;
    return x;
  }

  /** Extends the sign of a short operand. */
  private static long[] wide(Arena arena, int e, long[] x) {
    return x.length > e / Long.SIZE ? x : reduce(arena, e, x);
  }

  static long[] subtract(Arena arena, int e, long[] a, long[] b) {
    long[] r = reduce(arena, e, a);
    FixedWidth.subtract(r, wide(arena, e, b), r);
    return cut(e, r);
  }

  static long[] negate(Arena arena, int e, long[] x) {
    long[] r = zero(arena, e);
    FixedWidth.subtract(r, wide(arena, e, x), r);
    return cut(e, r);
  }

  /** Returns the sum of the products of each two factors in turn. */
  static long[] multiply(Arena arena, int e, long[]... factors) {
    long[] r = zero(arena, e);
    for (int k = 0; k < factors.length; k += 2) {
      long[] a = wide(arena, e, factors[k]);
      long[] b = wide(arena, e, factors[k + 1]);
      for (int i = 0; i < r.length; i++) {
        FixedWidth.multiplyAdd(r, i, b, r.length - i, a[i]);
      }
    }
    return cut(e, r);
  }

  /** Newton's iteration doubles the bits that are right. */
  static long[] invert(Arena arena, int e, long[] odd) {
    long[] r = zero(arena, e);
    r[0] = FixedWidth.inverse(odd[0]);
    for (int right = Long.SIZE; right < e; right *= 2) {
      r = multiply(arena, e, r, subtract(arena, e, TWO, multiply(arena, e, odd, r)));
    }
    return cut(e, r);
  }
}
