package org.isolane.sqisign.internal;

import org.isolane.isogeny.internal.AffinePoint;
import org.isolane.isogeny.internal.Doublings;
import org.isolane.isogeny.internal.Element;
import org.isolane.isogeny.internal.Fp2;
import org.isolane.isogeny.internal.XPoint;
import org.jspecify.annotations.Nullable;

/** Derives the basis (P0, Q0) of order 2^f on E0, from the points with x = 1 + mi. */
final class StartingBasis {
  /** The three primes need fewer than 20. */
  private static final int TRIES = 256;

  /** A point of order 2^f, and its multiple of order 2. */
  private record Found(AffinePoint point, XPoint order2) {
    boolean isAboveOrigin() {
      return order2.x().zeroBit() == 1;
    }
  }

  private StartingBasis() {}

  /** Q0 lies above (0, 0). */
  static AffinePoint[] derive(Workspace space) {
    Element curve = space.fp().of(0);
    Found p = null;
    for (int m = 1; m < TRIES; m++) {
      Found q = at(space, curve, space.fp().of(1).withImaginary(space.fp().of(m)));
      if (p == null) {
        p = q;
      } else if (q != null && p.order2.cross(q.order2).zeroBit() == 0) {
        return p.isAboveOrigin()
            ? new AffinePoint[] {q.point, p.point}
            : new AffinePoint[] {
              p.point, q.isAboveOrigin() ? q.point : p.point.plus(curve, q.point)
            };
      }
    }
    throw new IllegalStateException("E0 has no basis");
  }

  /** Multiplies the point by the odd part of its own order. Returns null unless 2^f remains. */
  private static @Nullable Found at(Workspace space, Element curve, Element x) {
    Element square = AffinePoint.ySquared(curve, x);
    if (!Fp2.isSquareVarTime(square)) {
      return null;
    }
    Element y = Fp2.sqrt(square);
    AffinePoint point =
        new AffinePoint(x, y.negatedIf(Fp2.lessThanBit(y.real().negated(), y.real())));
    AffinePoint multiple = point;
    for (int odd = 1; odd <= space.prime().c; odd++) {
      if (space.prime().c % odd == 0) {
        XPoint[] both = {multiple.withoutY(), multiple.withoutY()};
        XPoint top = Doublings.of(space.fp(), space.field(), space.prime().f - 1, both, curve)[0];
        if (top.hasOrderTwoBit(curve) == 1) {
          return new Found(multiple, top);
        }
      }
      multiple = multiple.plus(curve, point);
    }
    return null;
  }
}
