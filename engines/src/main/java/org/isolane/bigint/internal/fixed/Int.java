package org.isolane.bigint.internal.fixed;

import static org.isolane.bigint.internal.words.Limbs.BITS;
import static org.isolane.bigint.internal.words.Limbs.MASK;

import java.util.Arrays;
import org.isolane.bigint.internal.words.FixedWidth;
import org.isolane.bigint.internal.words.Limbs;
import org.isolane.bigint.internal.words.LittleEndian;
import org.isolane.internal.ConstantTime;
import org.isolane.internal.NotInlined;

/**
 * A secret integer whose magnitude is at most 2^{@link #bits}. That width is public, and each
 * result gets one that cannot overflow. Where mathematics gives a better bound, {@link #narrowed}
 * states and checks it.
 *
 * <p>Results are new integers of the same {@link Arena}. Only {@link #set} and {@link #addMultiple}
 * change one. A mask is all ones for yes, and zero for no.
 */
public final class Int {
  final Arena arena;
  int slot;

  /** {@link Limbs}, of which the last is signed. Two more are room for a product. */
  final long[] limbs;

  int size;
  private int bits;

  Int(Arena arena, int slot, int room) {
    this.arena = arena;
    this.slot = slot;
    limbs = new long[room];
  }

  /** How many limbs a width needs, with the two spare ones. */
  static int room(int width) {
    return (width + 1) / BITS + 3;
  }

  /** The limbs have room for it. */
  Int resize(int width) {
    bits = width;
    size = room(width) - 2;
    return this;
  }

  public Arena arena() {
    return arena;
  }

  public int bits() {
    return bits;
  }

  /** Zero past the end, since the last limb holds the sign. */
  private long limb(int i) {
    return i < size ? limbs[i] : 0;
  }

  /** Limb i of two's complement, which goes on for ever. */
  private long digit(int i) {
    return i < 0 ? 0 : (i < size ? limbs[i] : negativeMask()) & MASK;
  }

  /** Takes limbs of any sign, and carries them. */
  Int carried() {
    for (int i = 0; i < size - 1; i++) {
      limbs[i + 1] += limbs[i] >> BITS;
      limbs[i] &= MASK;
    }
    return this;
  }

  public Int plus(Int x) {
    return sum(x, 0);
  }

  /** The term is public. */
  public Int plus(int term) {
    return plus(arena.constant(term));
  }

  public Int minus(Int x) {
    return sum(x, -1);
  }

  @NotInlined
  private Int sum(Int x, long negate) {
    Int r = arena.take(Math.max(bits, x.bits) + 1);
    for (int i = 0; i < r.size; i++) {
      r.limbs[i] = limb(i) + (x.limb(i) ^ negate) - negate;
    }
    return r.carried();
  }

  public Int negated() {
    return negatedIf(-1);
  }

  @NotInlined
  public Int negatedIf(long mask) {
    Int r = arena.take(bits);
    for (int i = 0; i < size; i++) {
      r.limbs[i] = (limbs[i] ^ mask) - mask;
    }
    return r.carried();
  }

  public Int abs() {
    return negatedIf(negativeMask());
  }

  @NotInlined
  public Int replacedIf(long mask, Int x) {
    Int r = arena.take(Math.max(bits, x.bits));
    for (int i = 0; i < r.size; i++) {
      r.limbs[i] = ConstantTime.select(mask, x.limb(i), limb(i));
    }
    return r.carried();
  }

  @NotInlined
  public Int times(Int x) {
    if (size > x.size) {
      return x.times(this);
    }
    Int r = arena.take(bits + x.bits);
    Arrays.fill(r.limbs, 0, size + x.size, 0);
    for (int i = 0; i < size; i++) {
      addMultiple(r.limbs, i, x.size + 1, limbs[i], x);
    }
    for (int i = size + x.size - 1; i >= r.size; i--) {
      r.limbs[i - 1] += r.limbs[i] << BITS;
    }
    return r;
  }

  public Int squared() {
    return times(this);
  }

  /** The count is public, here and below. */
  public Int shiftLeft(int count) {
    return extract(-count, bits + count);
  }

  /** Rounds down. */
  public Int shiftRight(int count) {
    return extract(count, Math.max(0, bits - count));
  }

  @NotInlined
  private Int extract(int from, int width) {
    Int r = arena.take(width);
    int at = Math.floorDiv(from, BITS);
    int shift = from - BITS * at;
    for (int i = 0; i < r.size; i++) {
      r.limbs[i] = ((digit(at + i) >>> shift) | (digit(at + i + 1) << (BITS - shift))) & MASK;
    }
    r.limbs[r.size - 1] = r.limbs[r.size - 1] << -BITS >> -BITS;
    return r;
  }

  /** Modulo 2^count, and not negative. */
  @NotInlined
  public Int low(int count) {
    Int r = extract(0, count);
    r.limbs[r.size - 1] &= MASK;
    Arrays.fill(r.limbs, count / BITS + 1, r.size, 0);
    r.limbs[count / BITS] &= (1L << (count % BITS)) - 1;
    return r;
  }

  /** The value from -2^width up to below 2^width that has the same lowest bits. */
  public Int wrapped(int width) {
    return arena.take(width).assign(this);
  }

  /** The same value at another width. If it does not fit, that spoils the arena. */
  public Int narrowed(int width) {
    return arena.take(width).set(this);
  }

  /** Changes this variable, and keeps its width. If x does not fit, that spoils the arena. */
  public Int set(Int x) {
    arena.require(assign(x).equalMask(x));
    return this;
  }

