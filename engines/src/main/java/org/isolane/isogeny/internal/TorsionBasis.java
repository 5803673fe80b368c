package org.isolane.isogeny.internal;

/** Two points and P - Q, which fixes the sign of one against the other. */
public record TorsionBasis(XPoint p, XPoint q, XPoint difference) {
  /** Returns y Z^2 of Q over that of P, as a fraction. Neither point has order 2 or less. */
  public XPoint ordinateRatio(Element curve) {
    int mark = curve.fp.mark();
    Element above = p.yProduct(curve, new XPoint.Signed(q, difference)).negated();
    Element below = p.ySquared(curve).twice().times(difference.z());
    curve.fp.keep(mark, above, below);
    return new XPoint(above, below);
  }

  /**
   * Returns P + [b]Q for a secret b of so many bits in each slot, on one ladder of this curve. If b
   * is -1 modulo the order, the result is (0 : 0), which fails every check.
   */
  public XPoint plusMultiple(Element curve, Ladders ladder, int bits, long[]... scalars) {
    ladder.start(q);
    ladder.appendSecret(bits, scalars);
    return XPoint.sum(curve, this, new XPoint.Signed(p, p.doubled(curve)), ladder.signedPoint(0));
  }
}
