package org.isolane.isogeny.internal;

/** A finite point of y^2 = x^3 + Ax^2 + x over Fp2. A sum costs an inversion. */
public record AffinePoint(Element x, Element y) {
  /** x^3 + Ax^2 + x. */
  public static Element ySquared(Element curve, Element x) {
    return x.plus(curve).times(x).plus(x.fp.of(1)).times(x);
  }

  public XPoint withoutY() {
    return new XPoint(x, x.fp.of(1));
  }

  public AffinePoint negated() {
    return new AffinePoint(x, y.negated());
  }

  /** The other point has another x. The Z of the sum is a square. */
  public XPoint plusWithoutY(Element curve, AffinePoint other) {
    Element product = x.times(other.x);
    Element half = curve.times(product).minus(y.times(other.y));
    Element chord = product.plus(x.fp.of(1)).times(x.plus(other.x)).plus(half.twice());
    return new XPoint(chord, x.minus(other.x).squared());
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
