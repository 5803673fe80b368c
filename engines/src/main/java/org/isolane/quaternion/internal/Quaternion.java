package org.isolane.quaternion.internal;

import org.isolane.bigint.internal.fixed.Arena;
import org.isolane.bigint.internal.fixed.Int;
import org.isolane.lattice.internal.Gaussian;

/**
 * The quaternion (a + bj) / 2. It lies in O0, which has the basis 1 and (i + j) / 2 over Z[i], if a
 * is ib modulo 2. Note that jz = conj(z) j.
 */
public record Quaternion(Int p, Gaussian a, Gaussian b) {
  /** Takes the coordinates of 1, i, j and k. */
  public static Quaternion of(Int p, Gaussian plain, Gaussian timesJ) {
    return new Quaternion(p, plain.plus(plain), timesJ.plus(timesJ));
  }

  public static Quaternion of(Int p, Gaussian z) {
    return new Quaternion(p, z.plus(z), Gaussian.of(p.arena(), 0, 0));
  }

  Arena arena() {
    return p.arena();
  }

  public Quaternion plus(Quaternion x) {
    return new Quaternion(p, a.plus(x.a), b.plus(x.b));
  }

  /** Both lie in O0. */
  public Quaternion times(Quaternion x) {
    int mark = arena().mark();
    return new Quaternion(
            p,
            a.times(x.a).minus(b.times(x.b.conjugate()).times(p)).halved(),
            a.times(x.b).plus(b.times(x.a.conjugate())).halved())
        .kept(mark);
  }

  public Quaternion times(Int n) {
    return new Quaternion(p, a.times(n), b.times(n));
  }

  /** Multiplies on the left. */
  Quaternion after(Gaussian z) {
    return new Quaternion(p, z.times(a), z.times(b));
  }

  /** Multiplies by i on the left. */
  Quaternion turned() {
    return new Quaternion(p, a.timesI(), b.timesI());
  }

  /** The division is exact, and that is checked. */
  Quaternion over(Int n) {
    return new Quaternion(p, a.over(n), b.over(n));
  }

  Quaternion conjugate() {
    return new Quaternion(p, a.conjugate(), b.negated());
  }

  Quaternion replacedIf(long mask, Quaternion x) {
    return new Quaternion(p, a.replacedIf(mask, x.a), b.replacedIf(mask, x.b));
  }

  /** Takes the widths that a norm of at most 2^bits allows. */
  Quaternion narrowed(int bits) {
    return new Quaternion(
        p, a.narrowed(bits / 2 + 2), b.narrowed(Math.max(0, bits - p.bits()) / 2 + 3));
  }

  /** Releases all else that was made since the mark. */
  Quaternion kept(int mark) {
    arena().keep(mark, p, a.real(), a.imaginary(), b.real(), b.imaginary());
    return this;
  }

  /** The reduced norm, of an element of O0. */
  Int norm() {
    return dot(this).shiftRight(2);
  }

  /** Four times the inner product. */
  Int dot(Quaternion x) {
    int mark = arena().mark();
    return arena().keep(mark, a.dot(x.a).plus(p.times(b.dot(x.b))));
  }

  /** Four times the inner products of x with this, and with i times this. */
  Gaussian hermitian(Quaternion x) {
    int mark = arena().mark();
    return a.conjugate().times(x.a).plus(b.conjugate().times(x.b).times(p)).kept(mark);
  }

  /** Returns z, where this is z + b (i + j) / 2. */
  Gaussian plainPart() {
    return a.minus(b.timesI()).halved();
  }

  /** Whether this element of O0 is twice another. */
  long evenMask() {
    Gaussian z = plainPart();
    return ~(z.real().oddMask() | z.imaginary().oddMask() | b.real().oddMask())
        & ~b.imaginary().oddMask();
  }

  /** The coordinates of z and b, in two's complement. The arena wipes them. */
  public long[][] toWords() {
    Gaussian z = plainPart();
    return new long[][] {
      z.real().toWords(), z.imaginary().toWords(), b.real().toWords(), b.imaginary().toWords()
    };
  }
}
