package org.isolane.sqisign.internal;

import java.util.Arrays;
import org.isolane.isogeny.internal.Element;
import org.isolane.isogeny.internal.TorsionBasis;
import org.isolane.sqisign.internal.Hints.Source;
import org.isolane.sqisign.internal.ProductChain.Image;

/** A public curve's hint, and the secret coordinates of its basis in an image of (P0, Q0). */
record Hinted(int hint, Matrix coordinates) {
  /**
   * Returns one for each of one or two images. The coordinates are those of the basis of order 2^e,
   * times the odd degree of the isogeny from E0, by which the caller divides.
   */
  static Hinted[] of(Workspace space, Constants constants, int e, Image... images)
      throws Degenerate {
    Source[] sources = new Source[images.length];
    for (int i = 0; i < images.length; i++) {
      int mark = space.fp().mark();
      sources[i] = new Source(images[i].curve(), Hints.of(space, images[i].curve()));
      space.fp().keep(mark);
    }
    TorsionBasis[] bases = Hints.bases(space, e, sources);
    Element[][] pairings = new Element[images.length][];
    for (int i = 0; i < images.length; i++) {
      int mark = space.fp().mark();
      pairings[i] = Pairings.of(space, images[i].curve(), images[i].basis(), bases[i], e);
      space.fp().keep(mark, pairings[i]);
    }
    Matrix[] matrices = constants.coordinates.of(space, e, pairings);
    Hinted[] hinted = new Hinted[images.length];
    Arrays.setAll(hinted, i -> new Hinted(sources[i].hints()[0], matrices[i]));
    return hinted;
  }
}
