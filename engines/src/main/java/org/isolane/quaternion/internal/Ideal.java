package org.isolane.quaternion.internal;

import org.isolane.bigint.internal.fixed.Arena;
import org.isolane.bigint.internal.fixed.Divsteps;
import org.isolane.bigint.internal.fixed.Int;
import org.isolane.lattice.internal.Form;
import org.isolane.lattice.internal.Form.Vector;
import org.isolane.lattice.internal.Gaussian;
import org.isolane.lattice.internal.Reduce2;

/**
 * A left ideal of O0, with a basis over Z[i]. The degree of an element is its norm over the
 * ideal's.
 *
 * @param degreeBits a public bound on the degrees of v and w
 */
public record Ideal(Int norm, Quaternion v, Quaternion w, int degreeBits) {
  /**
   * The two degrees of a reduced basis have a product near p. For about one class in 2^70, they are
   * more than so many bits from its root.
   */
  static final int SKEW = 36;

  /** The side of the grid of elements that {@link #startingCoprimeTo} tries. */
  private static final int GRID = 6;

  private Arena arena() {
    return norm.arena();
  }

  /** The least degree in a class is at most the root of p / 2. */
  private int leastBits() {
    return v.p().bits() / 2;
  }

  /** Four times the degree, as a form. Its determinant is 4p. */
  Form form() {
    int bits = degreeBits + 3;
    return new Form(
        v.dot(v).over(norm).narrowed(bits),
        w.dot(w).over(norm).narrowed(bits),
        v.hermitian(w).over(norm).narrowed(bits));
  }

  Int degree(Quaternion element) {
    return element.norm().over(norm);
  }

  private Quaternion element(Vector u) {
    int mark = arena().mark();
    return v.after(u.x()).plus(w.after(u.y())).kept(mark);
  }

  /** The same ideal on another basis, whose degrees are at most 2^bits. */
  Ideal on(Vector first, Vector second, int bits) {
    return of(norm, element(first), element(second), bits);
  }

  private static Ideal of(Int norm, Quaternion v, Quaternion w, int bits) {
    return new Ideal(norm, v.narrowed(norm.bits() + bits), w.narrowed(norm.bits() + bits), bits);
  }

  /** Releases all else that was made since the mark. */
  private Ideal kept(int mark) {
    arena().keep(mark, norm);
    v.kept(arena().mark());
    w.kept(arena().mark());
    return this;
  }

  /**
   * The intersection with the ideal that n and g generate, which holds the x for which n divides x
   * conj(g). That is one congruence over Z[i] on the coefficients of x, and Euclid solves it.
   *
   * @param n coprime to this norm, and a power of 2 or odd
   * @param g for an odd n, some multiple of its conjugate has a part b that is a unit modulo n
   */
  public Ideal intersect(Int n, Quaternion g) {
    int mark = arena().mark();
    Quaternion first = v.times(g.conjugate());
    Quaternion second = w.times(g.conjugate());
    long byB = n.oddMask() | first.b().oddMask() | second.b().oddMask();
    Gaussian x = first.plainPart().replacedIf(byB, first.b()).mod(n);
    Gaussian y = second.plainPart().replacedIf(byB, second.b()).mod(n);
    Reduce2 euclid = Reduce2.euclid(x, y);
    Vector ofZero = euclid.shorter();
    Vector ofGcd = euclid.longer();
    Int gcd = ofGcd.x().times(x).plus(ofGcd.y().times(y)).norm();
    arena().require(Divsteps.coprimeMask(n, gcd.times(norm).mod(n)));
    // The other solution is n times the gcd's. Its first quotient is too long for an estimate.
    Gaussian along =
        ofZero.x().conjugate().times(ofGcd.x()).plus(ofZero.y().conjugate().times(ofGcd.y()));
    Gaussian quotient = along.times(n).floorDiv(ofZero.x().norm().plus(ofZero.y().norm()));
    Vector other =
        new Vector(
            ofGcd.x().times(n).minus(ofZero.x().times(quotient)),
            ofGcd.y().times(n).minus(ofZero.y().times(quotient)));
    // Both solutions are shorter than 4n.
    return of(norm.times(n), element(ofZero), element(other), degreeBits + n.bits() + 5).kept(mark);
  }

  /** Lagrange's reduction, after which v is a shortest element. */
  public Ideal reduced() {
    int mark = arena().mark();
    Reduce2 basis = Reduce2.overGaussians(form(), degreeBits + 2 - leastBits());
    return on(basis.shorter(), basis.longer(), leastBits() + SKEW).kept(mark);
  }

  /** Takes the units of Z[i] out of a reduced basis, as SQIsign's known answers need. */
  Ideal oriented() {
    int mark = arena().mark();
    Quaternion first = v;
    for (int turn = 0; turn < 3; turn++) {
      first = first.replacedIf(outsideFirstQuadrant(first.a()), first.turned());
    }
    Quaternion second = w;
    for (int turn = 0; turn < 3; turn++) {
      second = second.replacedIf(outsideFirstQuadrant(first.hermitian(second)), second.turned());
    }
    return new Ideal(norm, first, second, degreeBits).kept(mark);
  }

  private static long outsideFirstQuadrant(Gaussian z) {
    return z.real().negativeMask() | z.imaginary().negativeMask();
  }

  /**
   * Takes a reduced basis, and returns one whose first degree is odd and coprime to n. That element
   * is w + kv. All k of a grid are tried, since the first success would tell of small factors.
   */
  Ideal startingCoprimeTo(Int n) {
    Arena arena = arena();
    int mark = arena.mark();
    Form form = form();
    Gaussian zero = Gaussian.of(arena, 0, 0);
    Gaussian one = Gaussian.of(arena, 1, 0);
    // As p is odd, one of 0, 1 and i gives an odd degree, and adding an even k keeps it odd.
    Gaussian odd = zero;
    for (Gaussian k : new Gaussian[] {one, one.timesI()}) {
      odd = odd.replacedIf(form.at(new Vector(k, one)).shiftRight(2).oddMask(), k);
    }
    Gaussian chosen = odd.narrowed(Byte.SIZE);
    long found = 0;
    int tries = arena.mark();
    for (int i = 0; i < GRID * GRID; i++) {
      Gaussian k = odd.plus(Gaussian.of(arena, 2 * (i / GRID) - GRID, 2 * (i % GRID) - GRID));
      Int degree = form.at(new Vector(k, one)).shiftRight(2).narrowed(degreeBits + 1);
      long coprime = Divsteps.coprimeMask(degree, n);
      found |= coprime;
      chosen = chosen.replacedIf(coprime, k).kept(tries);
    }
    arena.require(found);
    return on(new Vector(chosen, one), new Vector(one, zero), degreeBits + 1).kept(mark);
  }

  /** The ideal of least norm in the class. The basis is reduced. */
  public InertIdeal smallest() {
    return equivalent(leastBits());
  }

  /** Returns I conj(v) / N. */
  InertIdeal equivalent() {
    return equivalent(degreeBits);
  }

  /** As v and w are a basis, w conj(v) / N has a unit as its part b, so no gcd is needed. */
  private InertIdeal equivalent(int bits) {
    int mark = arena().mark();
    Int degree = degree(v).narrowed(bits);
    Quaternion pivot = w.times(v.conjugate()).over(norm);
    arena().require(pivot.b().norm().oneMask());
    Gaussian xy = pivot.after(pivot.b().conjugate()).plainPart().mod(degree);
    InertIdeal small = new InertIdeal(v.p(), degree, xy.real(), xy.imaginary());
    arena().require(small.idealMask());
    return small.kept(mark);
  }
}
