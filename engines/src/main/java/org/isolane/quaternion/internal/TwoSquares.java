package org.isolane.quaternion.internal;

import java.math.BigInteger;
import org.isolane.bigint.internal.Jacobi;
import org.isolane.bigint.internal.OddModulus;
import org.isolane.bigint.internal.kernel.FixedWidth;
import org.jspecify.annotations.Nullable;

/** Writes a prime as the norm of a Gaussian integer whose real part is odd. */
public final class TwoSquares {
  /** A prime has a non-residue far below this. A square has none. */
  private static final int NON_RESIDUE_LIMIT = 1000;

  private TwoSquares() {}

  /** Takes a small prime that is 1 modulo 4. */
  public static Gaussian ofSmallVarTime(int prime) {
    for (int even = 2; even * even < prime; even += 2) {
      int odd = (int) Math.sqrt(prime - even * even);
      if (odd * odd + even * even == prime) {
        return Gaussian.of(odd, even);
      }
    }
    throw new IllegalArgumentException("Not a prime that is 1 modulo 4");
  }

  /**
   * Takes m = 1 modulo 4, and returns null unless it is prime. For a non-residue z, z^((m - 1) / 4)
   * is then a root of -1, and Euclid's algorithm on m and that root passes through the answer.
   */
  public static @Nullable Gaussian ofVarTime(BigInteger m) {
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
    Gaussian found = a.testBit(0) ? new Gaussian(a, b) : new Gaussian(b, a);
    return found.norm().equals(m) ? found : null;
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
}
