package org.isolane.isogeny.internal;

import java.util.Arrays;
import org.isolane.bigint.internal.words.Limbs;
import org.isolane.internal.ConstantTime;
import org.isolane.isogeny.internal.kernel.Field;
import org.isolane.isogeny.internal.kernel.Mix;
import org.isolane.isogeny.internal.kernel.Pack;

/**
 * A Montgomery curve over Fp2, written as y^2 - x^2 = 1 + d x^2 y^2 with d = (2 - A) / (2 + A). A
 * pack holds a pair of points, each as a quad (X, Y, Z, T) with XY = ZT. Unlike a ladder's, such a
 * point keeps its sign, and a double or a sum is only two layers of products.
 *
 * <p>Every double is right. A sum is (0, 0, 0, 0), which fails every check, if its terms differ by
 * one of the four points with Z = 0. Those have order 2 or 4.
 */
public final class Edwards {
  /** The bits of a digit, which lies from -8 to 8. */
  private static final int WINDOW = 4;

  private static final int LARGEST = 1 << (WINDOW - 1);

  // Either result is x = E / G and y = K / J, from a quad (E, G, J, K).
  private static final Mix PARTNERS = Mix.inBothQuads("s", "s2 s3 s1 s0");

  // A double has E = 2XY, G = Y^2 - X^2, J = 2Z^2 - G and K = Y^2 + X^2.
  private static final Mix TO_SQUARE = Mix.inBothQuads("r", "r0 r1 r2 r0+r1");
  private static final Mix SQUARES = Mix.inBothQuads("s", "s3 s1-s0 s2+s2 s1+s0");
  private static final Mix OF_DOUBLE = Mix.inBothQuads("s", "s0-s3 s1 s2-s1 s3");

  // The next double needs no T. Where each lane costs, six hold X, Y and Z of both points.
  private static final Mix SHORT_LEFT = Mix.of("s", "s0-s3 s1 s2-s1 s4-s7 s5 s6-s5");
  private static final Mix SHORT_RIGHT = Mix.of("ls", "l2 s3 l1 l5 s7 l4");
  private static final Mix SHORT_TO_SQUARE = Mix.of("r", "r0 r1 r2 r0+r1 r3 r4 r5 r3+r4");

  // A sum multiplies these of both terms, and a table holds them times (1, 1, 2, 2d).
  private static final Mix TERM = Mix.inBothQuads("r", "r1-r0 r1+r0 r2 r3");
  private static final Mix OF_SUM = Mix.inBothQuads("s", "s1-s0 s2+s3 s2-s3 s1+s0");
  private static final Mix NEGATED_TERM = Mix.inBothQuads("to", "t1 t0 t2 o0-t3");
  private static final Mix CROSSED = Mix.of("t", "t4 t5 t6 t7 t0 t1 t2 t3");

  /** (1, 1, 2, 2d) times 2 + A. */
  final Pack scale;

  final Fp fp;
  final Field field;

  private final Element curve;
  private final Pack s;
  private final Pack t;
  private final Pack left;
  private final Pack right;
  private long failed;

  public Edwards(Fp fp, Field field, Element curve) {
    this.fp = fp;
    this.field = field;
    this.curve = curve;
    Element below = fp.of(2).plus(curve);
    scale = Fp.loadTwice(field.pack(8), below, below, below.twice(), fp.of(2).minus(curve).twice());
    s = field.pack(8);
    t = field.pack(8);
    left = field.pack(6);
    right = field.pack(6);
  }

  /** The coefficient A. */
  public Element curve() {
    return curve;
  }

  /**
   * Returns P and Q, with either common sign. The point (u, v) has y = (u - 1) / (u + 1), and x = u
   * / v times a root of k = -2 - A.
   */
  public Pack lift(TorsionBasis basis) {
    int mark = fp.mark();
    XPoint p = basis.p();
    XPoint q = basis.q();
    Element k = curve.plus(fp.of(2)).negated();
    Element root = Fp2.sqrt(p.ySquared(curve).times(k));
    XPoint ratio = basis.ordinateRatio(curve);
    Element[] lanes = new Element[8];
    lift(p, k, k, root, lanes, 0);
    lift(q, k, k.times(ratio.z()), root.times(ratio.x()), lanes, 4);
    Pack pair = Fp.load(field.pack(8), lanes);
    fp.keep(mark);
    return pair;
  }

  /** For the point (U : V), x is UV times a fraction, whose square is checked. */
  private void lift(
      XPoint point, Element k, Element above, Element below, Element[] lanes, int at) {
    failed |=
        ~above.squared().times(point.ySquared(curve)).minus(below.squared().times(k)).zeroBit();
    Element x = point.x().times(point.z()).times(above);
    Element y = point.x().minus(point.z());
    Element z = point.x().plus(point.z());
    lanes[at] = x.times(z);
    lanes[at + 1] = y.times(below);
    lanes[at + 2] = z.times(below);
    lanes[at + 3] = x.times(y);
  }

