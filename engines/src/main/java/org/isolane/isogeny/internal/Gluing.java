package org.isolane.isogeny.internal;

import java.util.Arrays;
import java.util.function.UnaryOperator;
import org.isolane.isogeny.internal.kernel.Mix;
import org.isolane.isogeny.internal.kernel.Pack;

/** The (2,2)-isogeny that leaves a product of two curves, which x-coordinates alone give. */
public final class Gluing {
  private static final Mix ODD_AND_EVEN = Mix.inBothQuads("g", "g3 g3 g3 g0");

  /** One curve's share of the multiples T8 and T4 of a generator, of order 8 and 4. */
  public record Share(XPoint t8, XPoint t4) {
    public Share mapped(UnaryOperator<XPoint> map) {
      return new Share(map.apply(t8), map.apply(t4));
    }
  }

  /** One curve's share of a generator R, and of R + T4. */
  public record Generator(XPoint r, XPoint shifted) {
    public Generator mapped(UnaryOperator<XPoint> map) {
      return new Generator(map.apply(r), map.apply(shifted));
    }
  }

  /** The shares of R_P and R_Q on one curve, and the multiple T2 of order 2 of the first. */
  public record Factor(Share p, Share q, XPoint t2) {}

  /**
   * Theta coordinates (s0, s1) on one curve, in which T4 of R_P is (1 : 0) and T4 of R_Q is (1 :
   * 1). The point (0 : 1) is the other half of T2, whose x is the mirror image of T4's about T2's.
   */
  static final class Chart {
    private final XPoint half;
    private final XPoint otherHalf;
    private final Element scale0;
    private final Element scale1;

    Chart(Factor factor) {
      XPoint t2 = factor.t2;
      half = factor.p.t4;
      otherHalf = new XPoint(t2.x().times(half.z()).plus(t2.cross(half)), t2.z().times(half.z()));
      scale0 = factor.q.t4.cross(half);
      scale1 = factor.q.t4.cross(otherHalf);
    }

    /** Fills each quad with (a, b, c, d), where s0 = aX - bZ and s1 = cX - dZ. */
    Pack forms(Pack pair) {
      return Fp.loadTwice(
          pair,
          otherHalf.z().times(scale0),
          otherHalf.x().times(scale0),
          half.z().times(scale1),
          half.x().times(scale1));
    }

    /** Returns (s0^2 + s1^2, s0^2 - s1^2, 2 s0 s1). */
    private Triple squares(XPoint point) {
      Fp fp = scale0.fp;
      int mark = fp.mark();
      Element s0 = point.cross(otherHalf).times(scale0);
      Element s1 = point.cross(half).times(scale1);
      Element first = s0.squared();
      Element second = s1.squared();
      Triple squares = new Triple(first.plus(second), first.minus(second), s0.times(s1).twice());
      fp.keep(mark, squares.a, squares.b, squares.c);
      return squares;
    }
  }

  /** Dual theta coordinates. The fourth is always zero here. */
  private record Triple(Element a, Element b, Element c) {
    Triple times(Triple other) {
      return new Triple(a.times(other.a), b.times(other.b), c.times(other.c));
    }
  }

  private final Chart firstChart;
  private final Chart secondChart;
  private final Triple dual;
  private final Triple inverse;
  private final long failed;

  public Gluing(Factor first, Factor second) {
    firstChart = new Chart(first);
    secondChart = new Chart(second);
    Triple u = g(first.p.t8, second.p.t8);
    Triple w = g(first.q.t8, second.q.t8);
    dual = new Triple(u.a.times(w.a), u.b.times(w.a), u.a.times(w.c));
    inverse = new Triple(dual.b.times(dual.c), dual.a.times(dual.c), dual.a.times(dual.b));
    failed = inverse.a.times(u.c).zeroBit();
  }

  private Triple g(XPoint onFirst, XPoint onSecond) {
    return firstChart.squares(onFirst).times(secondChart.squares(onSecond));
  }

  /** Returns 1 if a coordinate that the images need has vanished, else 0. */
  public long failedBit() {
    return failed;
  }

  public Pack nullPoint(Fp fp, Pack quad) {
    return Fp.load(quad, dual.a, dual.b, dual.c, fp.of(0)).hadamard();
  }

  /** Fills each quad with the image of (R, 0), whose hidden coordinate is zero. */
  public Pack images(Fp fp, Pack quads, XPoint... onFirst) {
    Element[] lanes = new Element[4 * onFirst.length];
    Triple ofZero = secondChart.squares(XPoint.infinity(fp)).times(inverse);
    for (int i = 0; i < onFirst.length; i++) {
      Triple k = firstChart.squares(onFirst[i]).times(ofZero);
      System.arraycopy(new Element[] {k.a, k.b, k.c, fp.of(0)}, 0, lanes, 4 * i, 4);
    }
    return Fp.load(quads, lanes).hadamard();
  }

  /** The zero hides one coordinate of each image. The translate by T4 supplies it. */
  public Pack generators(Pack pair, Generator p1, Generator q1, Generator p2, Generator q2) {
    Triple kp = g(p1.r, p2.r).times(inverse);
    Triple mp = g(p1.shifted, p2.shifted).times(inverse);
    Triple kq = g(q1.r, q2.r).times(inverse);
    Triple mq = g(q1.shifted, q2.shifted).times(inverse);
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

  /**
   * Returns the images of all pairs that two descents have kept, which are lost. The hidden
   * coordinate is a constant times both y. Each generator takes that constant from its own T4,
   * whose image is (b, a, 0, c) or (c, 0, a, b), so its sign on either curve does not count.
   */
  public Pack[] generators(Descent first, Descent second) {
    int count = first.sections.length - 1;
    Pack ofOrder4 = first.sections[count].multiply(second.sections[count]).mix(ODD_AND_EVEN);
    Pack constants =
        Fp.load(
                second.sections[count],
                inverse.a,
                inverse.b,
                inverse.c,
                dual.c.squared(),
                inverse.a,
                inverse.b,
                inverse.c,
                dual.b.squared())
            .multiply(ofOrder4);
    Pack[] images = new Pack[count];
    Arrays.setAll(
        images, i -> first.sections[i].multiply(second.sections[i]).multiply(constants).hadamard());
    return images;
  }
}
