package org.isolane.sqisign.internal;

import org.isolane.bigint.internal.natural.Jacobi;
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
        XPoint point = first(space.fp(), curve, 2 * h + isSquare);
        // This is 2y^2 times a square, and 2 is a square in Fp2.
        if (Fp2.isSquareVarTime(point.chordNumerator(curve, point))) {
          return h;
        }
      }
    }
    throw new Degenerate("no hint was found");
  }

  /** Takes the hint of each slot. The point is hA if A is not a square, and else -A / (1 + hi). */
  private static XPoint first(Fp fp, Element curve, int... hints) {
    long isSquare = 0;
    for (int slot = 0; slot < hints.length; slot++) {
      isSquare |= (hints[slot] & 1L) << slot;
    }
    Element h = fp.ofEach(slot -> hints[slot] >> 1);
    Element one = fp.of(1);
    return new XPoint(
        curve.times(h).replacedIf(isSquare, curve.negated()),
        one.replacedIf(isSquare, one.withImaginary(h)));
  }

  /** Fills in an h that is written as 0. The curve has one slot. */
  private static int written(Workspace space, Element curve, int hint) throws Degenerate {
    return isWritten(hint) ? hint : 2 * search(space, curve, hint, UNWRITTEN) + hint;
  }

  static boolean isWritten(int hint) {
    return hint > 1;
  }

  /** A curve, and the hint of each of its slots. Where there are several, all are written. */
  @SuppressWarnings("ArrayRecordComponent") // Never changed, and never compared.
  record Source(Element curve, int... hints) {}

  /** TorsionBasisFromHint of order 2^e, on one curve or two. Nothing here proves that order. */
  static TorsionBasis[] bases(Workspace space, int e, Source... sources) throws Degenerate {
    Element[] curves = new Element[sources.length];
    XPoint[] even = new XPoint[2 * sources.length];
    for (int i = 0; i < sources.length; i++) {
      curves[i] = sources[i].curve;
      int[] hints = sources[i].hints.clone();
      hints[0] = written(space, curves[i], hints[0]);
      XPoint first = first(space.fp(), curves[i], hints);
      XPoint second = new XPoint(first.x().plus(curves[i].times(first.z())).negated(), first.z());
      System.arraycopy(space.ladders(curves[i]).timesOddCofactor(first, second), 0, even, 2 * i, 2);
    }
    XPoint[] points = Doublings.of(space.fp(), space.field(), space.prime().f - e, even, curves);
    TorsionBasis[] bases = new TorsionBasis[sources.length];
    for (int i = 0; i < bases.length; i++) {
      XPoint r = points[2 * i];
      XPoint s = points[2 * i + 1];
      XPoint d = difference(curves[i], r, s);
      Element all = r.x().times(r.z()).times(s.x().times(s.z())).times(d.x().times(d.z()));
      space.refuse(all.zeroBit(), "a hint gives no basis");
      bases[i] = new TorsionBasis(r, d, s);
    }
    return bases;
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
