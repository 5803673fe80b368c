package org.isolane.isogeny.internal;

/** A finite point of y^2 = x^3 + Ax^2 + x over Fp2. A sum costs an inversion. */
public record AffinePoint(Element x, Element y) {
  /** x^3 + Ax^2 + x. */
  public static Element ySquared(Element curve, Element x) {
    return x.plus(curve).times(x).plus(x.fp.of(1)).times(x);
  }

  /** Returns P and Q, with either common sign. Neither has order 2 or less. */
  public static AffinePoint[] lift(Element curve, TorsionBasis basis) {
    Element one = curve.fp.of(1);
    XPoint p = new XPoint(abscissa(basis.p()), one);
    XPoint q = new XPoint(abscissa(basis.q()), one);
    Element y = Fp2.sqrt(ySquared(curve, p.x()));
    Element yProduct = p.yProduct(curve, new XPoint.Signed(q, basis.difference())).negated();
    Element divisor = y.twice().times(basis.difference().z());
    return new AffinePoint[] {
      new AffinePoint(p.x(), y), new AffinePoint(q.x(), yProduct.times(Fp2.inverse(divisor)))
    };
  }

  private static Element abscissa(XPoint point) {
    return point.x().times(Fp2.inverse(point.z()));
  }

  public XPoint withoutY() {
    return new XPoint(x, x.fp.of(1));
  }

  public AffinePoint negated() {
    return new AffinePoint(x, y.negated());
  }

  /** The other point is not the negative of this one. */
  public AffinePoint plus(Element curve, AffinePoint other) {
    long same = x.minus(other.x).zeroBit();
    Element tangent = x.twice().plus(x).plus(curve.twice()).times(x).plus(x.fp.of(1));
    Element rise = other.y.minus(y).replacedIf(same, tangent);
    Element slope = rise.times(Fp2.inverse(other.x.minus(x).replacedIf(same, y.twice())));
    Element sum = slope.squared().minus(curve).minus(x).minus(other.x);
    return new AffinePoint(sum, slope.times(x.minus(sum)).minus(y));
  }
}
