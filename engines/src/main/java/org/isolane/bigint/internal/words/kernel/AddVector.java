package org.isolane.bigint.internal.words.kernel;

import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.OR;
import static jdk.incubator.vector.VectorOperators.XOR;
import static org.isolane.bigint.internal.words.Limbs.BITS;
import static org.isolane.bigint.internal.words.Limbs.MASK;
import static org.isolane.bigint.internal.words.kernel.DoubleLanes.LANES;
import static org.isolane.bigint.internal.words.kernel.LimbLanes.FIRST;
import static org.isolane.bigint.internal.words.kernel.LimbLanes.L;
import static org.isolane.bigint.internal.words.kernel.LimbLanes.LONGS;
import static org.isolane.bigint.internal.words.kernel.LimbLanes.ROTATE_UP;

import jdk.incubator.vector.LongVector;
import org.isolane.internal.NotInlined;
import org.isolane.internal.dispatch.Drill;
import org.isolane.internal.dispatch.Turns;

/**
 * The addition of DigitsOnTurbo. Subtraction adds the complement and one.
 *
 * <p>Carry masks are plain longs, one bit for each of up to 56 digits, gathered and spread by
 * shifts. {@code VectorMask} would need a conversion for each vector, which JDK 17 does not
 * compile.
 */
final class AddVector implements AddKernel {
  /** Whole vectors of either width, with room in a long for the carry out of their mask. */
  private static final int DIGITS_PER_MASK = 56;

  /** Products with these shift each lane by its own count, which JDK 17 would at times box. */
  private static final long[] RISING = {1, 2, 4, 8, 16, 32, 64, 128};

  private static final long[] FALLING = {128, 64, 32, 16, 8, 4, 2, 1};

  @Override
  public long addVarTime(long[] a, long[] b, long[] out, int limbs) {
    return limbs > LANES
        ? fourPhases(a, b, 0, out, limbs)
        : AddScalar.FORM.addVarTime(a, b, out, limbs);
  }

  @Override
  public long subtractVarTime(long[] a, long[] b, long[] out, int limbs) {
    return limbs > LANES
        ? 1 - fourPhases(a, b, MASK, out, limbs)
        : AddScalar.FORM.subtractVarTime(a, b, out, limbs);
  }

  @Override
  public void shiftDown(long[] a, int from, int bits, long[] out, int at, int limbs) {
    if (limbs < LANES) {
      AddScalar.FORM.shiftDown(a, from, bits, out, at, limbs);
    } else {
      shiftLanes(a, from, bits, out, at, limbs);
    }
  }

  private static void shiftLanes(long[] a, int from, int bits, long[] out, int at, int limbs) {
    if (Turns.isEmpty(out.length)) {
      for (Turns turns = new Turns(); turns.next(); ) {}
      return;
    }
    int up = BITS - bits;
    LongVector mask = L.cast(LongVector.broadcast(LONGS, MASK));
    int last = limbs - LANES;
    for (int i = 0; i < last; i += LANES) {
      LongVector low = L.cast(LongVector.fromArray(LONGS, a, from + i)).lanewise(LSHR, bits);
      LongVector high = L.cast(LongVector.fromArray(LONGS, a, from + i + 1)).lanewise(LSHL, up);
      L.cast(L.cast(L.cast(high).and(mask)).or(low)).intoArray(out, at + i);
    }
    LongVector low = L.cast(LongVector.fromArray(LONGS, a, from + last)).lanewise(LSHR, bits);
    LongVector high = L.cast(LongVector.fromArray(LONGS, a, from + last + 1)).lanewise(LSHL, up);
    L.cast(L.cast(L.cast(high).and(mask)).or(low)).intoArray(out, at + last);
  }

  @Override
  public long addSecret(long[] a, long[] b, long[] out, int words) {
    return branchFree(a, b, 0, out, words);
  }

  @Override
  public long subtractSecret(long[] a, long[] b, long[] out, int words) {
    return 1 - branchFree(a, b, -1, out, words);
  }

