package org.isolane.sqisign.internal;

import org.isolane.isogeny.internal.Chain;
import org.isolane.isogeny.internal.Element;
import org.isolane.isogeny.internal.Fp;
import org.isolane.isogeny.internal.XPoint;
import org.isolane.isogeny.internal.kernel.Mix;
import org.isolane.isogeny.internal.kernel.Pack;

/** A public chain of 4-isogenies between Montgomery curves. A pack holds one point (X, Z). */
final class ChallengeChain implements Chain.Domain {
  private static final Mix SUM_AND_DIFFERENCE = Mix.of("r", "r0+r1 r0-r1");
  private static final Mix SWAPPED = Mix.of("r", "r1 r0");
  private static final Mix SECOND_TWICE = Mix.of("r", "r1+r1 r1+r1");

  // Doubling, from t = ((X + Z)^2, (X - Z)^2).
  private static final Mix MINUS_AND_CROSS = Mix.of("t", "t1 t0-t1");
  private static final Mix PLUS_AND_CROSS = Mix.of("t", "t0 t0-t1");
  private static final Mix PARTIAL_SUMS = Mix.of("u", "u0 u0+u1");

  // Evaluation.
  private static final Mix POINT_TERMS = Mix.of("r", "r0+r1 r0-r1 r0+r1");
  private static final Mix KERNEL_TERMS = Mix.of("kr", "k0-k1 k0+k1 r0-r1");
  private static final Mix TO_SQUARE = Mix.of("m", "m0+m1 m0-m1 m2");
  private static final Mix TO_SCALE = Mix.of("mc", "m0+m1 m0-m1 c0");
  private static final Mix SHIFTED = Mix.of("n", "n0+n2 n1-n2");

  private final Workspace space;

  /** (4C, A + 2C). */
  private final Pack curve;

  private final Pack kernel;

  /** 4Z^2 of the kernel. */
  private final Pack scale;

  private final Pack t;
  private final Pack u;
  private final Pack m;
  private final Pack n;

  /** The first kernel. */
  private final Pack first;

  private boolean started;

  private ChallengeChain(Workspace space, Element a) {
    this.space = space;
    curve = Fp.load(newPoints(), space.fp().of(4), a.plus(space.fp().of(2)));
    kernel = newPoints();
    scale = newPoints();
    first = newPoints();
    t = newPoints();
    u = newPoints();
    m = space.field().pack(3);
    n = space.field().pack(3);
  }

  /** Returns the canonical codomain of the kernel [4]K, where K has order 2^(bits + 2). */
  static Element codomain(Workspace space, Element curve, XPoint k, int bits) throws Degenerate {
    ChallengeChain chain = new ChallengeChain(space, curve);
    // The kernel of one more step is the image of K.
    Chain.walk(chain, Fp.load(chain.newPoints(), k.x(), k.z()), bits / 2 + 1);
    XPoint order2 = chain.point(chain.first).doubled(curve);
    space.require(order2.hasOrderTwoBit(curve), "the challenge has the wrong order");
    space.refuse(order2.x().zeroBit(), "the challenge lies above (0, 0)");
    return new CanonicalCurve(space, chain.point(chain.kernel)).a;
  }

  private XPoint point(Pack pack) {
    return new XPoint(space.fp().publicLane(pack, 0), space.fp().publicLane(pack, 1));
  }

  @Override
  public Pack newPoints() {
    return space.field().pack(2);
  }

  /** With c = t0 - t1, the double is (4C t0 t1 : c (4C t1 + (A + 2C) c)). */
  @Override
  public void descend(Pack point, int steps) {
    for (int i = 0; i < 2 * steps; i++) {
      t.mix(SUM_AND_DIFFERENCE, point).square();
      u.mix(MINUS_AND_CROSS, t).multiply(curve).mix(PARTIAL_SUMS);
      point.mix(PLUS_AND_CROSS, t).multiply(u);
    }
  }

  /** The codomain has (4C : A + 2C) = (Z^4 : X^4). */
  @Override
  public void step(Pack order4) {
    if (!started) {
      first.set(order4);
      started = true;
    }
    t.square(kernel.set(order4));
    scale.mix(SECOND_TWICE, t).mix(SECOND_TWICE);
    curve.square(t).mix(SWAPPED);
  }

  /**
   * For the kernel (k0 : k1), let m = ((X + Z)(k0 - k1), (X - Z)(k0 + k1), X^2 - Z^2), and n = ((m0
   * + m1)^2, (m0 - m1)^2, 4 k1^2 m2). The image is (n0 (n0 + n2) : n1 (n1 - n2)).
   */
  @Override
  public void evaluate(Pack point) {
    m.mix(POINT_TERMS, point).multiply(n.mix(KERNEL_TERMS, kernel, point));
    n.mix(TO_SCALE, m, scale).multiply(m.mix(TO_SQUARE));
    point.mix(SHIFTED, n).multiply(n);
  }
}
