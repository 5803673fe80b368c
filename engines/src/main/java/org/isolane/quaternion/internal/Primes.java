package org.isolane.quaternion.internal;

import org.isolane.bigint.internal.fixed.Arena;
import org.isolane.bigint.internal.fixed.Int;
import org.isolane.bigint.internal.fixed.Power;
import org.isolane.bigint.internal.fixed.SmallPrime;

/** Tests for secret primes. Every prime of one width takes the same path. */
public final class Primes {
  /** A round passes a composite with a chance of at most 1 in 4. */
  private static final int ROUNDS = 64;

  /** For a number that nobody chose, that chance is far smaller. */
  private static final int ROUNDS_FOR_RANDOM = 12;

  private Primes() {}

  /**
   * For any norm. The bases must depend on it, or be unknown to whoever chose it. It shows whether
   * the norm is longer than any that {@link ClassSampler} gives, as that takes five times the work.
   */
  public static boolean isOddPrime(Int norm, Int p, Draws bases) throws SearchFailure {
    Int usual = norm.wrapped(p.bits() / 2 + Ideal.SKEW + ClassSampler.GROWTH);
    Int n = usual.equalMask(norm) != 0 ? usual : norm;
    return (n.oddMask() & ~n.oneMask()) != 0 && passes(n, ROUNDS, bases);
  }

  /** For the candidates of a search, which are far above every trial divisor. */
  static boolean isPrime(Int n, Draws bases) throws SearchFailure {
    return n.oddMask() != 0 && !hasSmallFactor(n) && passes(n, ROUNDS_FOR_RANDOM, bases);
  }

  /** Does not show which factor. A wider number makes a power dearer, and so is sieved further. */
  static boolean hasSmallFactor(Int odd) {
    return SmallPrime.factorMask(odd, odd.bits()) != 0;
  }

  private static boolean passes(Int n, int rounds, Draws bases) throws SearchFailure {
    Arena arena = n.arena();
    int mark = arena.mark();
    boolean passes = true;
    for (int round = 0; round < rounds && passes; round++) {
      passes = Power.strongPrimeMask(n, bases.below(n, n.bits())) != 0;
      arena.release(mark);
    }
    return passes;
  }
}