  /** A difference of equal numbers is one long cascade, and the limbs end within a vector. */
  static Drill drill() {
    int limbs = 2 * LANES + 1;
    long[] zeros = new long[limbs + 1];
    long[] sum = new long[limbs];
    long[] none = {};
    return empty -> {
      long[] out = empty ? none : sum;
      shiftLanes(zeros, 0, 1, out, 0, limbs);
      fourPhases(zeros, zeros, 0, out, limbs);
      fourPhases(zeros, zeros, MASK, out, limbs);
      resolveCascades(out, limbs);
      addWords(zeros, zeros, 0, out, 0, 2 * LANES, 0);
      applyCarries(0, MASK, out, 0, 2 * LANES);
    };
  }

  /**
   * Phase 1 adds in lanes, 2 detects the carries and 3 applies them. A limb ends as 2^60 if its
   * carry cascades, and only then does phase 4 run.
   */
  private static long fourPhases(long[] a, long[] b, long flip, long[] out, int limbs) {
    if (Turns.isEmpty(out.length)) {
      for (Turns turns = new Turns(); turns.next(); ) {}
      return 0;
    }
    LongVector flips = L.cast(LongVector.broadcast(LONGS, flip));
    LongVector mask = L.cast(LongVector.broadcast(LONGS, MASK));
    LongVector seen = L.cast(LongVector.zero(LONGS));
    LongVector before = L.cast(LongVector.broadcast(LONGS, flip & 1));
    int last = limbs - LANES;
    for (int i = 0; i < last; i += LANES) {
      LongVector y = L.cast(LongVector.fromArray(LONGS, b, i)).lanewise(XOR, flips);
      LongVector sum = L.cast(L.cast(LongVector.fromArray(LONGS, a, i)).add(y));
      LongVector carries = L.cast(L.cast(sum.lanewise(LSHR, BITS)).rearrange(ROTATE_UP));
      LongVector limb = L.cast(L.cast(sum.and(mask)).add(carries.blend(before, FIRST)));
      limb.intoArray(out, i);
      seen = L.cast(seen).or(limb);
      before = carries;
    }
    // The last vector may overlap the others, so it adds the limbs one place down again.
    LongVector y = L.cast(LongVector.fromArray(LONGS, b, last)).lanewise(XOR, flips);
    LongVector sum = L.cast(LongVector.fromArray(LONGS, a, last)).add(y);
    y = L.cast(LongVector.fromArray(LONGS, b, last - 1)).lanewise(XOR, flips);
    LongVector below = L.cast(LongVector.fromArray(LONGS, a, last - 1)).add(y);
    LongVector limb = L.cast(L.cast(sum).and(mask)).add(L.cast(below).lanewise(LSHR, BITS));
    L.cast(limb).intoArray(out, last);
    long carry = (a[limbs - 1] + (b[limbs - 1] ^ flip)) >>> BITS;
    boolean cascades = L.cast(L.cast(seen).or(limb)).reduceLanes(OR) > MASK;
    return cascades ? carry | resolveCascades(out, limbs) : carry;
  }

  /**
   * Phase 4. A limb of 2^60 generates a carry, and one of 2^60 - 1 propagates it. Within phases 1
   * to 3 it would pass C2's node budget.
   */
  @NotInlined
  private static long resolveCascades(long[] out, int limbs) {
    if (Turns.isEmpty(out.length)) {
      for (Turns turns = new Turns(); turns.next(); ) {}
      return 0;
    }
    int whole = limbs & -LANES;
    long carry = 0;
    for (int from = 0; from < whole; from += DIGITS_PER_MASK) {
      int to = Math.min(whole, from + DIGITS_PER_MASK);
      LongVector one = L.cast(LongVector.broadcast(LONGS, 1));
      LongVector place = L.cast(LongVector.fromArray(LONGS, RISING, 0));
      LongVector generate = L.cast(LongVector.zero(LONGS));
      LongVector either = generate;
      for (int i = to - LANES; i >= from; i -= LANES) {
        LongVector limb = L.cast(LongVector.fromArray(LONGS, out, i));
        generate = L.cast(L.cast(generate).lanewise(LSHL, LANES)).or(limb.lanewise(LSHR, BITS));
        LongVector full = L.cast(limb.add(one)).lanewise(LSHR, BITS);
        either = L.cast(L.cast(either).lanewise(LSHL, LANES)).or(full);
      }
      long carries =
          ripple(
              L.cast(L.cast(generate).mul(place)).reduceLanes(OR),
              L.cast(L.cast(either).mul(place)).reduceLanes(OR),
              carry);
      applyCarries(carries, MASK, out, from, to);
      carry = carries >>> (to - from);
    }
    for (int i = whole; i < limbs; i++) {
      long sum = out[i] + carry;
      out[i] = sum & MASK;
      carry = sum >>> BITS;
    }
    return carry;
  }

