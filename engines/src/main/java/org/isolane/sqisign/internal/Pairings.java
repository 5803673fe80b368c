package org.isolane.sqisign.internal;

import org.isolane.isogeny.internal.AffinePoint;
import org.isolane.isogeny.internal.Element;
import org.isolane.isogeny.internal.Fp2;
import org.isolane.isogeny.internal.Ladders;
import org.isolane.isogeny.internal.XPoint;

/**
 * Reduced Tate pairings of order 2^e, by cubical arithmetic. A ladder takes (R, R + F) to ([2^e]R,
 * [2^e]R + F), which is (infinity, F) again, and the pairing is the ratio of the two scalings. For
 * that, every start has Z = 1, and the base is written (1 : 1/x).
 */
final class Pairings {
  private final Workspace space;
  private final Element curve;
  private final AffinePoint[] full;
  private final XPoint[] bases = new XPoint[2];
  private final Ladders ladders;

  /** Takes a basis of order 2^f. */
  Pairings(Workspace space, Element curve, AffinePoint... full) {
    this.space = space;
    this.curve = curve;
    this.full = full;
    ladders = space.ladders(curve);
    for (int i = 0; i < bases.length; i++) {
      bases[i] = new XPoint(space.fp().of(1), Fp2.inverse(full[i].x()));
    }
  }

  /** Returns the pairings of a point of order 2^e with both points of the basis. */
  Element[] of(AffinePoint r, int e) {
    ladders.start(bases, start(r, 0), start(r, 1));
    ladders.append(0, e - 1);
    return new Element[] {finish(ladders.signedPoint(0), e), finish(ladders.signedPoint(1), e)};
  }

  private XPoint.Signed start(AffinePoint r, int index) {
    return new XPoint.Signed(r.withoutY(), r.plus(curve, full[index]).withoutY());
  }

  /**
   * One more doubling would give the square of the pairing. So the last step translates by the
   * point (r : s) of order 2: to (rX - sZ : sX - rZ), or to (Z : X) if r is 0.
   */
  private Element finish(XPoint.Signed end, int e) {
    Element r = end.point().x();
    Element s = end.point().z();
    XPoint sum = end.plusBase();
    long atOrigin = r.zeroBit();
    Element ofInfinity = r.squared().minus(s.squared()).replacedIf(atOrigin, s);
    Element ofBase = sum.cross(end.point()).replacedIf(atOrigin, sum.x());
    // A factor in Fp does not outlast the power p - 1, which is the conjugate over the value.
    Element ratio = ofBase.times(Fp2.conjugate(ofInfinity));
    Element unitary = Fp2.conjugate(ratio).times(Fp2.inverse(ratio));
    return Fp2.powerVarTime(unitary, space.prime().c).squared(space.prime().f - e);
  }
}
