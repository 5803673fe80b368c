package org.isolane.isogeny.internal.kernel;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import org.isolane.bigint.internal.words.FixedWidth;
import org.isolane.internal.ConstantTime;
import org.isolane.internal.NotInlined;

/**
 * The scalar form, which also serves single elements. Every operation takes and gives carried limbs
 * of a number in [0, 2p), and a result may be an operand. A product stays there because R > 4p.
 */
public final class ScalarField implements Field {
  private static final int QUOTIENT_SHIFT = 58;

  /** Makes the quotient of any sum of four terms positive. */
  private static final int QUOTIENT_OFFSET = 5;

  final ScalarSteps steps;
  private final Montgomery format;
  private final int width;
  private final long mask;
  private final int last;
  private final long reciprocal;
  private final ScalarKaratsuba products;
  private final long[] columns;
  private final List<ScalarPack> packs = new ArrayList<>();

  /** The lanes of recycled packs, by their count. They are wiped. */
  private final List<Deque<long[][]>> free = new ArrayList<>();

  /** For packs of each count of lanes. A mix may read its own pack, so it trades with these. */
  final long[][][] spare = new long[Pack.MAX_LANES + 1][][];

  // One part, on its way in or out.
  private final long[] plain;
  private final long[] ofPart;

  public ScalarField(Prime prime) {
    this(ScalarSteps.of(prime));
  }

  ScalarField(ScalarSteps steps) {
    this.steps = steps;
    format = steps.format;
    width = format.width;
    mask = (1L << width) - 1;
    last = format.limbs - 1;
    reciprocal = (1L << QUOTIENT_SHIFT) / format.top;
    products = new ScalarKaratsuba(steps, format.limbs);
    columns = new long[steps.columns()];
    plain = element();
    ofPart = new long[format.words()];
    while (free.size() <= Pack.MAX_LANES) {
      free.add(new ArrayDeque<>());
    }
  }

  @Override
  @NotInlined
  public Pack pack(int lanes) {
    if (spare[lanes] == null) {
      spare[lanes] = elements(lanes);
    }
    ScalarPack pack = new ScalarPack(this, elements(lanes));
    packs.add(pack);
    return pack;
  }

  @Override
  public int mark() {
    return packs.size();
  }

  @Override
  @NotInlined
  public void recycle(int mark) {
    while (packs.size() > mark) {
      long[][] lanes = packs.remove(packs.size() - 1).giveUp();
      free.get(lanes.length).push(lanes);
    }
  }

  /** Returns a new zero. The caller wipes it. */
  public long[] element() {
    return new long[format.limbs];
  }

  private long[][] elements(int count) {
    return free.get(count).isEmpty() ? new long[count][format.limbs] : free.get(count).pop();
  }

  /** Takes one part of an element's words, which is below p. One that is missing is 0. */
  @NotInlined
  public void load(long[] words, int part, long[] r) {
    Montgomery.copyPart(words, part, ofPart);
    for (int i = 0; i <= last; i++) {
      r[i] = FixedWidth.bits(ofPart, i * width, width);
    }
    multiply(r, steps.radixSquared, r);
  }

  /** Returns the array if the words of so many parts just fill it, and else a new one. */
  long[] room(long[] given, int parts) {
    return given.length == parts * ofPart.length ? given : new long[parts * ofPart.length];
  }

  /** Writes a number below p as one part of an element's words, and returns those. */
  @NotInlined
  public long[] words(long[] a, int part, long[] words) {
    Arrays.fill(plain, 0);
    plain[0] = 1;
    multiply(a, plain, plain);
    format.join(plain, ofPart);
    System.arraycopy(ofPart, 0, words, part * ofPart.length, ofPart.length);
    return words;
  }

  @NotInlined
  public void multiply(long[] a, long[] b, long[] r) {
    products.multiply(a, b, columns);
    steps.reduce(columns, r);
  }

  @NotInlined
  public void square(long[] a, long[] r) {
    products.square(a, columns);
    steps.reduce(columns, r);
  }

  /** Sets r to a + sign * b, for a sign of 1 or -1. */
  @NotInlined
  public void add(long[] a, long sign, long[] b, long[] r) {
    long carry = replaceLast(r, a[last] + sign * b[last]);
    for (int i = 0; i < last; i++) {
      carry += a[i] + sign * b[i];
      r[i] = carry & mask;
      carry >>= width;
    }
    r[last] += carry;
  }

  /** The last limbs go first, because their quotients enter at the lowest. */
  @NotInlined
  void hadamard(long[] a, long[] b, long[] c, long[] d) {
    long topSum = a[last] + b[last];
    long topDifference = a[last] - b[last];
    long otherSum = c[last] + d[last];
    long otherDifference = c[last] - d[last];
    long w = replaceLast(a, topSum + otherSum);
    long x = replaceLast(b, topDifference + otherDifference);
    long y = replaceLast(c, topSum - otherSum);
    long z = replaceLast(d, topDifference - otherDifference);
    for (int i = 0; i < last; i++) {
      long sum = a[i] + b[i];
      long difference = a[i] - b[i];
      w += sum + (c[i] + d[i]);
      y += sum - (c[i] + d[i]);
      x += difference + (c[i] - d[i]);
      z += difference - (c[i] - d[i]);
      a[i] = w & mask;
      b[i] = x & mask;
      c[i] = y & mask;
      d[i] = z & mask;
      w >>= width;
      x >>= width;
      y >>= width;
      z >>= width;
    }
    a[last] += w;
    b[last] += x;
    c[last] += y;
    d[last] += z;
  }

  /** Stores the last limb of a sum, less k times that of p + 1. Returns k. */
  private long replaceLast(long[] r, long top) {
    long k = quotient(top);
    r[last] = top - k * format.top;
    return k;
  }

  /**
   * From the last limbs of a sum, the k for which the sum minus k * p lies in [0, 2p). The lower
   * limbs take less than 4 from the last, and the reciprocal is short by less than a quarter of p.
   */
  private long quotient(long top) {
    long positive = top - 4 + QUOTIENT_OFFSET * format.top;
    return ((positive * reciprocal) >> QUOTIENT_SHIFT) - QUOTIENT_OFFSET;
  }

  /** Returns 1 if a is 0 or p, else 0. */
  public long zeroBit(long[] a) {
    long fromZero = a[last];
    long fromP = a[last] ^ (format.top - 1);
    for (int i = 0; i < last; i++) {
      fromZero |= a[i];
      fromP |= a[i] ^ mask;
    }
    return (ConstantTime.zeroMask(fromZero) | ConstantTime.zeroMask(fromP)) & 1;
  }

  /** Exchanges a and b if a secret bit is 1. */
  public static void swap(long bit, long[] a, long[] b) {
    for (int i = 0; i < a.length; i++) {
      long change = (a[i] ^ b[i]) & -bit;
      a[i] ^= change;
      b[i] ^= change;
    }
  }

  /** Sets r to a if a secret bit is 1. */
  public static void replace(long bit, long[] r, long[] a) {
    for (int i = 0; i < r.length; i++) {
      r[i] ^= (r[i] ^ a[i]) & -bit;
    }
  }

  @Override
  public void close() {
    products.wipe();
    FixedWidth.wipe(columns, plain, ofPart);
    Arrays.stream(spare).filter(Objects::nonNull).forEach(FixedWidth::wipe);
    for (ScalarPack pack : packs) {
      pack.wipe();
    }
  }
}
