package org.isolane.quaternion.internal;

import static java.math.BigInteger.ONE;

import java.math.BigInteger;
import org.isolane.bigint.internal.Jacobi;

/** UniformO0ClassSampling: a random ideal of a large prime norm, and a small one in its class. */
public final class ClassSampler {
  /** Half of all numbers are squares. */
  private static final int SQUARE_TRIES = 512;

  /** More than one in 500 of the norms is prime. */
  private static final int PRIME_TRIES = 1 << 17;

  private static final int COEFFICIENT_WIDTH = 33;

  private final BigInteger p;

  /** Dmix. */
  public final BigInteger mixNorm;

  private final int width;

  public ClassSampler(BigInteger p, int securityBits) {
    this.p = p;
    mixNorm = p.shiftLeft(2 * securityBits).nextProbablePrime();
    width = mixNorm.bitLength() + 2;
  }

  /** The second stream picks a root, where Dmix is 1 modulo 4. */
  public InertIdeal mix(Draws draws, Draws defaults) throws SearchFailure {
    for (int i = 0; i < SQUARE_TRIES; i++) {
      BigInteger x = draws.upTo(mixNorm.subtract(ONE), width);
      BigInteger t = x.pow(2).shiftLeft(2).add(p).negate().mod(mixNorm);
      if (Jacobi.symbolVarTime(t, mixNorm) > 0) {
        BigInteger root = sqrt(t, defaults);
        BigInteger odd = root.testBit(0) ? root : root.add(mixNorm);
        boolean negate = draws.upTo(ONE, 2).signum() != 0;
        BigInteger y = (negate ? mixNorm.shiftLeft(1).subtract(odd) : odd).shiftRight(1);
        return new InertIdeal(p, mixNorm, x, y);
      }
    }
    throw new SearchFailure("no mixing ideal was found");
  }

  /** Tonelli and Shanks. Where Dmix is 3 modulo 4, the first power is the root. */
  private BigInteger sqrt(BigInteger square, Draws defaults) throws SearchFailure {
    int twos = mixNorm.subtract(ONE).getLowestSetBit();
    BigInteger oddPart = mixNorm.shiftRight(twos);
    BigInteger power = square.modPow(oddPart.shiftRight(1), mixNorm);
    BigInteger root = power.multiply(square).mod(mixNorm);
    BigInteger error = power.multiply(root).mod(mixNorm);
    BigInteger unity = twos == 1 ? ONE : nonResidue(defaults).modPow(oddPart, mixNorm);
    for (int order = twos - 1; order > 0; order--) {
      BigInteger next = unity.pow(2).mod(mixNorm);
      if (!error.modPow(ONE.shiftLeft(order - 1), mixNorm).equals(ONE)) {
        root = root.multiply(unity).mod(mixNorm);
        error = error.multiply(next).mod(mixNorm);
      }
      unity = next;
    }
    return root;
  }

  private BigInteger nonResidue(Draws defaults) throws SearchFailure {
    for (int i = 0; i < SQUARE_TRIES; i++) {
      BigInteger z = defaults.positive(mixNorm.subtract(ONE), width);
      if (Jacobi.symbolVarTime(z, mixNorm) < 0) {
        return z;
      }
    }
    throw new SearchFailure("no non-residue was found");
  }

  /** EquivalentCoprimeIdeal, for a prime norm. Its coefficients lie within a box. */
  public static InertIdeal primeEquivalent(Ideal ideal, int box, Draws draws) throws SearchFailure {
    Ideal basis = ideal.reduced().oriented();
    BigInteger[] c = new BigInteger[4];
    for (int i = 0; i < PRIME_TRIES; i++) {
      BigInteger gcd = BigInteger.ZERO;
      for (int j = 0; j < c.length; j++) {
        c[j] = draws.signed(BigInteger.valueOf(box), COEFFICIENT_WIDTH);
        gcd = gcd.gcd(c[j]);
      }
      if (gcd.signum() != 0) {
        Quaternion beta =
            basis.element(new Gaussian(c[0], c[1]).over(gcd), new Gaussian(c[2], c[3]).over(gcd));
        if (Primes.isPrime(basis.degree(beta))) {
          return basis.equivalent(beta);
        }
      }
    }
    throw new SearchFailure("no ideal of prime norm was found");
  }
}
