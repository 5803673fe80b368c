package org.isolane.sqisign.internal;

import java.util.Arrays;
import java.util.List;
import org.isolane.isogeny.internal.Chain;
import org.isolane.isogeny.internal.Element;
import org.isolane.isogeny.internal.Fp;
import org.isolane.isogeny.internal.Strategy;
import org.isolane.isogeny.internal.XPoint;
import org.isolane.isogeny.internal.kernel.Field;
import org.isolane.isogeny.internal.kernel.Mix;
import org.isolane.isogeny.internal.kernel.Pack;

/**
 * A public chain of 4-isogenies between Montgomery curves. A point is two lanes (X, Z). The points
 * on the stack share packs, in groups of as many as cost no more than one.
 */
final class ChallengeChain implements Chain {
  /** For groups of 1, 2 and 4. A descent is six layers of products, and an evaluation is four. */
  private static final List<Strategy> STRATEGIES =
      List.of(new Strategy(6, 4, 0), new Strategy(6, 2, 0), new Strategy(6, 1, 0));

  private static final List<Mix> FROM_GROUP =
      List.of(
          Mix.of("g", "g0 g1"), Mix.of("g", "g2 g3"), Mix.of("g", "g4 g5"), Mix.of("g", "g6 g7"));

  /** The places above the top of the stack are free, so the point goes to all of them. */
  private static final List<Mix> INTO_GROUP =
      List.of(
          Mix.of("gr", "r0 r1 r0 r1 r0 r1 r0 r1"),
          Mix.of("gr", "g0 g1 r0 r1 r0 r1 r0 r1"),
          Mix.of("gr", "g0 g1 g2 g3 r0 r1 r0 r1"),
          Mix.of("gr", "g0 g1 g2 g3 g4 g5 r0 r1"));

  private static final Mix SUMS_AND_DIFFERENCES = Mix.inBothQuads("r", "r0+r1 r0-r1 r2+r3 r2-r3");
  private static final Mix DIFFERENCE_AND_SUM_FOR_ALL =
      Mix.of("k", "k0-k1 k0+k1 k0-k1 k0+k1 k0-k1 k0+k1 k0-k1 k0+k1");
  private static final Mix SWAPPED = Mix.of("r", "r1 r0");

  // Doubling, from t = ((X + Z)^2, (X - Z)^2).
  private static final Mix MINUS_AND_CROSS = Mix.of("t", "t1 t0-t1");
  private static final Mix PLUS_AND_CROSS = Mix.of("t", "t0 t0-t1");
  private static final Mix PARTIAL_SUMS = Mix.of("u", "u0 u0+u1");

  private final Fp fp;
  private final int perGroup;
  private final Pack[] groups;

  /** (4C, A + 2C). */
  private final Pack curve;

  private final Pack point;
  private final Pack t;
  private final Pack u;

  // As wide as a group.
  private final Pack ofKernel;
  private final Pack ofSquares;
  private final Pack n;

  /** The first kernel. */
  private final Pack first;

  private boolean started;

  private ChallengeChain(Workspace space, Element a, int perGroup, int depth) {
    Field field = space.field();
    fp = space.fp();
    this.perGroup = perGroup;
    groups = new Pack[(depth + perGroup - 1) / perGroup];
    Arrays.setAll(groups, i -> field.pack(2 * perGroup));
    curve = Fp.load(field.pack(2), fp.of(4), a.plus(fp.of(2)));
    point = field.pack(2);
    first = field.pack(2);
    t = field.pack(2);
    u = field.pack(2);
    ofKernel = field.pack(2 * perGroup);
    ofSquares = field.pack(2 * perGroup);
    n = field.pack(2 * perGroup);
  }

  /** Returns the canonical codomain of the kernel [4]K, where K has order 2^(bits + 2). */
  static Element codomain(Workspace space, Element curve, XPoint k, int bits) throws Degenerate {
    int perGroup = Math.max(1, space.field().width() / 2);
    Strategy strategy = STRATEGIES.get(perGroup / 2);
    // The kernel of one more step is the image of K.
    int steps = bits / 2 + 1;
    ChallengeChain chain = new ChallengeChain(space, curve, perGroup, strategy.depth(steps));
    chain.put(0, Fp.load(chain.point, k.x(), k.z()));
    strategy.walk(chain, steps);
    XPoint order2 = chain.read(chain.first).doubled(curve);
    space.require(order2.hasOrderTwoBit(curve), "the challenge has the wrong order");
    space.refuse(order2.x().zeroBit(), "the challenge lies above (0, 0)");
    return new CanonicalCurve(space, chain.read(chain.point)).a;
  }

  private XPoint read(Pack pack) {
    return new XPoint(fp.publicLane(pack, 0), fp.publicLane(pack, 1));
  }

  private void put(int entry, Pack value) {
    Pack group = groups[entry / perGroup];
    group.mix(INTO_GROUP.get(entry % perGroup), group, value);
  }

  private Pack get(int entry) {
    return point.mix(FROM_GROUP.get(entry % perGroup), groups[entry / perGroup]);
  }

  /** With c = t0 - t1, the double is (4C t0 t1 : c (4C t1 + (A + 2C) c)). */
  @Override
  public void descend(int entry, int steps) {
    Pack r = get(entry);
    for (int i = 0; i < 2 * steps; i++) {
      t.mix(SUMS_AND_DIFFERENCES, r).square();
      u.mix(MINUS_AND_CROSS, t).multiply(curve).mix(PARTIAL_SUMS);
      r.mix(PLUS_AND_CROSS, t).multiply(u);
    }
    put(entry + 1, r);
  }

  /** For the kernel (k0 : k1), the codomain has (4C : A + 2C) = (k1^4 : k0^4). */
  @Override
  public void step(int top) {
    Pack kernel = get(top);
    if (!started) {
      first.set(kernel);
      started = true;
    }
    curve.square(t.square(kernel)).mix(SWAPPED);
    ofKernel.mix(DIFFERENCE_AND_SUM_FOR_ALL, kernel);
    ofSquares.mix(DIFFERENCE_AND_SUM_FOR_ALL, t);
    for (int i = 0; i * perGroup < top; i++) {
      evaluate(groups[i]);
    }
  }

  /**
   * With n = ((k0 X - k1 Z)^2, (k1 X - k0 Z)^2), the image is (n0 (k0^2 n0 - k1^2 n1) : n1 (k0^2 n1
   * - k1^2 n0)). Each pair of such differences takes two products.
   */
  private void evaluate(Pack group) {
    n.mix(SUMS_AND_DIFFERENCES, group).multiply(ofKernel).mix(SUMS_AND_DIFFERENCES).square();
    group.mix(SUMS_AND_DIFFERENCES, n).multiply(ofSquares).mix(SUMS_AND_DIFFERENCES).multiply(n);
  }
}
