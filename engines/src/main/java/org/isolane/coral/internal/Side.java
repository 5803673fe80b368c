package org.isolane.coral.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.isolane.isogeny.internal.Element;
import org.isolane.isogeny.internal.XPoint;

/**
 * Step 3: the v diagonal steps that lead to one factor of the product. They are public. Every point
 * that the gluing needs is computed before them and mapped, so their codomains are never needed.
 */
final class Side {
  private final List<UnaryOperator<XPoint>> steps = new ArrayList<>();

  private Side() {}

  /** Side 1. The kernel of each step is the multiple of order 2 of Q's image. */
  static Side alongQ(Basis basis, int e, int v) {
    Side side = new Side();
    for (int done = 0; done < v; done++) {
      XPoint r = side.map(basis.multiple(Basis.Q, e - done).point());
      // x goes to x (1 - r x) / (x - r).
      side.steps.add(
          p ->
              new XPoint(
                  p.x().times(r.z().times(p.z()).minus(r.x().times(p.x()))),
                  p.z().times(r.z().times(p.x()).minus(r.x().times(p.z())))));
    }
    return side;
  }

  /** Side 2. The kernel is (0, 0), and the multiple u of order 8 of P's image sets the scale. */
  static Side alongP(Basis basis, int e, int v) {
    Side side = new Side();
    for (int done = 0; done < v; done++) {
      XPoint u = side.map(basis.multiple(Basis.P, e - done - 2).point());
      Element above = u.x().times(u.z());
      Element below = u.x().minus(u.z()).squared();
      // x goes to s (x - 1)^2 / x, where s = u / (u - 1)^2.
      side.steps.add(
          p ->
              new XPoint(
                  above.times(p.x().minus(p.z()).squared()), below.times(p.x().times(p.z()))));
    }
    return side;
  }

  XPoint map(XPoint point) {
    XPoint image = point;
    for (UnaryOperator<XPoint> step : steps) {
      image = step.apply(image);
    }
    return image;
  }
}
