package org.isolane.isogeny.internal;

import java.util.Arrays;
import org.isolane.isogeny.internal.kernel.Field;
import org.isolane.isogeny.internal.kernel.Mix;
import org.isolane.isogeny.internal.kernel.Pack;

/** Doubles two public points in each quad, by the formula of {@link Ladders}. */
public final class Doublings {
  private static final Mix SUMS_AND_DIFFERENCES = Mix.inBothQuads("r", "r0+r1 r0-r1 r2+r3 r2-r3");
  private static final Mix LEFT = Mix.inBothQuads("tu", "t0 u1 t2 u3");
  private static final Mix RIGHT = Mix.inBothQuads("tA", "t1+t1 A1 t3+t3 A3");
  private static final Mix DOUBLES = Mix.inBothQuads("uw", "u0-u1 w0+w1 u2-u3 w2+w3");

  private final Fp fp;
  private final int count;
  private final Pack a;
  private final Pack r;
  private final Pack u;
  private final Pack w;

  /** Takes two points of one curve, or two points of each of two curves. */
  public Doublings(Fp fp, Field field, XPoint[] points, Element... curves) {
    this.fp = fp;
    count = points.length;
    Element[] lanes = new Element[2 * count];
    Arrays.setAll(lanes, i -> curves[i / 4]);
    a = Fp.load(field.pack(lanes.length), lanes);
    Arrays.setAll(lanes, i -> i % 2 == 0 ? points[i / 2].x() : points[i / 2].z());
    r = Fp.load(field.pack(lanes.length), lanes);
    u = field.pack(lanes.length);
    w = field.pack(lanes.length);
  }

  /** Returns [2^times] of such points. */
  public static XPoint[] of(Fp fp, Field field, int times, XPoint[] points, Element... curves) {
    Doublings doublings = new Doublings(fp, field, points, curves);
    for (int i = 0; i < times; i++) {
      doublings.step();
    }
    return doublings.points();
  }

  public void step() {
    Pack t = r.mix(SUMS_AND_DIFFERENCES).square().mix(SUMS_AND_DIFFERENCES);
    u.square(t);
    w.mix(LEFT, t, u).multiply(t.mix(RIGHT, t, a));
    r.mix(DOUBLES, u, w);
  }

  /** X and Z of each point in turn, which the caller does not change. */
  public Pack pack() {
    return r;
  }

  public XPoint[] points() {
    XPoint[] points = new XPoint[count];
    Arrays.setAll(points, i -> new XPoint(fp.publicLane(r, 2 * i), fp.publicLane(r, 2 * i + 1)));
    return points;
  }
}
