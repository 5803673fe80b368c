package org.isolane.sqisign.internal;

import java.util.Arrays;
import org.isolane.isogeny.internal.AffinePoint;
import org.isolane.isogeny.internal.Doublings;
import org.isolane.isogeny.internal.Element;
import org.isolane.isogeny.internal.Fp;
import org.isolane.isogeny.internal.Fp2;
import org.isolane.isogeny.internal.TorsionBasis;
import org.isolane.isogeny.internal.XPoint;
import org.isolane.isogeny.internal.kernel.Field;
import org.isolane.isogeny.internal.kernel.Mix;
import org.isolane.isogeny.internal.kernel.Pack;

/**
 * Tate pairings of order 2^e, by cubical arithmetic, and before their reduction. A ladder takes (R,
 * R + F) to ([2^e]R, [2^e]R + F), which is (infinity, F) again, and the pairing is the ratio of the
 * two scalings. For that, R starts with Z = 1, R + F with a Z that is a square, and the base is
 * written (1 : 1/x).
 *
 * <p>The points R and S have order 2^e, and the basis (P, Q) has order 2^f. The results are t(R,
 * Q), t(S, Q), t(P, R) and t(P, S), which is the order of the entries of a matrix.
 */
final class Pairings {
  // Four sums have their X in the first quad and their Z in the second.
  private static final Mix SUMS_AND_DIFFERENCES =
      Mix.of("xs", "x0+s4 x1+s5 x2+s6 x3+s7 x0-s4 x1-s5 x2-s6 x3-s7");
  private static final Mix OF_POINTS =
      Mix.of("r", "r0-r1 r2-r3 r0-r1 r2-r3 r0+r1 r2+r3 r0+r1 r2+r3");

  private Pairings() {}

  /** The sign of (R, S) against (P, Q) is either one. */
  static Element[] of(
      Workspace space, Element curve, TorsionBasis full, TorsionBasis points, int e) {
    XPoint p = full.p();
    XPoint q = full.q();
    XPoint r = points.p();
    XPoint s = points.q();
    XPoint toQ = full.ordinateRatio(curve);
    XPoint toS = points.ordinateRatio(curve);
    Element[] over = Fp2.inverses(p.x(), q.x(), p.z(), q.z(), r.z(), s.z(), toQ.z(), toS.z());
    Element xp = p.x().times(over[2]);
    Element xr = r.x().times(over[4]);
    // Only products of y from both bases count, so one root serves: that of R is taken for 1.
    Element yp = Fp2.sqrt(AffinePoint.ySquared(curve, xp).times(AffinePoint.ySquared(curve, xr)));
    Element yq = toQ.x().times(over[6]).times(p.z().times(over[3]).squared()).times(yp);
    Element ys = toS.x().times(over[7]).times(r.z().times(over[5]).squared());
    return of(
        space,
        curve,
        new AffinePoint[] {new AffinePoint(xp, yp), new AffinePoint(q.x().times(over[3]), yq)},
        new Element[] {p.z().times(over[0]), q.z().times(over[1])},
        new AffinePoint[] {
          new AffinePoint(xr, space.fp().of(1)), new AffinePoint(s.x().times(over[5]), ys)
        },
        e);
  }

  /** No point has the x of a point of the basis. */
  static Element[] of(Workspace space, Element curve, AffinePoint[] full, AffinePoint... points) {
    return of(space, curve, full, Fp2.inverses(full[0].x(), full[1].x()), points, space.prime().f);
  }

  private static Element[] of(
      Workspace space,
      Element curve,
      AffinePoint[] full,
      Element[] inverses,
      AffinePoint[] points,
      int e) {
    Fp fp = space.fp();
    Field field = space.field();
    Element[] lanes = new Element[8];
    for (int i = 0; i < 4; i++) {
      int mark = fp.mark();
      XPoint sum = points[i % 2].plusWithoutY(curve, full[1 - i / 2]);
      fp.keep(mark, sum.x(), sum.z());
      lanes[i] = sum.x();
      lanes[4 + i] = sum.z();
    }
    Pack sums = Fp.load(field.pack(8), lanes);
    Pack x = field.pack(4).set(sums);
    Pack bases = Fp.load(field.pack(4), inverses[1], inverses[1], inverses[0], inverses[0]);
    Pack partners = field.pack(8);
    XPoint[] start = {points[0].withoutY(), points[1].withoutY()};
    Doublings doublings = new Doublings(fp, field, start, curve);
    for (int i = 1; i < e; i++) {
      sums.mix(SUMS_AND_DIFFERENCES, x, sums).multiply(partners.mix(OF_POINTS, doublings.pack()));
      x.product(sums.mix(SUMS_AND_DIFFERENCES).square(), bases);
      doublings.step();
    }
    XPoint[] ends = doublings.points();
    Element[] pairings = new Element[4];
    Arrays.setAll(
        pairings,
        i -> finish(ends[i % 2], new XPoint(fp.secretLane(x, i), fp.secretLane(sums, 4 + i))));
    pairings[2] = Fp2.conjugate(pairings[2]);
    pairings[3] = Fp2.conjugate(pairings[3]);
    return pairings;
  }

  /**
   * One more doubling would give the square of the pairing. So the last step translates by the
   * point (r : s) of order 2: to (rX - sZ : sX - rZ), or to (Z : X) if r is 0.
   */
  private static Element finish(XPoint point, XPoint sum) {
    Element r = point.x();
    Element s = point.z();
    long atOrigin = r.zeroBit();
    Element ofInfinity = r.squared().minus(s.squared()).replacedIf(atOrigin, s);
    Element ofBase = sum.cross(point).replacedIf(atOrigin, sum.x());
    // A factor in Fp does not outlast the reduction, so the conjugate serves as the inverse.
    return ofBase.times(Fp2.conjugate(ofInfinity));
  }
}
