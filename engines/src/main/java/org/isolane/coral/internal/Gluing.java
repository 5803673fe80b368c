package org.isolane.coral.internal;

import org.isolane.isogeny.internal.Element;
import org.isolane.isogeny.internal.Fp;
import org.isolane.isogeny.internal.XPoint;
import org.isolane.isogeny.internal.kernel.Pack;

/** Step 4: the (2,2)-isogeny that leaves the product of the two sides, within Fp. */
final class Gluing {
  /** One side's share of a generator R: R, its multiples T8 and T4 of order 8 and 4, and R + T4. */
  record Share(XPoint r, XPoint t8, XPoint t4, XPoint shifted) {
    Share on(Side side) {
      return new Share(side.map(r), side.map(t8), side.map(t4), side.map(shifted));
    }
  }

  /** The shares of R_P and R_Q on one side. */
  record Factor(Share p, Share q) {
    /**
     * Takes a point to theta coordinates (s0, s1) in which T4 of R_P is (1 : 0) and T4 of R_Q is (1
     * : 1). Returns (s0^2 + s1^2, s0^2 - s1^2, 2 s0 s1).
     */
    private Triple chart(XPoint point) {
      XPoint t4 = q.t4;
      Element s0 = t4.x().minus(t4.z()).times(point.x().plus(point.z()));
      Element s1 = t4.x().plus(t4.z()).times(point.x().minus(point.z()));
      Element first = s0.squared();
      Element second = s1.squared();
      return new Triple(first.plus(second), first.minus(second), s0.times(s1).twice());
    }
  }

  /** Dual theta coordinates. The fourth is always zero here. */
  private record Triple(Element a, Element b, Element c) {
    Triple times(Triple other) {
      return new Triple(a.times(other.a), b.times(other.b), c.times(other.c));
    }
  }

  private final Factor first;
  private final Factor second;
  private final Triple dual;
  private final Triple inverse;

  Gluing(Factor first, Factor second) {
    this.first = first;
    this.second = second;
    Triple u = g(first.p.t8, second.p.t8);
    Triple w = g(first.q.t8, second.q.t8);
    dual = new Triple(u.a.times(w.a), u.b.times(w.a), u.a.times(w.c));
    inverse = new Triple(dual.b.times(dual.c), dual.a.times(dual.c), dual.a.times(dual.b));
  }

  private Triple g(XPoint onFirst, XPoint onSecond) {
    return first.chart(onFirst).times(second.chart(onSecond));
  }

  Pack nullPoint(Fp fp, Pack quad) {
    return Fp.load(quad, dual.a, dual.b, dual.c, fp.of(0)).hadamard();
  }

  /** The zero hides one coordinate of each image. The translate by T4 supplies it. */
  Pack generators(Pack pair) {
    Triple kp = g(first.p.r, second.p.r).times(inverse);
    Triple mp = g(first.p.shifted, second.p.shifted).times(inverse);
    Triple kq = g(first.q.r, second.q.r).times(inverse);
    Triple mq = g(first.q.shifted, second.q.shifted).times(inverse);
    return Fp.load(
            pair,
            kp.a.times(mp.b),
            kp.b.times(mp.b),
            kp.c.times(mp.b),
            kp.a.times(mp.c),
            kq.a.times(mq.c),
            kq.b.times(mq.c),
            kq.c.times(mq.c),
            kq.a.times(mq.b))
        .hadamard();
  }
}