  @NotInlined
  private Int assign(Int x) {
    int top = bits / BITS;
    int spare = Long.SIZE - 1 - bits % BITS;
    for (int i = 0; i < size; i++) {
      limbs[i] = i > top ? 0 : x.digit(i);
    }
    limbs[top] = limbs[top] << spare >> spare;
    return carried();
  }

  /** Changes this variable. The factor is within 2^61, and nothing checks that the sum fits. */
  public void addMultiple(long factor, Int x) {
    addMultiple(limbs, 0, size, factor, x);
  }

  /**
   * Adds to the number in so many limbs, of which the last is signed. No product has a negative
   * operand: until it is compiled, JDK 17's multiplyHigh branches on signs.
   */
  @NotInlined
  static void addMultiple(long[] sum, int at, int count, long factor, Int x) {
    long[] row = x.limbs;
    int common = Math.min(count, x.size);
    long positive = factor + (2L << BITS);
    long carry = 0;
    for (int i = 0; i < common; i++) {
      long limb = row[i] & MASK;
      long column = sum[at + i] + Limbs.low(limb, positive) + carry;
      sum[at + i] = column & MASK;
      carry = (column >> BITS) + Limbs.high(limb, positive) - 2 * limb;
    }
    carry -= factor & (row[common - 1] >> 63);
    for (int i = common; i < count; i++) {
      carry += sum[at + i];
      sum[at + i] = carry & MASK;
      carry >>= BITS;
    }
    sum[at + count - 1] += carry << BITS;
  }

  /** Rounds down. The divisor is positive, here and below, and has at most 1800 bits. */
  public Int floorDiv(Int divisor) {
    int mark = arena.mark();
    Int quotient = arena.take(bits);
    Division.divide(this, divisor, quotient);
    return arena.keep(mark, quotient);
  }

  /** The result is not negative. */
  public Int mod(Int divisor) {
    return arena.keep(arena.mark(), Division.divide(this, divisor, arena.take(bits)));
  }

  /** A division that is not exact spoils the arena. */
  public Int over(Int divisor) {
    int mark = arena.mark();
    Int quotient = arena.take(bits);
    arena.require(Division.divide(this, divisor, quotient).zeroMask());
    return arena.keep(mark, quotient);
  }

  /**
   * Rounds down, and gives 0 for a negative number. With the bits found so far as r, the next one
   * costs (2r + bit) bit.
   */
  public Int sqrt() {
    int mark = arena.mark();
    long[] rest = shiftLeft(0).limbs;
    long[] trial = arena.take(bits).limbs;
    Int result = arena.zero(bits + BITS);
    long[] root = result.limbs;
    for (int at = bits & -2; at >= 0; at -= 2) {
      long bit = 1L << (at % BITS);
      root[at / BITS] += bit;
      long below = 0;
      for (int i = 0; i < size; i++) {
        below += rest[i] - root[i];
        trial[i] = below & MASK;
        below >>= BITS;
      }
      root[at / BITS] -= bit;
      for (int i = 0; i < size; i++) {
        rest[i] = ConstantTime.select(below, rest[i], trial[i]);
        root[i] = ((root[i] >>> 1) | (root[i + 1] << (BITS - 1))) & MASK;
      }
      root[at / BITS] += bit & ~below;
    }
    return arena.keep(mark, result.resize(bits / 2 + 1));
  }

  public long negativeMask() {
    return limbs[size - 1] >> 63;
  }

  public long oddMask() {
    return -(limbs[0] & 1);
  }

  @NotInlined
  public long zeroMask() {
    long any = 0;
    for (int i = 0; i < size; i++) {
      any |= limbs[i];
    }
    return ConstantTime.zeroMask(any);
  }

  @NotInlined
  public long equalMask(Int x) {
    long any = 0;
    long carry = 0;
    for (int i = 0; i < Math.max(size, x.size); i++) {
      carry += limb(i) - x.limb(i);
      any |= carry & MASK;
      carry >>= BITS;
    }
    return ConstantTime.zeroMask(any | carry);
  }

  public long oneMask() {
    return equalMask(arena.constant(1));
  }

  @NotInlined
  public long lessMask(Int x) {
    long carry = 0;
    for (int i = 0; i < Math.max(size, x.size); i++) {
      carry = (carry + limb(i) - x.limb(i)) >> BITS;
    }
    return carry >> 63;
  }

  /** The lowest 64 bits of two's complement. */
  public long lowWord() {
    return limbs[0] + (limb(1) << BITS);
  }

  /** The value times a fixed power of 2, for {@link Reals}. It has at most 1800 bits. */
  public double scaled() {
    return Reals.scaled(limbs, 0, size);
  }

  /** The lowest words of two's complement, in an array that the arena will wipe. */
  @NotInlined
  public long[] toWords(int count) {
    long[] words = arena.adopt(new long[count]);
    for (int i = 0; i < count; i++) {
      int at = Long.SIZE * i / BITS;
      int shift = Long.SIZE * i % BITS; // At most 56, so two limbs fill a word.
      words[i] = (digit(at) >>> shift) | (digit(at + 1) << (BITS - shift));
    }
    return words;
  }

  /** As many words as hold the width. */
  public long[] toWords() {
    return toWords(FixedWidth.wordsFor(bits + 1));
  }

  /** Writes the lowest bytes, little-endian. */
  public void write(byte[] bytes, int at, int length) {
    LittleEndian.put(toWords(FixedWidth.wordsFor(8 * length)), bytes, at, length);
  }
}
