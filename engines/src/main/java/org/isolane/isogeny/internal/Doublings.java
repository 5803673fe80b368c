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

  private Doublings() {}

  /** Returns [2^times] of two points of one curve, or of two points of each of two curves. */
  public static XPoint[] of(Fp fp, Field field, int times, XPoint[] points, Element... curves) {
    Element[] lanes = new Element[2 * points.length];
    Arrays.setAll(lanes, i -> curves[i / 4]);
    Pack a = Fp.load(field.pack(lanes.length), lanes);
    Arrays.setAll(lanes, i -> i % 2 == 0 ? points[i / 2].x() : points[i / 2].z());
    Pack r = Fp.load(field.pack(lanes.length), lanes);
    Pack u = field.pack(lanes.length);
    Pack w = field.pack(lanes.length);
    for (int i = 0; i < times; i++) {
      Pack t = r.mix(SUMS_AND_DIFFERENCES).square().mix(SUMS_AND_DIFFERENCES);
      u.square(t);
      w.mix(LEFT, t, u).multiply(t.mix(RIGHT, t, a));
      r.mix(DOUBLES, u, w);
    }
    XPoint[] doubled = new XPoint[points.length];
    Arrays.setAll(doubled, i -> new XPoint(fp.publicLane(r, 2 * i), fp.publicLane(r, 2 * i + 1)));
    return doubled;
  }
}
