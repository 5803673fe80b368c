package org.isolane.isogeny.internal;

import java.util.ArrayList;
import java.util.List;
import org.isolane.bigint.internal.words.FixedWidth;
import org.isolane.isogeny.internal.kernel.Field;
import org.isolane.isogeny.internal.kernel.Mix;
import org.isolane.isogeny.internal.kernel.Pack;

/**
 * One or two Montgomery ladders on a curve, one in each quad, as (X, Z) of [k]P and then of [k +
 * 1]P.
 *
 * <p>With t = (2(X^2 + Z^2), 4XZ), the double of a point is (t0^2 - t1^2 : 2 t0 t1 + A t1^2). In
 * that form a step is three full layers of products, and needs no affine base.
 */
public final class Ladders {
  private static final Mix SUMS_AND_DIFFERENCES = Mix.inBothQuads("r", "r0+r1 r0-r1 r2+r3 r2-r3");
  private static final Mix PARTNERS = Mix.inBothQuads("s", "s0 s1 s1 s0");
  private static final Mix LEFT = Mix.inBothQuads("tu", "t0 u1 u2 u3");
  private static final Mix RIGHT = Mix.inBothQuads("tk", "t1+t1 k1 k2 k3");
  private static final Mix DOUBLE_AND_SUM = Mix.inBothQuads("uw", "u0-u1 w0+w1 w2 w3");

  private final Fp fp;
  private final Element curve;
  private final Pack r;
  private final Pack t;
  private final Pack u;
  private final Pack w;

  /** (unused, A, Z, X) for each base. */
  private final Pack k;

  private boolean secret;

  public Ladders(Fp fp, Field field, Element curve, int count) {
    this.fp = fp;
    this.curve = curve;
    r = field.pack(4 * count);
    t = field.pack(4 * count);
    u = field.pack(4 * count);
    w = field.pack(4 * count);
    k = field.pack(4 * count);
  }

  /** Starts at k = 0, with a base for each ladder. None is infinity or (0, 0). */
  public void start(XPoint... bases) {
    XPoint zero = XPoint.infinity(fp);
    List<Element> points = new ArrayList<>();
    List<Element> constants = new ArrayList<>();
    for (XPoint base : bases) {
      points.addAll(List.of(zero.x(), zero.z(), base.x(), base.z()));
      constants.addAll(List.of(curve, curve, base.z(), base.x()));
    }
    Fp.load(r, points.toArray(Element[]::new));
    Fp.load(k, constants.toArray(Element[]::new));
    secret = false;
  }

  /** Multiplies both points by c, where p + 1 = c * 2^f. */
  public XPoint[] timesOddCofactor(XPoint p, XPoint q) {
    start(p, q);
    append(fp.prime.c, Integer.SIZE - Integer.numberOfLeadingZeros(fp.prime.c));
    return new XPoint[] {point(0), point(1)};
  }

  /** Appends public bits to both scalars: k becomes k * 2^count + bits. */
  public void append(int bits, int count) {
    for (int i = count - 1; i >= 0; i--) {
      int both = i < Integer.SIZE ? -((bits >>> i) & 1) : 0;
      if (both == 0) {
        step();
      } else {
        r.swapPairs(both);
        step();
        r.swapPairs(both);
      }
    }
  }

  /** Appends the lowest bits of secret scalars: the first ladder's slots, then the second's. */
  public void appendSecret(int count, long[]... scalars) {
    secret = true;
    int swapped = 0;
    for (int i = count - 1; i >= 0; i--) {
      int bits = 0;
      for (int j = 0; j < scalars.length; j++) {
        bits |= (int) FixedWidth.bits(scalars[j], i, 1) << j;
      }
      r.swapPairs(swapped ^ bits);
      swapped = bits;
      step();
    }
    r.swapPairs(swapped);
  }

  /** (R, S) becomes ([2]R, R + S). */
  private void step() {
    t.mix(SUMS_AND_DIFFERENCES, r);
    t.multiply(u.mix(PARTNERS, t)).mix(SUMS_AND_DIFFERENCES);
    u.square(t);
    w.mix(LEFT, t, u).multiply(t.mix(RIGHT, t, k));
    r.mix(DOUBLE_AND_SUM, u, w);
  }

  /** Returns [k]P of ladder 0 or 1. */
  public XPoint point(int ladder) {
    return pointAt(4 * ladder);
  }

  /** Returns [k]P with [k + 1]P. */
  public XPoint.Signed signedPoint(int ladder) {
    return new XPoint.Signed(point(ladder), pointAt(4 * ladder + 2));
  }

  private XPoint pointAt(int lane) {
    return secret
        ? new XPoint(fp.secretLane(r, lane), fp.secretLane(r, lane + 1))
        : new XPoint(fp.publicLane(r, lane), fp.publicLane(r, lane + 1));
  }
}
