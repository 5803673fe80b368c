package org.isolane.bigint.internal.kernel;

import static jdk.incubator.vector.DoubleVector.broadcast;
import static jdk.incubator.vector.DoubleVector.fromArray;
import static org.isolane.bigint.internal.kernel.DoubleLanes.D;
import static org.isolane.bigint.internal.kernel.DoubleLanes.LANES;
import static org.isolane.bigint.internal.kernel.DoubleLanes.S;

import java.util.Arrays;
import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.VectorShuffle;

/**
 * The loops of a Montgomery product, one limb in each lane. {@link LimbFormat} has the formula for
 * a limb product and the bounds. Every branch and address here depends on lengths only.
 */
final class MontgomeryLanes {
  /** Operands have this many zeros on both sides, so that a window may hang over their ends. */
  static final int PAD = 2 * LANES;

  /** Limbs that are summed at once. With more, AVX2 runs out of registers. */
  static final int STRIP = 3 * LANES;

  private static final VectorShuffle<Double> ROTATE_UP =
      VectorShuffle.fromOp(S, i -> (i + LANES - 1) % LANES);
  private static final VectorShuffle<Double> ZIP_HALVES =
      VectorShuffle.fromOp(S, i -> i / 2 + i % 2 * (LANES / 2));

  // Weights of 0 and 1 pick lanes. Masks would, too, but JDK 17 rebuilds them for each use.
  private static final DoubleVector FIRST = ones(0, 1);
  private static final DoubleVector REST = ones(1, LANES);
  private static final DoubleVector LOWER = ones(0, LANES / 2);
  private static final DoubleVector UPPER = ones(LANES / 2, LANES);

  private MontgomeryLanes() {}

  private static DoubleVector ones(int from, int to) {
    double[] lanes = new double[LANES];
    Arrays.fill(lanes, from, to, 1);
    return fromArray(S, lanes, 0);
  }

