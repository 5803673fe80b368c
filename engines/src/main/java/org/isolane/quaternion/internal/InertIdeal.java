package org.isolane.quaternion.internal;

import org.isolane.bigint.internal.fixed.Int;
import org.isolane.lattice.internal.Gaussian;

/**
 * The ideal with the basis N and x + yi + (i + j) / 2 over Z[i]. So (a + bj) / 2 lies in it if a is
 * b times {@link #slope} modulo 2N.
 */
public record InertIdeal(Int p, Int norm, Int x, Int y) {
  Gaussian slope() {
    return new Gaussian(x.shiftLeft(1), y.shiftLeft(1).plus(1));
  }

  /** Whether the lattice is closed under O0. */
  public long idealMask() {
    return slope().norm().plus(p).mod(norm.shiftLeft(2)).zeroMask();
  }

  /** Here x and y are below N, so the degrees are below 2N + p / 4. */
  public Ideal ideal() {
    return new Ideal(
        norm,
        Quaternion.of(p, Gaussian.of(norm)),
        new Quaternion(p, slope(), Gaussian.of(p.arena(), 1, 0)),
        Math.max(norm.bits() + 2, p.bits()));
  }

  /** Releases all else that was made since the mark. */
  InertIdeal kept(int mark) {
    p.arena().keep(mark, p, norm, x, y);
    return this;
  }
}
