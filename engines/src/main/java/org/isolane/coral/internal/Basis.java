package org.isolane.coral.internal;

import java.math.BigInteger;
import java.security.InvalidKeyException;
import java.util.ArrayList;
import java.util.List;
import org.isolane.isogeny.internal.Doublings;
import org.isolane.isogeny.internal.Element;
import org.isolane.isogeny.internal.Fp;
import org.isolane.isogeny.internal.Ladders;
import org.isolane.isogeny.internal.XPoint;
import org.isolane.isogeny.internal.kernel.Field;
import org.isolane.isogeny.internal.kernel.Prime;

/**
 * Step 1: P on the curve and Q on its twist, of order 2^(e + 1), and the multiples of them that
 * steps 3 and 4 need. All of it is public. That order exceeds the width of the Hasse interval and
 * divides p + 1, so finding it proves the curve supersingular.
 */
final class Basis {
  static final int P = 0;
  static final int Q = 1;

  /** Each try succeeds with a probability of at least 1/4. */
  private static final int TRIES = 512;

  final Element curve;
  final Ladders ladders;

  /** The slots whose curves are supersingular. */
  final long valid;

  private final XPoint[] points;
  private final int lowest;

  /** From [2^lowest] up, for P and then Q. */
  private final List<XPoint.Signed> multiples = new ArrayList<>();

  /** Takes a curve for each slot, and throws unless some are supersingular. */
  static Basis find(Fp fp, Field field, List<Curve> inputs, int e, int lowest)
      throws InvalidKeyException {
    Basis basis = new Basis(fp, field, inputs, e, lowest);
    if (basis.valid == 0) {
      throw inputs.get(0).invalid("the curve is not supersingular");
    }
    return basis;
  }

  private Basis(Fp fp, Field field, List<Curve> inputs, int e, int lowest)
      throws InvalidKeyException {
    Prime prime = inputs.get(0).set.prime();
    this.lowest = lowest;
    long[][] a = new long[fp.slots][];
    long[] m = new long[fp.slots];
    long[] t = new long[fp.slots];
    for (int slot = 0; slot < fp.slots; slot++) {
      Curve input = inputs.get(slot);
      m[slot] = onCurve(input);
      t[slot] = onTwist(input);
      a[slot] = prime.wordsOf(input.a);
    }
    curve = fp.of(a);
    XPoint p = new XPoint(curve.minus(fp.ofEach(i -> 2 * m[i])), fp.ofEach(i -> m[i] * m[i] - 1));
    XPoint q = new XPoint(fp.ofEach(i -> t[i] * t[i]), fp.of(1));
    ladders = new Ladders(fp, field, curve, 2);
    XPoint[] even = ladders.timesOddCofactor(p, q);
    points = Doublings.of(fp, field, prime.f - e - 2, even, curve);

    ladders.start(points[P], points[Q]);
    ladders.append(1, 1);
    ladders.append(0, lowest - 1);
    for (int i = lowest; i <= e + 1; i++) {
      ladders.append(0, 1);
      multiples.add(ladders.signedPoint(P));
      multiples.add(ladders.signedPoint(Q));
    }
    valid = hasOrderBit(P, e + 1) & hasOrderBit(Q, e + 1);
  }

  /**
   * A point has full order if x is a square and x - r is not, for both roots r of x^2 + Ax + 1.
   * Where that quadratic is n^2, x - r has the character of 2x + A + 2n. The line n = 1 + mx gives
   * such an x, and for it that character is the one of m^2 - 1. So no square root is needed.
   * Returns the m of x = (A - 2m) / (m^2 - 1).
   */
  private static long onCurve(Curve curve) throws InvalidKeyException {
    for (long m = 2; m < 2 + TRIES; m++) {
      BigInteger x = curve.a.subtract(BigInteger.valueOf(2 * m));
      BigInteger z = BigInteger.valueOf(m * m - 1);
      if (curve.character(z) < 0 && curve.character(x) < 0) {
        return m;
      }
    }
    throw curve.invalid("no basis was found on the curve");
  }

  /** A point of the twist has full order if x is a square. Returns its root. */
  private static long onTwist(Curve curve) throws InvalidKeyException {
    for (long t = 2; t < 2 + TRIES; t++) {
      BigInteger x = BigInteger.valueOf(t * t);
      if (curve.character(x.add(curve.a).multiply(x).add(BigInteger.ONE)) < 0) {
        return t;
      }
    }
    throw curve.invalid("no basis was found on the twist");
  }

  private long hasOrderBit(int which, int exponent) {
    return ~multiple(which, exponent - 1).point().z().zeroBit()
        & multiple(which, exponent).point().z().zeroBit();
  }

  XPoint point(int which) {
    return points[which];
  }

  /** Returns [2^exponent] of P or Q. */
  XPoint.Signed multiple(int which, int exponent) {
    return multiples.get(2 * (exponent - lowest) + which);
  }
}
