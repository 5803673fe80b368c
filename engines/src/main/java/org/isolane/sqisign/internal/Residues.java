package org.isolane.sqisign.internal;

import java.util.ArrayList;
import java.util.List;
import org.isolane.bigint.internal.words.FixedWidth;

/**
 * Integers modulo 2^e, for one thread. An operand is two's complement in any count of words. A
 * result is new, lies in [0, 2^e) with a clear sign bit, and is wiped when this is closed. No
 * branch and no address depends on a value.
 */
final class Residues implements AutoCloseable {
  private static final long[] TWO = {2};

  private final List<long[]> given = new ArrayList<>();

  long[] zero(int e) {
    long[] x = new long[e / Long.SIZE + 1];
    given.add(x);
    return x;
  }

  long[] reduce(int e, long[] x) {
    long[] r = zero(e);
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
  private long[] wide(int e, long[] x) {
    return x.length > e / Long.SIZE ? x : reduce(e, x);
  }

  long[] subtract(int e, long[] a, long[] b) {
    long[] r = reduce(e, a);
    FixedWidth.subtract(r, wide(e, b), r);
    return cut(e, r);
  }

  long[] negate(int e, long[] x) {
    long[] r = zero(e);
    FixedWidth.subtract(r, wide(e, x), r);
    return cut(e, r);
  }

  /** Returns the sum of the products of each two factors in turn. */
  long[] multiply(int e, long[]... factors) {
    long[] r = zero(e);
    for (int k = 0; k < factors.length; k += 2) {
      long[] a = wide(e, factors[k]);
      long[] b = wide(e, factors[k + 1]);
      for (int i = 0; i < r.length; i++) {
        FixedWidth.multiplyAdd(r, i, b, r.length - i, a[i]);
      }
    }
    return cut(e, r);
  }

  /** Newton's iteration doubles the bits that are right. */
  long[] invert(int e, long[] odd) {
    long[] r = zero(e);
    r[0] = FixedWidth.inverse(odd[0]);
    for (int right = Long.SIZE; right < e; right *= 2) {
      r = multiply(e, r, subtract(e, TWO, multiply(e, odd, r)));
    }
    return cut(e, r);
  }

  @Override
  public void close() {
    given.forEach(FixedWidth::wipe);
  }
}
