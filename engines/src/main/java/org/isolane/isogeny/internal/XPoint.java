package org.isolane.isogeny.internal;

/** A point (X : Z) of y^2 = x^3 + Ax^2 + x or of its twist, up to its sign. Infinity has Z = 0. */
public record XPoint(Element x, Element z) {
  /** A point S, and S + P for a base point P. Together they fix the sign of S against that of P. */
  public record Signed(XPoint point, XPoint plusBase) {}

  public static XPoint infinity(Fp fp) {
    return new XPoint(fp.of(1), fp.of(0));
  }

  public XPoint doubled(Element curve) {
    Element xx = x.squared();
    Element zz = z.squared();
    Element xz = x.times(z);
    return new XPoint(
        xx.minus(zz).squared(), xz.twice().twice().times(xx.plus(zz).plus(curve.times(xz))));
  }

  /** y^2 Z^4. */
  Element ySquared(Element curve) {
    Element xz = x.times(z);
    return x.squared().plus(z.squared()).plus(curve.times(xz)).times(xz);
  }

  /** Returns 1 if this has order 2 on a curve that is not singular, else 0. */
  public long hasOrderTwoBit(Element curve) {
    return ~z.zeroBit() & doubled(curve).z.zeroBit();
  }

  /** X Z' - Z X', which is zero if the points are equal up to their signs. */
  public Element cross(XPoint other) {
    return x.times(other.z).minus(z.times(other.x));
  }

  /**
   * Returns S + T, or S - T if a secret bit is 1. S is neither T nor -T, and the base is not of
   * order 2.
   *
   * <p>The chord gives x(S + T) = (N(S, T) - 2 y_S y_T) / (x_S - x_T)^2. So S + P gives 2 y_S y_P,
   * and T + P gives 2 y_T y_P. Their product over 2 y_P^2 = N(P, P) is 2 y_S y_T, with no root.
   */
  public static XPoint sum(Element curve, XPoint base, Signed s, Signed t, long subtract) {
    Element ys = base.yProduct(curve, s).times(base.yProduct(curve, t)).negatedIf(subtract);
    return chord(curve, s, t, ys, base.chordNumerator(curve, base));
  }

  /** Returns S + T in the same way, where S has the base P, and T has the base Q. */
  public static XPoint sum(Element curve, TorsionBasis basis, Signed s, Signed t) {
    XPoint p = basis.p();
    Element ys = p.yProduct(curve, s).times(basis.q().yProduct(curve, t));
    Element link = p.yProduct(curve, new Signed(basis.q(), basis.difference())).negated();
    return chord(curve, s, t, ys.times(basis.difference().z), link);
  }

  /** Takes the product of both {@link #yProduct}s, and that of the bases, which divides it. */
  private static XPoint chord(Element curve, Signed s, Signed t, Element ys, Element link) {
    Element scale = s.plusBase.z.times(t.plusBase.z).times(link);
    return new XPoint(
        s.point.chordNumerator(curve, t.point).times(scale).minus(ys),
        s.point.chordDenominator(t.point).times(scale));
  }

  /** 2 y_S y_P, for this base P, times (Z_S Z_P)^2 and the Z of S + P. */
  Element yProduct(Element curve, Signed s) {
    Element numerator = chordNumerator(curve, s.point).times(s.plusBase.z);
    return numerator.minus(chordDenominator(s.point).times(s.plusBase.x));
  }

  /** N(S, T) = (x_S x_T + 1)(x_S + x_T) + 2A x_S x_T, times (Z_S Z_T)^2. */
  public Element chordNumerator(Element curve, XPoint t) {
    Element xx = x.times(t.x);
    Element zz = z.times(t.z);
    Element mixed = x.times(t.z).plus(z.times(t.x));
    return xx.plus(zz).times(mixed).plus(curve.twice().times(xx).times(zz));
  }

  /** (x_S - x_T)^2, times (Z_S Z_T)^2. */
  private Element chordDenominator(XPoint t) {
    return cross(t).squared();
  }
}
