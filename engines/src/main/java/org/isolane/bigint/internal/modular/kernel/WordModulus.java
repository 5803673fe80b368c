package org.isolane.bigint.internal.modular.kernel;

import java.math.BigInteger;
import java.util.Arrays;
import org.isolane.bigint.internal.words.FixedWidth;
import org.isolane.bigint.internal.words.Limbs;
import org.jspecify.annotations.Nullable;

/**
 * An odd modulus m above 1, with what each form computes once for it. Only its length may leak.
 *
 * <p>The constants are made on first use. Threads that race make equal ones.
 */
public final class WordModulus {
  static final int MIN_LANE_BITS = 512;

  /** For lanes and for the mixed form. A fold's table grows with the square of this, to 1.1 MB. */
  static final int MAX_FAST_BITS = 16384;

  /** 2^64, for {@link #divideByWordRadix}. */
  static final long[] WORD_RADIX = {0, 1};

  final long[] m;
  final int bits;

  /** m is above 2 to this power. */
  private final int knownTop;

  /** Whether lanes have unrolled steps for this size. */
  final boolean hasTile;

  /** m for {@link ScalarResidues}. */
  final long[] limbs;

  /** -1/m modulo 2^64. */
  final long negativeInverse;

  /** Counted without a lock: a lost update only delays the table. */
  int squaringsSeen;

  private volatile long @Nullable [] radixSquared;
  private volatile @Nullable MixedModulus mixed;
  private volatile @Nullable LaneModulus lanes;
  private volatile @Nullable BigInteger value;

  public WordModulus(long[] words) {
    this(words, FixedWidth.bitLengthVarTime(words), false);
  }

  /** For {@link ScalarResidues} alone. The modulus has at most so many bits. */
  public static WordModulus ofSecretLength(long[] words, int bits) {
    return new WordModulus(words, bits, true);
  }

  private WordModulus(long[] words, int bits, boolean secretLength) {
    this.bits = bits;
    knownTop = secretLength ? 0 : bits - 1;
    hasTile = suitsLanes() && MontgomeryTiles.has(LimbFormat.forModulus(bits).limbs());
    m = Arrays.copyOf(words, FixedWidth.wordsFor(bits));
    limbs = Limbs.split(m, Limbs.BITS, ScalarResidues.limbsFor(bits));
    negativeInverse = -FixedWidth.inverse(m[0]);
  }

  public int bits() {
    return bits;
  }

  public int words() {
    return m.length;
  }

  boolean suitsLanes() {
    return bits >= MIN_LANE_BITS && bits <= MAX_FAST_BITS;
  }

  /** Brings carry * 2^(64 * words) + x, which is below 2m, below m. */
  public void reduceOnce(long[] x, long carry) {
    FixedWidth.subtractIf(-(carry | (FixedWidth.lessThanBit(x, m) ^ 1)), x, m, x);
  }

  /** Adds m to a difference that borrowed. */
  public void repay(long[] x, long borrow) {
    FixedWidth.addIf(-borrow, x, m, x);
  }

  /**
   * Returns x / 2^64 modulo m, for signed limbs whose value is within 2^54 m. A form leaves that
   * factor in its result, so that this one Montgomery step on words makes the value small.
   */
  long[] divideByWordRadix(long[] x, int width) {
    int words = m.length;
    long[] wide = Limbs.join(x, width, words + 1);
    wide[words] += FixedWidth.multiplyAdd(wide, 0, m, words, 1L << 54); // Now positive.
    long top = wide[words];
    long carried = FixedWidth.multiplyAdd(wide, 0, m, words, wide[0] * negativeInverse);
    wide[words] = top + carried;
    long[] number = Arrays.copyOfRange(wide, 1, words + 1);
    reduceOnce(number, FixedWidth.carryOf(top, carried, wide[words]));
    FixedWidth.wipe(wide);
    return number;
  }

  /** Returns 2^exponent modulo m, in time linear in the exponent's excess over m's length. */
  long[] powerOfTwo(int exponent) {
    long[] x = new long[m.length];
    int start = Math.min(exponent, knownTop);
    x[start >>> 6] = 1L << start;
    for (int i = start; i < exponent; i++) {
      reduceOnce(x, FixedWidth.add(x, x, x));
    }
    return x;
  }

  /** R^2 for {@link ScalarResidues}, below 2m. It is shared, so it must not be changed. */
  long[] radixSquared() {
    long[] x = radixSquared;
    if (x == null) {
      int radixBits = Limbs.BITS * limbs.length;
      long[] two = powerOfTwo(radixBits + 1);
      try (ScalarResidues ring = new ScalarResidues(this)) {
        x = Windows.radixSquared(ring, Limbs.split(two, Limbs.BITS, limbs.length), radixBits);
      }
      FixedWidth.wipe(two);
      radixSquared = x;
    }
    return x;
  }

  MixedModulus mixed() {
    MixedModulus known = mixed;
    if (known == null) {
      known = new MixedModulus(this);
      mixed = known;
    }
    return known;
  }

  /** Whether an exponentiation has paid for the set-up of lanes. */
  public boolean hasLanes() {
    return lanes != null;
  }

  LaneModulus lanes() {
    LaneModulus known = lanes;
    if (known == null) {
      known = new LaneModulus(this);
      lanes = known;
    }
    return known;
  }

  BigInteger valueVarTime() {
    BigInteger known = value;
    if (known == null) {
      known = FixedWidth.toBigIntegerVarTime(m);
      value = known;
    }
    return known;
  }

  /** The modulus is of no use afterwards. */
  public void wipe() {
    long[] square = radixSquared;
    FixedWidth.wipe(m, limbs, square == null ? m : square);
    LaneModulus known = lanes;
    if (known != null) {
      known.wipe();
    }
    MixedModulus plain = mixed;
    if (plain != null) {
      plain.wipe();
    }
    value = null;
  }
}
