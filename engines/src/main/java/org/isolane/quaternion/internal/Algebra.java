package org.isolane.quaternion.internal;

import java.math.BigInteger;
import org.isolane.bigint.internal.fixed.Arena;
import org.isolane.bigint.internal.fixed.Int;
import org.isolane.bigint.internal.words.FixedWidth;

/** The public primes of one parameter set, for any number of threads. */
public final class Algebra {
  public final BigInteger p;

  /** Dmix. */
  public final BigInteger mixNorm;

  /** RICofactor. */
  public final BigInteger cofactor;

  public Algebra(BigInteger p, int securityBits, int cofactorBits) {
    this.p = p;
    mixNorm = p.shiftLeft(2 * securityBits).nextProbablePrime();
    cofactor = BigInteger.ONE.shiftLeft(cofactorBits).nextProbablePrime();
  }

  /** Brings a public natural number into an arena. */
  static Int constant(Arena arena, BigInteger x) {
    return arena.of(FixedWidth.from(x, FixedWidth.wordsFor(x.bitLength())), x.bitLength());
  }

  /** For those who do not need the other primes, which take a while to find. */
  public static Int p(Arena arena, BigInteger p) {
    return constant(arena, p);
  }

  Int p(Arena arena) {
    return constant(arena, p);
  }

  Int mixNorm(Arena arena) {
    return constant(arena, mixNorm);
  }
}
