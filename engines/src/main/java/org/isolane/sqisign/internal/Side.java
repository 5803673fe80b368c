package org.isolane.sqisign.internal;

import org.isolane.isogeny.internal.Doublings;
import org.isolane.isogeny.internal.Element;
import org.isolane.isogeny.internal.XPoint;

/** Two points of one curve, such as its components of the generators of a kernel. */
record Side(Element curve, XPoint p, XPoint q) {
  Side doubled(Workspace space, int times) {
    Doublings doublings = new Doublings(space.fp(), space.field(), curve, p, q);
    doublings.doubleBoth(times);
    return new Side(curve, doublings.point(0), doublings.point(1));
  }
}
