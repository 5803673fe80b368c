package org.isolane.isogeny.internal;

import java.util.Arrays;
import java.util.stream.Stream;
import org.isolane.isogeny.internal.Gluing.Factor;
import org.isolane.isogeny.internal.Gluing.Share;
import org.isolane.isogeny.internal.kernel.Mix;
import org.isolane.isogeny.internal.kernel.Pack;

/**
 * One curve's share of the generators of a chain, doubled down to order 4. The gluing needs the
 * last multiples, and some on the way spare the chain its first descent on a surface.
 */
public final class Descent {
  private static final Mix ABSCISSA_TWICE = Mix.inBothQuads("r", "r2+r1 r2-r1 r2+r1 r2-r1");
  private static final Mix S0_AND_ODD = Mix.inBothQuads("ar", "a0-a1 a0-a1 r0 r3");
  private static final Mix S1_AND_SCALE = Mix.inBothQuads("ak", "a2-a3 a2-a3 k2 k3");
  private static final Mix THETA_AND_ODD = Mix.inBothQuads("ab", "a0-a1 a2-a3 b2 b3");
  private static final Mix THETA_AND_EVEN = Mix.inBothQuads("ar", "a0-a1 a2-a3 r2 r1");
  private static final Mix SECTIONS = Mix.inBothQuads("cb", "c0+c1 c0-c1 b0+b0 c2+c3");

  public final Factor factor;

  /**
   * For the pair at each of {@link ThetaSurface#heights}, and then for that of order 4. A quad has
   * the three squares of {@link Gluing.Chart}, and XZ + dTY, which is y on the Montgomery curve at
   * the same scale, but for a constant.
   */
  final Pack[] sections;

  private Descent(Factor factor, Pack[] sections) {
    this.factor = factor;
    this.sections = sections;
  }

  /** The pair, which is lost, drives so many steps after the gluing. */
  public static Descent of(Edwards curve, Pack pair, int steps) {
    int[] heights = ThetaSurface.heights(steps);
    Pack[] sections = new Pack[heights.length + 1];
    for (int i = 0; i < heights.length; i++) {
      sections[i] = curve.field.pack(8).set(pair);
      curve.doubled(pair, heights[i] - (i + 1 < heights.length ? heights[i + 1] : 0));
    }
    XPoint p8 = curve.point(pair, 0);
    XPoint q8 = curve.point(pair, 1);
    sections[heights.length] = curve.doubled(pair, 1);
    Share p = new Share(p8, curve.point(pair, 0));
    Factor factor =
        new Factor(p, new Share(q8, curve.point(pair, 1)), p.t4().doubled(curve.curve()));

    int mark = curve.fp.mark();
    Pack forms = new Gluing.Chart(factor).forms(curve.field.pack(8));
    curve.fp.keep(mark);
    Pack a = curve.field.pack(8);
    Pack b = curve.field.pack(8);
    Pack c = curve.field.pack(8);
    for (Pack r : sections) {
      a.mix(ABSCISSA_TWICE, r).multiply(forms);
      b.mix(S0_AND_ODD, a, r).multiply(c.mix(S1_AND_SCALE, a, curve.scale));
      c.mix(THETA_AND_ODD, a, b).multiply(r.mix(THETA_AND_EVEN, a, r));
      r.mix(SECTIONS, c, b);
    }
    return new Descent(factor, sections);
  }

  /** Returns the words of a public descent, which any thread may then {@link Stored#load}. */
  public Stored store() {
    return new Stored(this);
  }

  /** A descent outside of any field. */
  public static final class Stored {
    private final long[][] points;
    private final long[][][] sections;

    private Stored(Descent descent) {
      Factor factor = descent.factor;
      points =
          Stream.of(factor.p().t8(), factor.p().t4(), factor.q().t8(), factor.q().t4(), factor.t2())
              .flatMap(point -> Stream.of(point.x().words(), point.z().words()))
              .toArray(long[][]::new);
      sections = Arrays.stream(descent.sections).map(Edwards::words).toArray(long[][][]::new);
    }

    public Descent load(Edwards curve) {
      XPoint[] t = new XPoint[points.length / 2];
      Arrays.setAll(
          t,
          i ->
              new XPoint(
                  curve.fp.of(points[2 * i].clone()), curve.fp.of(points[2 * i + 1].clone())));
      Pack[] packs = new Pack[sections.length];
      Arrays.setAll(packs, i -> curve.field.pack(8).load(sections[i]));
      return new Descent(new Factor(new Share(t[0], t[1]), new Share(t[2], t[3]), t[4]), packs);
    }
  }
}
