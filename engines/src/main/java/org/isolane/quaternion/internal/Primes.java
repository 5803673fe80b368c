package org.isolane.quaternion.internal;

import java.math.BigInteger;
import org.isolane.bigint.internal.TrialDivision;
import org.isolane.bigint.internal.kernel.FixedWidth;
import org.jspecify.annotations.Nullable;

/** Tests for the candidates of a search. They are far above every trial divisor. */
public final class Primes {
  /** As in {@code BigInteger.isProbablePrime}, which adds a Lucas test. */
  public static final int CERTAINTY = 128;

  private Primes() {}

  private static boolean hasSmallFactor(BigInteger odd) {
    int bits = odd.bitLength();
    long[] words = FixedWidth.from(odd, FixedWidth.wordsFor(bits));
    boolean found = TrialDivision.findsFactorVarTime(words, bits * bits / 32);
    FixedWidth.wipe(words);
    return found;
  }

  /** For a number that nobody chose, so that one round and the Lucas test are enough. */
  static boolean isPrime(BigInteger n) {
    return n.testBit(0) && !hasSmallFactor(n) && n.isProbablePrime(1);
  }

  /** Returns null unless n is a prime that is 1 modulo 4. */
  static @Nullable Gaussian split(BigInteger n) {
    boolean hopeless = n.signum() <= 0 || (n.intValue() & 3) != 1 || hasSmallFactor(n);
    return hopeless ? null : TwoSquares.ofVarTime(n);
  }
}
