package org.isolane.isogeny.internal;

/** Two points and P - Q, which fixes the sign of one against the other. */
public record TorsionBasis(XPoint p, XPoint q, XPoint difference) {
  /**
   * Returns [a]P + [b]Q for secret scalars of so many bits: a of each slot, then b. Both ladders
   * are on this curve. If a scalar is -1 modulo the order, or both are 0, the result is (0 : 0),
   * which fails every check.
   */
  public XPoint combine(Element curve, Ladders ladders, int bits, long[]... scalars) {
    ladders.start(p, q);
    ladders.appendSecret(bits, scalars);
    return XPoint.sum(curve, this, ladders.signedPoint(0), ladders.signedPoint(1));
  }

  /** Returns P + [b]Q in the same way, on one ladder. */
  public XPoint plusMultiple(Element curve, Ladders ladder, int bits, long[]... scalars) {
    ladder.start(q);
    ladder.appendSecret(bits, scalars);
    return XPoint.sum(curve, this, new XPoint.Signed(p, p.doubled(curve)), ladder.signedPoint(0));
  }
}
