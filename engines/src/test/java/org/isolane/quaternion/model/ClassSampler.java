package org.isolane.quaternion.model;

import static org.isolane.bigint.DotInteger.ONE;

import org.isolane.bigint.DotInteger;
import org.isolane.gaussian.internal.Gaussian;
import org.isolane.gaussian.internal.Numbers;
import org.isolane.quaternion.internal.SearchFailure;

/** UniformO0ClassSampling: a random ideal of a large prime norm, and a small one in its class. */
public final class ClassSampler {
  /** Half of all numbers are squares. */
  private static final int SQUARE_TRIES = 512;

  /** More than one in 500 of the norms is prime. */
  private static final int PRIME_TRIES = 1 << 17;

  private static final int COEFFICIENT_WIDTH = 33;

  private final DotInteger p;

  /** Dmix. */
  public final DotInteger mixNorm;

  private final int width;

  public ClassSampler(DotInteger p, int securityBits) {
    this.p = p;
    mixNorm = Primes.after(p.shiftLeft(2 * securityBits));
    width = mixNorm.bitLength() + 2;
  }

  /** The second stream picks a root, where Dmix is 1 modulo 4. */
  public InertIdeal mix(Draws draws, Draws defaults) throws SearchFailure {
    for (int i = 0; i < SQUARE_TRIES; i++) {
      DotInteger x = draws.upTo(mixNorm.subtract(ONE), width);
      DotInteger t = x.pow(2).shiftLeft(2).add(p).negate().mod(mixNorm);
      if (Numbers.jacobi(t, mixNorm) > 0) {
        DotInteger root = sqrt(t, defaults);
        DotInteger odd = root.testBit(0) ? root : root.add(mixNorm);
        boolean negate = draws.upTo(ONE, 2).signum() != 0;
        DotInteger y = (negate ? mixNorm.shiftLeft(1).subtract(odd) : odd).shiftRight(1);
        return new InertIdeal(p, mixNorm, x, y);
      }
    }
    throw new SearchFailure("no mixing ideal was found");
  }

  /** Tonelli and Shanks. Where Dmix is 3 modulo 4, the first power is the root. */
  private DotInteger sqrt(DotInteger square, Draws defaults) throws SearchFailure {
    int twos = mixNorm.subtract(ONE).getLowestSetBit();
    DotInteger oddPart = mixNorm.shiftRight(twos);
    DotInteger power = square.modPow(oddPart.shiftRight(1), mixNorm);
    DotInteger root = power.multiply(square).mod(mixNorm);
    DotInteger error = power.multiply(root).mod(mixNorm);
    DotInteger unity = twos == 1 ? ONE : nonResidue(defaults).modPow(oddPart, mixNorm);
    for (int order = twos - 1; order > 0; order--) {
      DotInteger next = unity.pow(2).mod(mixNorm);
      if (!error.modPow(ONE.shiftLeft(order - 1), mixNorm).equals(ONE)) {
        root = root.multiply(unity).mod(mixNorm);
        error = error.multiply(next).mod(mixNorm);
      }
      unity = next;
    }
    return root;
  }

  private DotInteger nonResidue(Draws defaults) throws SearchFailure {
    for (int i = 0; i < SQUARE_TRIES; i++) {
      DotInteger z = defaults.positive(mixNorm.subtract(ONE), width);
      if (Numbers.jacobi(z, mixNorm) < 0) {
        return z;
      }
    }
    throw new SearchFailure("no non-residue was found");
  }

  /** EquivalentCoprimeIdeal, for a prime norm. Its coefficients lie within a box. */
  public static InertIdeal primeEquivalent(Ideal ideal, int box, Draws draws) throws SearchFailure {
    Ideal basis = ideal.reduced().oriented();
    DotInteger[] c = new DotInteger[4];
    for (int i = 0; i < PRIME_TRIES; i++) {
      DotInteger gcd = DotInteger.ZERO;
      for (int j = 0; j < c.length; j++) {
        c[j] = draws.signed(DotInteger.valueOf(box), COEFFICIENT_WIDTH);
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
