package org.isolane.gaussian.internal;

import org.isolane.bigint.DotInteger;
import org.isolane.bigint.internal.modular.OddModulus;
import org.isolane.bigint.internal.words.Nat;
import org.jspecify.annotations.Nullable;

/** Writes a prime as the norm of a Gaussian integer whose real part is odd. */
public final class TwoSquares {
  /** A prime has a non-residue far below this. A square has none. */
  private static final int NON_RESIDUE_LIMIT = 1000;

  private TwoSquares() {}

  /**
   * Takes m = 1 modulo 4, and returns null unless it is prime. For a non-residue z, z^((m - 1) / 4)
   * is then a root of -1, and Euclid's algorithm on m and that root passes through the answer.
   */
  public static @Nullable Gaussian ofVarTime(DotInteger m) {
    int z = 3;
    while (z < NON_RESIDUE_LIMIT && Numbers.jacobi(m, DotInteger.valueOf(z)) >= 0) {
      z += 2;
    }
    DotInteger root = quarterPowerVarTime(z, m);
    if (!root.multiply(root).mod(m).equals(m.subtract(DotInteger.ONE))) {
      return null;
    }
    DotInteger previous = m;
    DotInteger a = root;
    while (2 * (a.bitLength() - 1) >= m.bitLength() || a.multiply(a).compareTo(m) > 0) {
      DotInteger remainder = previous.mod(a);
      previous = a;
      a = remainder;
    }
    DotInteger b = previous.mod(a);
    Gaussian found = a.testBit(0) ? new Gaussian(a, b) : new Gaussian(b, a);
    return found.norm().equals(m) ? found : null;
  }

  private static DotInteger quarterPowerVarTime(int z, DotInteger m) {
    try (OddModulus ring = OddModulus.of(m.toBigInteger());
        Nat exponent = new Nat(Numbers.toWords(m.shiftRight(2), ring.width()))) {
      return Numbers.of(ring.powVarTime(new Nat(z).copy(ring.width()), exponent).words());
    }
  }
}
