package org.isolane.coral.internal;

import java.math.BigInteger;
import org.isolane.bigint.internal.Jacobi;
import org.isolane.bigint.internal.OddModulus;
import org.isolane.bigint.internal.kernel.FixedWidth;
import org.jspecify.annotations.Nullable;

/** A number as odd^2 + even^2, or the Gaussian integer odd + even * i. All of it is VarTime. */
record TwoSquares(BigInteger odd, BigInteger even) {
  /** A prime has a non-residue far below this. A square has none. */
  private static final int NON_RESIDUE_LIMIT = 1000;

  /** Takes a small prime that is 1 modulo 4. */
  static TwoSquares ofSmallVarTime(int prime) {
    for (int even = 2; even * even < prime; even += 2) {
      int odd = (int) Math.sqrt(prime - even * even);
      if (odd * odd + even * even == prime) {
        return new TwoSquares(BigInteger.valueOf(odd), BigInteger.valueOf(even));
      }
    }
    throw new IllegalArgumentException("Not a prime that is 1 modulo 4");
  }

  /**
   * Takes m = 1 modulo 4, and returns null unless it is prime. For a non-residue z, z^((m - 1) / 4)
   * is then a root of -1, and Euclid's algorithm on m and that root passes through the answer.
   */
  static @Nullable TwoSquares ofVarTime(BigInteger m) {
    int z = 3;
    while (z < NON_RESIDUE_LIMIT && Jacobi.symbolVarTime(m, BigInteger.valueOf(z)) >= 0) {
      z += 2;
    }
    BigInteger root = quarterPowerVarTime(z, m);
    if (!root.multiply(root).mod(m).equals(m.subtract(BigInteger.ONE))) {
      return null;
    }
    BigInteger previous = m;
    BigInteger a = root;
    while (2 * (a.bitLength() - 1) >= m.bitLength() || a.multiply(a).compareTo(m) > 0) {
      BigInteger remainder = previous.mod(a);
      previous = a;
      a = remainder;
    }
    BigInteger b = previous.mod(a);
    TwoSquares found = a.testBit(0) ? new TwoSquares(a, b) : new TwoSquares(b, a);
    return a.multiply(a).add(b.multiply(b)).equals(m) ? found : null;
  }

  private static BigInteger quarterPowerVarTime(int z, BigInteger m) {
    OddModulus modulus = OddModulus.of(m);
    long[] base = new long[modulus.words()];
    base[0] = z;
    long[] exponent = FixedWidth.from(m.shiftRight(2), modulus.words());
    long[] power = modulus.powSecretVarTime(base, exponent, m.bitLength() - 2);
    BigInteger value = FixedWidth.toBigIntegerVarTime(power);
    FixedWidth.wipe(exponent, power);
    modulus.wipe();
    return value;
  }

  TwoSquares timesVarTime(TwoSquares other) {
    return new TwoSquares(
        odd.multiply(other.odd).subtract(even.multiply(other.even)),
        odd.multiply(other.even).add(even.multiply(other.odd)));
  }

  TwoSquares conjugate() {
    return new TwoSquares(odd, even.negate());
  }
}
