package org.isolane.sqisign.internal;

import org.isolane.isogeny.internal.Doublings;
import org.isolane.isogeny.internal.Element;
import org.isolane.isogeny.internal.XPoint;

/** Two points of one curve, such as its components of the generators of a kernel. */
record Side(Element curve, XPoint p, XPoint q) {
  Side doubled(Workspace space, int times) {
    XPoint[] both = Doublings.of(space.fp(), space.field(), times, new XPoint[] {p, q}, curve);
    return new Side(curve, both[0], both[1]);
  }
}
