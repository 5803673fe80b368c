package org.isolane.bigint.internal.fixed;

import static org.isolane.bigint.internal.words.Limbs.MASK;

import java.util.Arrays;
import java.util.List;
import org.isolane.bigint.internal.words.FixedWidth;
import org.isolane.bigint.internal.words.Limbs;
import org.isolane.bigint.internal.words.TrialDivision;
import org.isolane.internal.ConstantTime;

/** A public odd prime below 2^16, with the reciprocals that divide a secret by it. */
public final class SmallPrime {
  /** From 3 up. */
  public static final List<SmallPrime> ALL =
      Arrays.stream(TrialDivision.oddPrimes()).mapToObj(SmallPrime::new).toList();

  public final int value;

  /** Modulo 2^64. */
  private final long inverse;

  /** 2^64 over the prime, rounded up. */
  private final long reciprocal;

  private SmallPrime(int value) {
    this.value = value;
    inverse = FixedWidth.inverse(value);
    reciprocal = Long.divideUnsigned(-1, value) + 1;
  }

  /** Whether one of the first so many odd primes divides x. It tries them all. */
  public static long factorMask(Int x, int count) {
    long found = 0;
    for (int i = 0; i < count; i++) {
      found |= ConstantTime.zeroMask(ALL.get(i).residue(x));
    }
    return found;
  }

  /** Rounds down, and takes x from 0 to 2^46. */
  public long divide(long x) {
    return Math.multiplyHigh(x, reciprocal);
  }

  /** Takes x from 0 to 2^46. */
  public long reduce(long x) {
    return x - value * divide(x);
  }

  /** Fermat's inverse of a residue, and 0 for 0. */
  public long invert(long x) {
    long power = 1;
    long square = x;
    for (int exponent = value - 2; exponent != 0; exponent >>= 1) {
      power = (exponent & 1) == 0 ? power : reduce(power * square);
      square = reduce(square * square);
    }
    return power;
  }

  /**
   * Returns x times a unit, modulo the prime. That unit is a square, and is the same for all
   * numbers of one width.
   */
  public long residue(Int x) {
    long carry = 0;
    for (int i = 0; i < x.size; i++) {
      carry = clear(x.limbs[i] + carry);
    }
    return reduce(carry + 2L * value);
  }

  /** The division is exact. */
  public Int quotient(Int x) {
    Int quotient = x.arena.take(x.bits());
    long carry = 0;
    for (int i = 0; i < x.size; i++) {
      quotient.limbs[i] = ((x.limbs[i] + carry) * inverse) & MASK;
      carry = clear(x.limbs[i] + carry);
    }
    quotient.limbs[x.size - 1] |= x.negativeMask() << Limbs.BITS;
    return quotient;
  }

  /** Subtracts the multiple of the prime that clears a limb, and returns what is carried. */
  private long clear(long limb) {
    return (limb >> Limbs.BITS) - Limbs.high((limb * inverse) & MASK, value);
  }
}
