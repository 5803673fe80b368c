package org.isolane.quaternion.model;

import static org.isolane.bigint.DotInteger.ONE;

import org.isolane.bigint.DotInteger;
import org.isolane.gaussian.internal.Gaussian;
import org.isolane.quaternion.internal.SearchFailure;

/** RandomIdealGivenNorm: the generator of a random ideal of a given odd norm. */
public final class AuxiliarySampler {
  /** More than one in 2000 of the candidates is a prime that is 1 modulo 4. */
  private static final int PRIME_TRIES = 1 << 18;

  /** More than one in 12 of the randomisers is a unit. */
  private static final int UNIT_TRIES = 1 << 12;

  private final DotInteger p;

  /** RICofactor. */
  public final DotInteger cofactor;

  public AuxiliarySampler(DotInteger p, int cofactorBits) {
    this.p = p;
    cofactor = Primes.after(ONE.shiftLeft(cofactorBits));
  }

  /** Returns gamma * beta. The norm has fewer bits than the width. */
  public Quaternion generator(DotInteger norm, int width, Draws draws) throws SearchFailure {
    Quaternion gamma = representInteger(norm.multiply(cofactor), draws);
    for (int i = 0; i < UNIT_TRIES; i++) {
      Gaussian plain = new Gaussian(draws.positive(norm, width), draws.positive(norm, width));
      Gaussian timesJ = new Gaussian(draws.positive(norm, width), draws.positive(norm, width));
      Quaternion beta = Quaternion.of(p, plain, timesJ);
      if (beta.norm().mod(norm).gcd(norm).equals(ONE)) {
        return gamma.times(beta);
      }
    }
    throw new SearchFailure("no randomiser was found");
  }

  private Quaternion representInteger(DotInteger target, Draws draws) throws SearchFailure {
    // The cofactor puts this between 2^15 and 2^20.
    long ratio = target.divide(p).longValueExact();
    for (int i = 0; i < PRIME_TRIES; i++) {
      long z = drawRoot(ratio - 1, draws);
      long t = drawRoot(ratio - z * z, draws);
      Gaussian xy = Primes.split(target.subtract(p.multiply(DotInteger.valueOf(z * z + t * t))));
      if (xy != null) {
        Gaussian sorted =
            new Gaussian(xy.real().min(xy.imaginary()), xy.real().max(xy.imaginary()));
        return Quaternion.of(p, sorted, Gaussian.of(z, t));
      }
    }
    throw new SearchFailure("no quaternion of the auxiliary norm was found");
  }

  /** Draws from 1 up to the root of a positive number. */
  private static long drawRoot(long square, Draws draws) throws SearchFailure {
    DotInteger most = DotInteger.valueOf((long) Math.sqrt((double) square));
    return draws.positive(most, most.bitLength() + 1).longValueExact();
  }
}
