package org.isolane.sqisign.internal;

import org.isolane.isogeny.internal.Element;
import org.isolane.isogeny.internal.Fp2;
import org.isolane.isogeny.internal.XPoint;

/**
 * The largest of the six Montgomery coefficients of a curve with a given theta null point. In each
 * of three charts the null point is some (u : v), and A is 2(u^4 + v^4) / (v^4 - u^4) or its
 * negative. The choice is made by masks.
 */
final class CanonicalCurve {
  private static final int CHARTS = 3;

  final Element a;

  private final XPoint nullPoint;

  /** Whether each chart was better than all before it. */
  private final long[] better = new long[CHARTS];

  private final long[] negative = new long[CHARTS];

  /** Checks all three denominators. */
  static void checkNotSingular(Workspace space, XPoint nullPoint) throws Degenerate {
    Element u = nullPoint.x();
    Element v = nullPoint.z();
    Element discriminant = u.times(v).times(v.squared(2).minus(u.squared(2)));
    space.refuse(discriminant.zeroBit(), "a codomain is singular");
  }

  /** Takes a null point, or equally a point of order 4 that does not double to (0, 0). */
  CanonicalCurve(Workspace space, XPoint nullPoint) throws Degenerate {
    checkNotSingular(space, nullPoint);
    this.nullPoint = nullPoint;
    Element[] above = new Element[CHARTS];
    Element[] below = new Element[CHARTS];
    for (int i = 0; i < CHARTS; i++) {
      XPoint uv = chart(i, nullPoint);
      above[i] = uv.z().squared(2).plus(uv.x().squared(2)).twice();
      below[i] = uv.z().squared(2).minus(uv.x().squared(2));
    }
    Element inverse = Fp2.inverse(below[0].times(below[1]).times(below[2]));
    Element best = inverse.minus(inverse);
    for (int i = 0; i < CHARTS; i++) {
      Element plain =
          above[i].times(inverse).times(below[(i + 1) % CHARTS]).times(below[(i + 2) % CHARTS]);
      negative[i] = Fp2.lessThanBit(plain, plain.negated());
      Element larger = plain.negatedIf(negative[i]);
      better[i] = Fp2.lessThanBit(best, larger);
      best = best.replacedIf(better[i], larger);
    }
    a = best;
  }

  private static XPoint chart(int index, XPoint theta) {
    Element second = index == 2 ? Fp2.timesI(theta.z()) : theta.z();
    return index == 0 ? theta : new XPoint(theta.x().plus(second), theta.x().minus(second));
  }

  /** The theta point (s : t) has x = (ut + vs) / (ut - vs). Negating x negates A. */
  XPoint point(XPoint theta) {
    Element x = a;
    Element z = a;
    for (int i = 0; i < CHARTS; i++) {
      XPoint uv = chart(i, nullPoint);
      XPoint st = chart(i, theta);
      Element ut = uv.x().times(st.z());
      Element vs = uv.z().times(st.x());
      x = x.replacedIf(better[i], ut.plus(vs).negatedIf(negative[i]));
      z = z.replacedIf(better[i], ut.minus(vs));
    }
    return new XPoint(x, z);
  }
}
