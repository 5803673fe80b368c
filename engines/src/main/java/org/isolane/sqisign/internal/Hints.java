package org.isolane.sqisign.internal;

import org.isolane.bigint.internal.Jacobi;
import org.isolane.isogeny.internal.Doublings;
import org.isolane.isogeny.internal.Element;
import org.isolane.isogeny.internal.Fp;
import org.isolane.isogeny.internal.Fp2;
import org.isolane.isogeny.internal.TorsionBasis;
import org.isolane.isogeny.internal.XPoint;

/** The basis that a curve and a hint 2h + hA stand for. Both are public. */
final class Hints {
  /** From here up, h is written as 0. */
  private static final int UNWRITTEN = 128;

  /** For some curves that no signer makes, no h qualifies. */
  private static final int LIMIT = 1024;

  private Hints() {}

  /** TorsionBasisToHint. */
  static int of(Workspace space, Element curve) throws Degenerate {
    int isSquare = Fp2.isSquareVarTime(curve) ? 1 : 0;
    int h = search(space, curve, isSquare, 1);
    return 2 * (h < UNWRITTEN ? h : 0) + isSquare;
  }

  private static int search(Workspace space, Element curve, int isSquare, int from)
      throws Degenerate {
    for (int h = from; h < LIMIT; h++) {
      long[] norm = new long[space.prime().words()];
      norm[0] = 1 + (long) h * h;
      if (isSquare == 0 || Jacobi.symbolVarTime(norm, space.prime().modulus()) < 0) {
        XPoint point = first(space.fp(), curve, h, isSquare);
        // This is 2y^2 times a square, and 2 is a square in Fp2.
        if (Fp2.isSquareVarTime(point.chordNumerator(curve, point))) {
          return h;
        }
      }
    }
    throw new Degenerate("no hint was found");
  }

  private static XPoint first(Fp fp, Element curve, int h, int isSquare) {
    return isSquare == 0
        ? new XPoint(curve.times(fp.of(h)), fp.of(1))
        : new XPoint(curve.negated(), fp.of(1).withImaginary(fp.of(h)));
  }

  /** TorsionBasisFromHint, of order 2^e. Nothing here proves that order. */
  static TorsionBasis basis(Workspace space, Element curve, int hint, int e) throws Degenerate {
    int h = hint > 1 ? hint >> 1 : search(space, curve, hint, UNWRITTEN);
    XPoint first = first(space.fp(), curve, h, hint & 1);
    XPoint second = new XPoint(first.x().plus(curve.times(first.z())).negated(), first.z());
    Doublings multiples = space.ladders(curve).timesOddCofactor(first, second);
    multiples.doubleBoth(space.prime().f - e);
    XPoint r = multiples.point(0);
    XPoint s = multiples.point(1);
    XPoint d = difference(curve, r, s);
    Element all = r.x().times(r.z()).times(s.x().times(s.z())).times(d.x().times(d.z()));
    Degenerate.check(all.zeroBit() == 0, "a hint gives no basis");
    return new TorsionBasis(r, d, s);
  }

  /** One of R - S and R + S. The scaling makes the choice independent of how they are written. */
  private static XPoint difference(Element curve, XPoint r, XPoint s) {
    Element d = r.cross(s);
    Element scale = Fp2.conjugate(d).squared();
    Element bxx = r.x().times(s.x()).minus(r.z().times(s.z())).squared().times(scale);
    Element bzz = d.squared().times(scale);
    Element bxz = r.chordNumerator(curve, s).times(scale);
    return new XPoint(bxz.minus(Fp2.sqrt(bxz.squared().minus(bxx.times(bzz)))), bzz);
  }
}
