package org.isolane.quaternion.model;

import org.isolane.bigint.DotInteger;
import org.isolane.bigint.internal.words.FixedWidth;
import org.isolane.bigint.internal.words.TrialDivision;
import org.isolane.gaussian.internal.Gaussian;
import org.isolane.gaussian.internal.Numbers;
import org.isolane.gaussian.internal.TwoSquares;
import org.jspecify.annotations.Nullable;

/** Tests for primes. The candidates of a search are far above every trial divisor. */
public final class Primes {
  private Primes() {}

  private static boolean hasSmallFactor(DotInteger odd) {
    int bits = odd.bitLength();
    long[] words = Numbers.toWords(odd, FixedWidth.wordsFor(bits));
    boolean found = TrialDivision.findsFactorVarTime(words, bits * bits / 32);
    FixedWidth.wipe(words);
    return found;
  }

  static DotInteger after(DotInteger n) {
    return DotInteger.valueOf(n.toBigInteger().nextProbablePrime());
  }

  /** For a number that nobody chose, so that one round and the Lucas test are enough. */
  static boolean isPrime(DotInteger n) {
    return n.testBit(0) && !hasSmallFactor(n) && n.toBigInteger().isProbablePrime(1);
  }

  /** Returns null unless n is a prime that is 1 modulo 4. */
  static @Nullable Gaussian split(DotInteger n) {
    boolean hopeless = n.signum() <= 0 || (n.intValue() & 3) != 1 || hasSmallFactor(n);
    return hopeless ? null : TwoSquares.ofVarTime(n);
  }
}
