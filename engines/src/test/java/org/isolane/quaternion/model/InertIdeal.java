package org.isolane.quaternion.model;

import org.isolane.bigint.DotInteger;
import org.isolane.gaussian.internal.Gaussian;

/**
 * The ideal with the basis N and x + yi + (i + j) / 2 over Z[i]. So (a + bj) / 2 lies in it if a is
 * b times {@link #slope} modulo 2N.
 */
public record InertIdeal(DotInteger p, DotInteger norm, DotInteger x, DotInteger y) {
  Gaussian slope() {
    return new Gaussian(x.shiftLeft(1), y.shiftLeft(1).add(DotInteger.ONE));
  }

  public Ideal ideal() {
    return new Ideal(
        norm, Quaternion.of(p, Gaussian.of(norm)), new Quaternion(p, slope(), Gaussian.of(1, 0)));
  }
}