  /**
   * Multiplies vertically and crosswise. Lane i sums column 2i, the products a[i-k] * b[i+k], and
   * column 2i+1, the products a[i-k] * b[i+k+1]. Both factors are plain windows, and each serves
   * two products. A square takes k from 0 only, halves the vertical product, and doubles the sums.
   *
   * @param unit 2^-w
   * @param even receives limb 2i of the product at i
   * @param odd receives limb 2i+1 at i
   */
  static void columns(
      double[] a, double[] b, int limbs, double bias, double unit, double[] even, double[] odd) {
    int crosswise = a == b ? 0 : -1;
    DoubleVector times = D.cast(broadcast(S, 2 + crosswise));
    DoubleVector weight = D.cast(broadcast(S, 0.5 - 0.5 * crosswise));
    DoubleVector start = D.cast(broadcast(S, bias));
    DoubleVector up = D.cast(broadcast(S, unit));
    DoubleVector lastHigh = DoubleVector.zero(S);
    DoubleVector lastOver = lastHigh;
    for (int i = 0; i < limbs; i += LANES) {
      int reach = Math.min(i + LANES, limbs - 1 - i);
      int k = -reach & crosswise;
      // Each column has two chains, to hide the FMA's latency. Their opposite biases cancel.
      DoubleVector x = D.cast(fromArray(S, a, PAD + i - k));
      DoubleVector y = D.cast(fromArray(S, b, PAD + i + k)).mul(weight);
      DoubleVector even0 = x.fma(y, start);
      DoubleVector evenLow = x.fma(y, start.sub(even0));
      DoubleVector even1 = broadcast(S, -bias);
      DoubleVector odd0 = start;
      DoubleVector odd1 = even1;
      DoubleVector oddLow = DoubleVector.zero(S);
      do {
        int down = PAD + i - k;
        int across = PAD + i + k;
        x = D.cast(fromArray(S, a, down));
        y = D.cast(fromArray(S, b, across + 1));
        DoubleVector o0 = D.cast(x.fma(y, odd0));
        oddLow = D.cast(oddLow).add(x.fma(y, D.cast(odd0).sub(o0)));
        x = D.cast(fromArray(S, a, down - 1));
        DoubleVector e0 = D.cast(x.fma(y, even0));
        evenLow = D.cast(evenLow).add(x.fma(y, D.cast(even0).sub(e0)));
        y = D.cast(fromArray(S, b, across + 2));
        DoubleVector o1 = D.cast(x.fma(y, odd1));
        oddLow = D.cast(oddLow).add(x.fma(y, D.cast(odd1).sub(o1)));
        x = D.cast(fromArray(S, a, down - 2));
        DoubleVector e1 = D.cast(x.fma(y, even1));
        evenLow = D.cast(evenLow).add(x.fma(y, D.cast(even1).sub(e1)));
        y = D.cast(fromArray(S, b, across + 3));
        odd0 = x.fma(y, o0);
        oddLow = D.cast(oddLow).add(x.fma(y, o0.sub(odd0)));
        x = D.cast(fromArray(S, a, down - 3));
        even0 = x.fma(y, e0);
        evenLow = D.cast(evenLow).add(x.fma(y, e0.sub(even0)));
        y = D.cast(fromArray(S, b, across + 4));
        odd1 = x.fma(y, o1);
        oddLow = D.cast(oddLow).add(x.fma(y, o1.sub(odd1)));
        x = D.cast(fromArray(S, a, down - 4));
        even1 = x.fma(y, e1);
        evenLow = D.cast(evenLow).add(x.fma(y, e1.sub(even1)));
        k = (short) (k + 4); // Not a counted loop, whose set-up costs C2 more than these few turns.
      } while (k < reach);

      // An even column carries into its own lane of the odd ones, and an odd one into the next.
      DoubleVector high = D.cast(D.cast(D.cast(odd0).add(odd1)).mul(up)).rearrange(ROTATE_UP);
      x = D.cast(D.cast(FIRST.fma(lastHigh, REST.fma(high, evenLow))).mul(times));
      y = D.cast(D.cast(D.cast(D.cast(even0).add(even1)).fma(up, oddLow)).mul(times));
      DoubleVector evenOver = D.cast(D.cast(x.add(start)).sub(start));
      DoubleVector oddOver = D.cast(D.cast(y.add(start)).sub(start));
      DoubleVector over = D.cast(oddOver.mul(up)).rearrange(ROTATE_UP);
      D.cast(FIRST.fma(lastOver, REST.fma(over, x.sub(evenOver)))).intoArray(even, i);
      D.cast(evenOver.fma(up, y.sub(oddOver))).intoArray(odd, i);
      lastHigh = high;
      lastOver = over;
    }
  }

