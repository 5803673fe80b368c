package org.isolane.isogeny.internal;

import org.isolane.isogeny.internal.kernel.Field;
import org.isolane.isogeny.internal.kernel.Mix;
import org.isolane.isogeny.internal.kernel.Pack;

/** Doubles two public points in one quad, by the formula of {@link Ladders}. */
public final class Doublings {
  private static final Mix SUMS_AND_DIFFERENCES = Mix.of("r", "r0+r1 r0-r1 r2+r3 r2-r3");
  private static final Mix LEFT = Mix.of("tu", "t0 u1 t2 u3");
  private static final Mix RIGHT = Mix.of("tA", "t1+t1 A0 t3+t3 A0");
  private static final Mix DOUBLES = Mix.of("uw", "u0-u1 w0+w1 u2-u3 w2+w3");

  private final Fp fp;
  private final Pack curve;
  private final Pack r;
  private final Pack u;
  private final Pack w;

  public Doublings(Fp fp, Field field, Element curve, XPoint p, XPoint q) {
    this.fp = fp;
    this.curve = Fp.load(field.pack(1), curve);
    r = Fp.load(field.pack(4), p.x(), p.z(), q.x(), q.z());
    u = field.pack(4);
    w = field.pack(4);
  }

  public void doubleBoth(int times) {
    for (int i = 0; i < times; i++) {
      Pack t = r.mix(SUMS_AND_DIFFERENCES).square().mix(SUMS_AND_DIFFERENCES);
      u.square(t);
      w.mix(LEFT, t, u).multiply(t.mix(RIGHT, t, curve));
      r.mix(DOUBLES, u, w);
    }
  }

  /** Returns point 0 or 1. */
  public XPoint point(int index) {
    return new XPoint(fp.publicLane(r, 2 * index), fp.publicLane(r, 2 * index + 1));
  }
}