  private static long branchFree(long[] a, long[] b, long flip, long[] out, int words) {
    int whole = words & -LANES;
    long carry = flip & 1;
    for (int from = 0; from < whole; from += DIGITS_PER_MASK) {
      int to = Math.min(whole, from + DIGITS_PER_MASK);
      long carries = addWords(a, b, flip, out, from, to, carry);
      applyCarries(carries, -1, out, from, to);
      carry = carries >>> (to - from);
    }
    return AddScalar.addWords(a, b, flip, out, whole, words, carry);
  }

  /** Adds words without their carries, and returns those as {@link #ripple} does. */
  private static long addWords(
      long[] a, long[] b, long flip, long[] out, int from, int to, long carry) {
    if (Turns.isEmpty(out.length)) {
      for (Turns turns = new Turns(); turns.next(); ) {}
      return 0;
    }
    LongVector flips = L.cast(LongVector.broadcast(LONGS, flip));
    LongVector ones = L.cast(LongVector.broadcast(LONGS, -1));
    LongVector place = L.cast(LongVector.fromArray(LONGS, RISING, 0));
    LongVector generate = L.cast(LongVector.zero(LONGS));
    LongVector either = generate;
    for (int i = to - LANES; i >= from; i -= LANES) {
      LongVector x = L.cast(LongVector.fromArray(LONGS, a, i));
      LongVector y = L.cast(LongVector.fromArray(LONGS, b, i)).lanewise(XOR, flips);
      LongVector sum = L.cast(x.add(y));
      sum.intoArray(out, i);
      // The top bit of x & y | (x | y) & ~s is the carry out of s = x + y, or of s = x + y + 1.
      LongVector both = L.cast(x.and(y));
      LongVector any = L.cast(x.or(y));
      LongVector notSum = L.cast(sum.lanewise(XOR, ones));
      LongVector alone = L.cast(both.or(any.and(notSum))).lanewise(LSHR, 63);
      LongVector pushed = L.cast(both.or(any.and(notSum.add(ones)))).lanewise(LSHR, 63);
      generate = L.cast(L.cast(generate).lanewise(LSHL, LANES)).or(alone);
      either = L.cast(L.cast(either).lanewise(LSHL, LANES)).or(pushed);
    }
    return ripple(
        L.cast(L.cast(generate).mul(place)).reduceLanes(OR),
        L.cast(L.cast(either).mul(place)).reduceLanes(OR),
        carry);
  }

  /**
   * Returns a bit for each digit that a carry enters, and above them the carry out. These two
   * masks, added as numbers, carry exactly where the digits do.
   */
  private static long ripple(long generate, long generateOrPropagate, long carry) {
    return (generate + generateOrPropagate + carry) ^ generate ^ generateOrPropagate;
  }

  private static void applyCarries(long carries, long digitMask, long[] out, int from, int to) {
    if (Turns.isEmpty(out.length)) {
      for (Turns turns = new Turns(); turns.next(); ) {}
      return;
    }
    LongVector one = L.cast(LongVector.broadcast(LONGS, 1));
    LongVector mask = L.cast(LongVector.broadcast(LONGS, digitMask));
    LongVector place = L.cast(LongVector.fromArray(LONGS, FALLING, 0));
    LongVector all = L.cast(LongVector.broadcast(LONGS, carries));
    LongVector bits = L.cast(all.mul(place)).lanewise(LSHR, 7);
    for (int i = from; i < to; i += LANES) {
      LongVector sum = L.cast(LongVector.fromArray(LONGS, out, i)).add(L.cast(bits).and(one));
      L.cast(L.cast(sum).and(mask)).intoArray(out, i);
      bits = L.cast(bits).lanewise(LSHR, LANES);
    }
  }
}
