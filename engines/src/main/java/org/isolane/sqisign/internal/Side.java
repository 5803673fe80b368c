package org.isolane.sqisign.internal;

import org.isolane.isogeny.internal.Descent;
import org.isolane.isogeny.internal.Edwards;
import org.isolane.isogeny.internal.Element;
import org.isolane.isogeny.internal.TorsionBasis;
import org.isolane.isogeny.internal.XPoint;
import org.isolane.isogeny.internal.kernel.Pack;

/** Two points of one curve, on their way to being its share of the generators of a kernel. */
final class Side {
  private static final String WRONG_ORDER = "a generator has the wrong order";

  private final Workspace space;
  private final Edwards curve;
  private Pack pair;

  Side(Workspace space, Edwards curve, Pack pair) {
    this.space = space;
    this.curve = curve;
    this.pair = pair;
  }

  static Side of(Workspace space, Element a, TorsionBasis basis) throws Degenerate {
    Edwards curve = space.edwards(a);
    Pack pair = curve.lift(basis);
    space.refuse(curve.failedBit(), WRONG_ORDER);
    return new Side(space, curve, pair);
  }

  /** Changes the points to (P, Q) times the matrix of each slot. */
  Side times(Matrix... matrices) {
    pair = curve.combine(Matrix.entries(matrices), matrices[0].e, pair);
    return this;
  }

  /** Changes the points to their multiples by 2^times. */
  Side doubled(int times) {
    curve.doubled(pair, times);
    return this;
  }

  /**
   * Uses up points of order 2^(n + 2). This proves that order, and so is the only test of hints and
   * of a matrix's determinant.
   */
  Descent descent(int n) throws Degenerate {
    Descent descent = Descent.of(curve, pair, n - 1);
    Element a = curve.curve();
    int mark = space.fp().mark();
    XPoint p = descent.factor.t2();
    XPoint q = descent.factor.q().t4().doubled(a);
    space.require(p.hasOrderTwoBit(a) & q.hasOrderTwoBit(a), WRONG_ORDER);
    space.refuse(p.cross(q).zeroBit(), "the generators are dependent");
    space.fp().keep(mark);
    return descent;
  }
}
