package org.isolane.sqisign.internal;

import org.isolane.isogeny.internal.AffinePoint;
import org.isolane.isogeny.internal.Element;
import org.isolane.sqisign.internal.ProductChain.Image;

/** A public curve's hint, and the secret coordinates of its basis in an image of (P0, Q0). */
record Hinted(int hint, Matrix coordinates) {
  /**
   * Returns one for each of one or two images. The coordinates are those of the basis of order 2^e,
   * times the odd degree of the isogeny from E0, by which the caller divides.
   */
  static Hinted[] of(Workspace space, Constants constants, int e, Image... images)
      throws Degenerate {
    Hinted[] hinted = new Hinted[images.length];
    for (int i = 0; i < images.length; i++) {
      Element curve = images[i].curve();
      int hint = Hints.of(space, curve);
      AffinePoint[] points = AffinePoint.lift(curve, Hints.basis(space, curve, hint, e));
      Pairings pairings = new Pairings(space, curve, AffinePoint.lift(curve, images[i].basis()));
      hinted[i] = new Hinted(hint, constants.coordinates.of(space, pairings, points, e));
    }
    return hinted;
  }
}
