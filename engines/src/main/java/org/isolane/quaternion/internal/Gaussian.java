package org.isolane.quaternion.internal;

import java.math.BigInteger;

/** An element of Z[i]. */
public record Gaussian(BigInteger real, BigInteger imaginary) {
  public static Gaussian of(long real, long imaginary) {
    return new Gaussian(BigInteger.valueOf(real), BigInteger.valueOf(imaginary));
  }

  public static Gaussian of(BigInteger real) {
    return new Gaussian(real, BigInteger.ZERO);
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

  public Gaussian times(BigInteger n) {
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
  public Gaussian over(BigInteger n) {
    return new Gaussian(real.divide(n), imaginary.divide(n));
  }

  /** The division is exact. */
  public Gaussian halved() {
    return new Gaussian(real.shiftRight(1), imaginary.shiftRight(1));
  }

  public Gaussian mod(BigInteger n) {
    return new Gaussian(real.mod(n), imaginary.mod(n));
  }

  /** Returns the nearest quotient by a positive number. */
  public Gaussian nearest(BigInteger n) {
    return new Gaussian(nearest(real, n), nearest(imaginary, n));
  }

  /** Returns the nearest quotient. The remainder has at most half of the norm of z. */
  public Gaussian nearest(Gaussian z) {
    return times(z.conjugate()).nearest(z.norm());
  }

  /** A tie goes towards zero, so a reduction that takes this step always gains by it. */
  static BigInteger nearest(BigInteger x, BigInteger positive) {
    BigInteger slack = positive.subtract(BigInteger.ONE).shiftRight(1);
    return (x.signum() < 0 ? x.subtract(slack) : x.add(slack)).divide(positive);
  }

  /** The inner product in the plane. */
  public BigInteger dot(Gaussian z) {
    return real.multiply(z.real).add(imaginary.multiply(z.imaginary));
  }

  public BigInteger norm() {
    return dot(this);
  }

  public boolean isZero() {
    return real.signum() == 0 && imaginary.signum() == 0;
  }

  boolean isInFirstQuadrant() {
    return real.signum() >= 0 && imaginary.signum() >= 0;
  }
}
