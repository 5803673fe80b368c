package org.isolane.isogeny.internal;

/** A point (X : Z) of y^2 = x^3 + Ax^2 + x or of its twist, up to its sign. Infinity has Z = 0. */
public record XPoint(Element x, Element z) {
  /** A point S, and S + P for a base point P. Together they fix the sign of S against that of P. */
  public record Signed(XPoint point, XPoint plusBase) {}

  /**
   * Returns S + T, or S - T if a secret bit is 1. S is neither T nor -T, and the base is not of
   * order 2.
   *
   * <p>The chord gives x(S + T) = (N(S, T) - 2 y_S y_T) / (x_S - x_T)^2. So S + P gives 2 y_S y_P,
   * and T + P gives 2 y_T y_P. Their product over 2 y_P^2 = N(P, P) is 2 y_S y_T, with no root.
   */
  public static XPoint sum(Element curve, XPoint base, Signed s, Signed t, long subtract) {
    Element scale = s.plusBase.z.times(t.plusBase.z).times(base.chordNumerator(curve, base));
    Element ys = base.yProduct(curve, s).times(base.yProduct(curve, t)).negatedIf(subtract);
    return new XPoint(
        s.point.chordNumerator(curve, t.point).times(scale).minus(ys),
        s.point.chordDenominator(t.point).times(scale));
  }

  /** 2 y_S y_P, for this base P, times (Z_S Z_P)^2 and the Z of S + P. */
  private Element yProduct(Element curve, Signed s) {
    Element numerator = chordNumerator(curve, s.point).times(s.plusBase.z);
    return numerator.minus(chordDenominator(s.point).times(s.plusBase.x));
  }

  /** N(S, T) = (x_S x_T + 1)(x_S + x_T) + 2A x_S x_T, times (Z_S Z_T)^2. */
  private Element chordNumerator(Element curve, XPoint t) {
    Element xx = x.times(t.x);
    Element zz = z.times(t.z);
    Element cross = x.times(t.z).plus(z.times(t.x));
    return xx.plus(zz).times(cross).plus(curve.twice().times(xx).times(zz));
  }

  /** (x_S - x_T)^2, times (Z_S Z_T)^2. */
  private Element chordDenominator(XPoint t) {
    return x.times(t.z).minus(z.times(t.x)).squared();
  }
}