  /**
   * Divides a product by R modulo m: its high half, plus each low limb times its row of the table.
   * No quotient digit has to wait for another.
   *
   * @param table for each strip, that part of every row
   */
  static void fold(
      double[] even,
      double[] odd,
      double[] table,
      int rows,
      double bias,
      double unit,
      double[] out) {
    int pairs = rows >> 1;
    DoubleVector start = D.cast(broadcast(S, bias));
    DoubleVector up = D.cast(broadcast(S, unit));
    DoubleVector lastHigh = DoubleVector.zero(S);
    DoubleVector lastOver = lastHigh;
    for (int c = 0; c < rows; c = (short) (c + STRIP)) {
      DoubleVector h0 = start;
      DoubleVector h1 = start;
      DoubleVector h2 = start;
      DoubleVector l0 = DoubleVector.zero(S);
      DoubleVector l1 = l0;
      DoubleVector l2 = l0;
      for (int i = 0; i < pairs; i++) {
        int at = c * rows + i * 2 * STRIP;
        DoubleVector x = D.cast(broadcast(S, even[i]));
        DoubleVector y = D.cast(fromArray(S, table, at));
        DoubleVector t0 = D.cast(x.fma(y, h0));
        l0 = D.cast(l0).add(x.fma(y, D.cast(h0).sub(t0)));
        y = D.cast(fromArray(S, table, at + LANES));
        DoubleVector t1 = D.cast(x.fma(y, h1));
        l1 = D.cast(l1).add(x.fma(y, D.cast(h1).sub(t1)));
        y = D.cast(fromArray(S, table, at + 2 * LANES));
        DoubleVector t2 = D.cast(x.fma(y, h2));
        l2 = D.cast(l2).add(x.fma(y, D.cast(h2).sub(t2)));
        x = D.cast(broadcast(S, odd[i]));
        y = D.cast(fromArray(S, table, at + 3 * LANES));
        h0 = x.fma(y, t0);
        l0 = D.cast(l0).add(x.fma(y, t0.sub(h0)));
        y = D.cast(fromArray(S, table, at + 4 * LANES));
        h1 = x.fma(y, t1);
        l1 = D.cast(l1).add(x.fma(y, t1.sub(h1)));
        y = D.cast(fromArray(S, table, at + 5 * LANES));
        h2 = x.fma(y, t2);
        l2 = D.cast(l2).add(x.fma(y, t2.sub(h2)));
      }
      int half = pairs + (c >> 1);
      DoubleVector x;
      DoubleVector high;
      DoubleVector over;
      DoubleVector moved;
      x =
          D.cast(
              LOWER.fma(
                  fromArray(S, even, half + 0 * LANES / 2),
                  UPPER.mul(fromArray(S, odd, half + -1 * LANES / 2))));
      high = D.cast(D.cast(D.cast(h0).sub(start)).mul(up)).rearrange(ROTATE_UP);
      x = D.cast(FIRST.fma(lastHigh, REST.fma(high, D.cast(l0).add(x.rearrange(ZIP_HALVES)))));
      over = D.cast(D.cast(x.add(start)).sub(start));
      moved = D.cast(over.mul(up)).rearrange(ROTATE_UP);
      D.cast(FIRST.fma(lastOver, REST.fma(moved, x.sub(over)))).intoArray(out, PAD + c + 0 * LANES);
      lastHigh = high;
      lastOver = moved;
      x =
          D.cast(
              LOWER.fma(
                  fromArray(S, even, half + 1 * LANES / 2),
                  UPPER.mul(fromArray(S, odd, half + 0 * LANES / 2))));
      high = D.cast(D.cast(D.cast(h1).sub(start)).mul(up)).rearrange(ROTATE_UP);
      x = D.cast(FIRST.fma(lastHigh, REST.fma(high, D.cast(l1).add(x.rearrange(ZIP_HALVES)))));
      over = D.cast(D.cast(x.add(start)).sub(start));
      moved = D.cast(over.mul(up)).rearrange(ROTATE_UP);
      D.cast(FIRST.fma(lastOver, REST.fma(moved, x.sub(over)))).intoArray(out, PAD + c + 1 * LANES);
      lastHigh = high;
      lastOver = moved;
      x =
          D.cast(
              LOWER.fma(
                  fromArray(S, even, half + 2 * LANES / 2),
                  UPPER.mul(fromArray(S, odd, half + 1 * LANES / 2))));
      high = D.cast(D.cast(D.cast(h2).sub(start)).mul(up)).rearrange(ROTATE_UP);
      x = D.cast(FIRST.fma(lastHigh, REST.fma(high, D.cast(l2).add(x.rearrange(ZIP_HALVES)))));
      over = D.cast(D.cast(x.add(start)).sub(start));
      moved = D.cast(over.mul(up)).rearrange(ROTATE_UP);
      D.cast(FIRST.fma(lastOver, REST.fma(moved, x.sub(over)))).intoArray(out, PAD + c + 2 * LANES);
      lastHigh = high;
      lastOver = moved;
    }
  }

  /** Sets out to the sum of all entries, each times its weight of 0 or 1. */
  static void select(double[] table, int size, double[] weights, int entries, double[] out) {
    for (int c = 0; c < size; c += STRIP) {
      DoubleVector s0 = DoubleVector.zero(S);
      DoubleVector s1 = s0;
      DoubleVector s2 = s0;
      for (int entry = 0; entry < entries; entry++) {
        int at = c * entries + entry * STRIP;
        DoubleVector weight = D.cast(broadcast(S, weights[entry]));
        s0 = weight.fma(fromArray(S, table, at), s0);
        s1 = weight.fma(fromArray(S, table, at + LANES), s1);
        s2 = weight.fma(fromArray(S, table, at + 2 * LANES), s2);
      }
      D.cast(s0).intoArray(out, PAD + c);
      D.cast(s1).intoArray(out, PAD + c + LANES);
      D.cast(s2).intoArray(out, PAD + c + 2 * LANES);
    }
  }
}
