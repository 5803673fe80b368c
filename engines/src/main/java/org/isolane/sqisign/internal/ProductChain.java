package org.isolane.sqisign.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.isolane.isogeny.internal.Descent;
import org.isolane.isogeny.internal.Element;
import org.isolane.isogeny.internal.Fp;
import org.isolane.isogeny.internal.Gluing;
import org.isolane.isogeny.internal.ThetaSurface;
import org.isolane.isogeny.internal.TorsionBasis;
import org.isolane.isogeny.internal.XPoint;
import org.isolane.isogeny.internal.kernel.Pack;
import org.jspecify.annotations.Nullable;

/** Isogeny22Chain: n steps of type (2,2) from one product of curves to another. */
final class ProductChain {
  /** The factors of the codomain: F_b has the null point (a : b), and F_c has (a : c). */
  enum Target {
    B,
    C
  }

  /** A curve, and the image on it of the basis that was sent along. */
  record Image(Element curve, TorsionBasis basis) {
    /** Ends the life of all other elements that were made since the mark. */
    Image kept(Fp fp, int mark) {
      XPoint p = basis.p();
      XPoint q = basis.q();
      XPoint d = basis.difference();
      fp.keep(mark, curve, p.x(), p.z(), q.x(), q.z(), d.x(), d.z());
      return this;
    }
  }

  private final Workspace space;

  /** (a, b, c) of the null point, and then of each passenger. */
  private final List<Element[]> points = new ArrayList<>();

  /**
   * Takes both shares of generators of order 2^(n + 2). No pack of the workspace outlives this. A
   * signer sends a basis of the first curve along. Its kernel is sound, so its steps go unchecked:
   * after a fault, the end is no product.
   */
  ProductChain(Workspace space, Descent first, Descent second, int n, @Nullable TorsionBasis basis)
      throws Degenerate {
    this.space = space;
    Fp fp = space.fp();
    int mark = fp.mark();
    Gluing gluing = new Gluing(first.factor, second.factor);
    space.refuse(gluing.failedBit(), "the gluing degenerated");
    Pack theta = gluing.nullPoint(fp, space.field().pack(4));
    Pack[] passengers =
        basis == null
            ? new Pack[0]
            : new Pack[] {
              gluing.images(fp, space.field().pack(8), basis.p(), basis.q()),
              gluing.images(fp, space.field().pack(4), basis.difference())
            };
    // The points of the last step need not be isotropic, so only the splitting checks that step.
    ThetaSurface surface = new ThetaSurface(space.field(), theta, basis == null ? n - 2 : 0);
    surface.walk(gluing.generators(first, second), n - 1, passengers);
    space.refuse(surface.failedBit(), "the chain degenerated");

    points.add(split(theta, 0));
    for (Target target : Target.values()) {
      CanonicalCurve.checkNotSingular(space, theta(0, target));
    }
    for (int i = 0; basis != null && i < 3; i++) {
      points.add(split(passengers[i / 2], 4 * (i % 2)));
    }
    fp.keep(mark, points.stream().flatMap(Arrays::stream).toArray(Element[]::new));
    space.field().recycle(0);
  }

  /** The fixed map to the coordinates (a, b, c, d) of a product, in which ad = bc. */
  private Element[] split(Pack pack, int quad) throws Degenerate {
    int mark = space.fp().mark();
    Element[] t = new Element[4];
    for (int i = 0; i < t.length; i++) {
      t[i] = space.fp().publicLane(pack, quad + i);
    }
    Element a = t[0].plus(t[1]);
    Element b = t[0].minus(t[1]);
    Element c = t[2].minus(t[3]);
    Element d = t[2].plus(t[3]);
    space.require(a.times(d).minus(b.times(c)).zeroBit(), "the codomain is no product");
    space.fp().keep(mark, a, b, c);
    return new Element[] {a, b, c};
  }

  private XPoint theta(int point, Target target) {
    return new XPoint(points.get(point)[0], points.get(point)[target == Target.B ? 1 : 2]);
  }

  Element curve(Target target) throws Degenerate {
    return new CanonicalCurve(space, theta(0, target)).a;
  }

  /** No passenger has order 4 or less on either factor, so none has a = 0. */
  Image image(Target target) throws Degenerate {
    int mark = space.fp().mark();
    CanonicalCurve curve = new CanonicalCurve(space, theta(0, target));
    space.fp().keep(mark, curve.a);
    XPoint[] images = new XPoint[3];
    for (int i = 0; i < images.length; i++) {
      mark = space.fp().mark();
      images[i] = curve.point(theta(i + 1, target));
      space.fp().keep(mark, images[i].x(), images[i].z());
    }
    return new Image(curve.a, new TorsionBasis(images[0], images[1], images[2]));
  }
}