  /** Its lowest bit is 1 if a point that was lifted is not on the curve, else 0. */
  public long failedBit() {
    return failed;
  }

  /** Returns the first or the second point on the Montgomery curve. */
  public XPoint point(Pack pair, int quad) {
    Element y = fp.secretLane(pair, 4 * quad + 1);
    Element z = fp.secretLane(pair, 4 * quad + 2);
    return new XPoint(z.plus(y), z.minus(y));
  }

  /** Returns the words from which a pack can load a public pair again. */
  public static long[][] words(Pack pair) {
    long[][] words = new long[Pack.MAX_LANES][];
    Arrays.setAll(words, pair::words);
    return words;
  }

  /** Multiplies both points by 2^times, in place. */
  public Pack doubled(Pack pair, int times) {
    boolean isShort = field.width() == 1;
    for (int i = 0; i < times; i++) {
      (isShort && i > 0 ? s.mix(SHORT_TO_SQUARE, left) : s.mix(TO_SQUARE, pair))
          .square()
          .mix(SQUARES);
      if (isShort && i + 1 < times) {
        left.mix(SHORT_LEFT, s).multiply(right.mix(SHORT_RIGHT, left, s));
      } else {
        pair.mix(PARTNERS, s.mix(OF_DOUBLE)).multiply(s);
      }
    }
    return pair;
  }

  private void add(Pack pair, Pack term) {
    s.mix(TERM, pair).multiply(term).mix(OF_SUM);
    pair.mix(PARTNERS, s).multiply(s);
  }

  /** How many doublings lie between the pairs of {@link #combine}, if it gets so many. */
  public static int spacing(int bits, int pairs) {
    return WINDOW * (bits / WINDOW / pairs + 1);
  }

  /**
   * Returns (aP + cQ, bP + dQ). Each digit reads all of its table.
   *
   * @param matrix the secrets a, b, c and d, below 2^bits, for each slot
   * @param pairs (P, Q), and any multiples of it that are known, at their {@link #spacing}
   */
  public Pack combine(long[][][] matrix, int bits, Pack... pairs) {
    Element zero = fp.of(0);
    Element one = fp.of(1);
    Pack sum = field.pack(8);
    int mark = field.mark();
    Pack identity = Fp.loadTwice(field.pack(8), zero, one, one, zero);
    Pack[][] tables = new Pack[pairs.length][];
    Arrays.setAll(tables, i -> table(pairs[i], sum.set(identity)));
    sum.set(identity);
    int digits = spacing(bits, pairs.length) / WINDOW;
    for (int i = digits - 1; i >= 0; i--) {
      for (int j = 0; j < pairs.length && WINDOW * (j * digits + i) <= bits; j++) {
        add(sum, term(tables[j], identity, matrix, 0, j * digits + i));
        add(sum, term(tables[j], identity, matrix, 1, j * digits + i).mix(CROSSED));
      }
      doubled(sum, i > 0 ? WINDOW : 0);
    }
    field.recycle(mark);
    return sum;
  }

  /** The sum starts at the identity. */
  private Pack[] table(Pack pair, Pack sum) {
    Pack[] table = new Pack[LARGEST + 1];
    for (int i = 0; i <= LARGEST; i++) {
      if (i == 1) {
        sum.set(pair);
      } else if (i > 1) {
        add(sum, table[1]);
      }
      table[i] = field.pack(8).mix(TERM, sum).multiply(scale);
    }
    return table;
  }

  /** Multiplies (P, Q) by a digit of (a, d) if the column is 0, or of (b, c) if it is 1. */
  private Pack term(Pack[] table, Pack identity, long[][][] matrix, int column, int position) {
    int negative = 0;
    long sizes = 0;
    for (int i = 0; i < 2 * fp.slots; i++) {
      long[] scalar = matrix[i % fp.slots][i < fp.slots ? column : 3 - column];
      long digit = Limbs.signedLimb(scalar, WINDOW, position);
      long sign = digit >> 63;
      negative |= (int) (sign & 1) << i;
      sizes |= ((digit ^ sign) - sign) << (WINDOW * i);
    }
    t.set(table[0]);
    for (int size = 1; size <= LARGEST; size++) {
      int chosen = 0;
      for (int i = 0; i < 2 * fp.slots; i++) {
        chosen |= (int) (ConstantTime.equalMask(size, (sizes >>> (WINDOW * i)) & 15) & 1) << i;
      }
      t.replaceIf(chosen, table[size]);
    }
    return t.replaceIf(negative, s.mix(NEGATED_TERM, t, identity));
  }
}
