package org.isolane.quaternion.internal;

import org.isolane.bigint.internal.fixed.Divsteps;
import org.isolane.bigint.internal.fixed.Int;
import org.isolane.lattice.internal.Gaussian;

/** RandomIdealGivenNorm: the generator of a random ideal of a public odd norm. */
public final class AuxiliarySampler {
  /** More than one in 12 of the randomisers is a unit. */
  private static final int UNIT_TRIES = 1 << 12;

  /** The norms are below 2^bits. */
  final int bits;

  private final RepresentInteger representations;

  public AuxiliarySampler(Algebra algebra, int bits) {
    this.bits = bits;
    representations = new RepresentInteger(algebra, bits);
  }

  /**
   * Returns gamma * beta. The part b of j conj(gamma) has a prime norm above the given one, as
   * {@link Ideal#intersect} needs.
   */
  Quaternion generator(Int norm, Draws draws) throws SearchFailure {
    int start = norm.arena().mark();
    Quaternion gamma = representations.solveVarTime(norm, draws);
    int width = bits + 1;
    int mark = norm.arena().mark();
    for (int i = 0; i < UNIT_TRIES; i++) {
      Gaussian plain = new Gaussian(draws.positive(norm, width), draws.positive(norm, width));
      Gaussian timesJ = new Gaussian(draws.positive(norm, width), draws.positive(norm, width));
      Quaternion beta = Quaternion.of(gamma.p(), plain, timesJ);
      if (Divsteps.coprimeMask(beta.norm().mod(norm), norm) != 0) {
        return gamma.times(beta).kept(start);
      }
      norm.arena().release(mark);
    }
    throw new SearchFailure("no randomiser was found");
  }
}
