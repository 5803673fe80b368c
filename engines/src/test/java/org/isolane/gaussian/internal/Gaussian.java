package org.isolane.gaussian.internal;

import org.isolane.bigint.DotInteger;

/** An element of Z[i]. */
public record Gaussian(DotInteger real, DotInteger imaginary) {
  public static Gaussian of(long real, long imaginary) {
    return new Gaussian(DotInteger.valueOf(real), DotInteger.valueOf(imaginary));
  }

  public static Gaussian of(DotInteger real) {
    return new Gaussian(real, DotInteger.ZERO);
  }

  public Gaussian plus(Gaussian z) {
    return new Gaussian(real.add(z.real), imaginary.add(z.imaginary));
  }

  public Gaussian minus(Gaussian z) {
    return new Gaussian(real.subtract(z.real), imaginary.subtract(z.imaginary));
  }

  public Gaussian times(Gaussian z) {
    return new Gaussian(
        real.multiply(z.real).subtract(imaginary.multiply(z.imaginary)),
        real.multiply(z.imaginary).add(imaginary.multiply(z.real)));
  }

  public Gaussian times(DotInteger n) {
    return new Gaussian(real.multiply(n), imaginary.multiply(n));
  }

  public Gaussian timesI() {
    return new Gaussian(imaginary.negate(), real);
  }

  public Gaussian negated() {
    return new Gaussian(real.negate(), imaginary.negate());
  }

  public Gaussian conjugate() {
    return new Gaussian(real, imaginary.negate());
  }

  /** The division is exact. */
  public Gaussian over(DotInteger n) {
    return new Gaussian(real.divide(n), imaginary.divide(n));
  }

  /** The division is exact. */
  public Gaussian halved() {
    return new Gaussian(real.shiftRight(1), imaginary.shiftRight(1));
  }

  public Gaussian mod(DotInteger n) {
    return new Gaussian(real.mod(n), imaginary.mod(n));
  }

  /** Returns the nearest quotient by a positive number. */
  public Gaussian nearest(DotInteger n) {
    return new Gaussian(nearest(real, n), nearest(imaginary, n));
  }

  /** Returns the nearest quotient. The remainder has at most half of the norm of z. */
  public Gaussian nearest(Gaussian z) {
    return times(z.conjugate()).nearest(z.norm());
  }

  /** A tie goes towards zero, so a reduction that takes this step always gains by it. */
  public static DotInteger nearest(DotInteger x, DotInteger positive) {
    DotInteger slack = positive.subtract(DotInteger.ONE).shiftRight(1);
    return (x.signum() < 0 ? x.subtract(slack) : x.add(slack)).divide(positive);
  }

  /** The inner product in the plane. */
  public DotInteger dot(Gaussian z) {
    return real.multiply(z.real).add(imaginary.multiply(z.imaginary));
  }

  public DotInteger norm() {
    return dot(this);
  }

  public boolean isZero() {
    return real.signum() == 0 && imaginary.signum() == 0;
  }

  public boolean isInFirstQuadrant() {
    return real.signum() >= 0 && imaginary.signum() >= 0;
  }
}
