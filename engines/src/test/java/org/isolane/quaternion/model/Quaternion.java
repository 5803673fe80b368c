package org.isolane.quaternion.model;

import org.isolane.bigint.DotInteger;
import org.isolane.gaussian.internal.Gaussian;

/**
 * The quaternion (a + bj) / 2. It lies in O0, which has the basis 1 and (i + j) / 2 over Z[i], if a
 * is ib modulo 2. Note that jz = conj(z) j.
 */
public record Quaternion(DotInteger p, Gaussian a, Gaussian b) {
  /** Takes the coordinates of 1, i, j and k. */
  public static Quaternion of(DotInteger p, Gaussian plain, Gaussian timesJ) {
    return new Quaternion(p, plain.plus(plain), timesJ.plus(timesJ));
  }

  public static Quaternion of(DotInteger p, Gaussian z) {
    return of(p, z, Gaussian.of(0, 0));
  }

  /** (i + j) / 2. */
  public static Quaternion generator(DotInteger p) {
    return new Quaternion(p, Gaussian.of(0, 1), Gaussian.of(1, 0));
  }

  public Quaternion plus(Quaternion x) {
    return new Quaternion(p, a.plus(x.a), b.plus(x.b));
  }

  public Quaternion minus(Quaternion x) {
    return new Quaternion(p, a.minus(x.a), b.minus(x.b));
  }

  /** Both lie in O0. */
  public Quaternion times(Quaternion x) {
    return new Quaternion(
        p,
        a.times(x.a).minus(b.times(x.b.conjugate()).times(p)).halved(),
        a.times(x.b).plus(b.times(x.a.conjugate())).halved());
  }

  public Quaternion times(DotInteger n) {
    return new Quaternion(p, a.times(n), b.times(n));
  }

  /** Multiplies on the left. */
  public Quaternion after(Gaussian z) {
    return new Quaternion(p, z.times(a), z.times(b));
  }

  /** The division is exact. */
  public Quaternion over(DotInteger n) {
    return new Quaternion(p, a.over(n), b.over(n));
  }

  public Quaternion conjugate() {
    return new Quaternion(p, a.conjugate(), b.negated());
  }

  /** The reduced norm, of an element of O0. */
  public DotInteger norm() {
    return dot(this).shiftRight(2);
  }

  /** Four times the inner product. */
  DotInteger dot(Quaternion x) {
    return a.dot(x.a).add(p.multiply(b.dot(x.b)));
  }

  /** Four times the inner products of x with this, and with i times this. */
  Gaussian hermitian(Quaternion x) {
    return a.conjugate().times(x.a).plus(b.conjugate().times(x.b).times(p));
  }

  /** Returns z, where this is z + b (i + j) / 2. */
  public Gaussian plainPart() {
    return a.minus(b.timesI()).halved();
  }

  /** Whether this element of O0 is twice another. */
  public boolean isEven() {
    return plainPart().mod(DotInteger.TWO).isZero() && b.mod(DotInteger.TWO).isZero();
  }
}
