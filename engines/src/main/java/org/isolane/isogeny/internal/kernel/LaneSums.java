package org.isolane.isogeny.internal.kernel;

import static jdk.incubator.vector.DoubleVector.fromArray;
import static org.isolane.bigint.internal.words.kernel.DoubleLanes.D;
import static org.isolane.bigint.internal.words.kernel.DoubleLanes.LANES;
import static org.isolane.bigint.internal.words.kernel.DoubleLanes.S;
import static org.isolane.isogeny.internal.kernel.LaneFormat.BIAS;
import static org.isolane.isogeny.internal.kernel.LaneFormat.UNIT;
import static org.isolane.isogeny.internal.kernel.LaneFormat.ZERO;

import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.VectorShuffle;
import org.isolane.internal.dispatch.Turns;

/**
 * Sums across the lanes of slices. They carry as {@link LaneColumns} does, which costs less than
 * narrower limbs would. The last limb is far below B/2 at any weight, so nothing leaves it.
 */
final class LaneSums {
  private static final VectorShuffle<Double> NEIGHBOUR = VectorShuffle.fromOp(S, i -> i ^ 1);
  private static final VectorShuffle<Double> OTHER_PAIR = VectorShuffle.fromOp(S, i -> i ^ 2);
  private static final double[] ALTERNATING = {1, -1, 1, -1, 1, -1, 1, -1};
  private static final double[] PAIRED = {1, 1, -1, -1, 1, 1, -1, -1};

  private LaneSums() {}

  static void hadamard(double[] x, double[] constants) {
    if (Turns.isEmpty(x.length)) {
      for (Turns turns = new Turns(); turns.next(); ) {}
      return;
    }
    DoubleVector bias = D.cast(fromArray(S, constants, BIAS));
    DoubleVector unit = D.cast(fromArray(S, constants, UNIT));
    DoubleVector over = D.cast(fromArray(S, constants, ZERO));
    DoubleVector alternating = D.cast(fromArray(S, ALTERNATING, 0));
    DoubleVector paired = D.cast(fromArray(S, PAIRED, 0));
    for (int i = 0; i < x.length; i += LANES) {
      DoubleVector sum = D.cast(fromArray(S, x, i));
      sum = D.cast(sum.fma(alternating, sum.rearrange(NEIGHBOUR)));
      sum = D.cast(sum.fma(paired, sum.rearrange(OTHER_PAIR)));
      DoubleVector rounded = D.cast(D.cast(sum.add(bias)).sub(bias));
      D.cast(D.cast(over).fma(unit, sum.sub(rounded))).intoArray(x, i);
      over = rounded;
    }
  }

  /** Sets r to the gathered lanes of a and b, and does not carry. */
  static void move(double[] a, LaneMix.Gather fromA, double[] b, LaneMix.Gather fromB, double[] r) {
    if (Turns.isEmpty(r.length)) {
      for (Turns turns = new Turns(); turns.next(); ) {}
      return;
    }
    DoubleVector signsA = D.cast(fromArray(S, fromA.signs(), 0));
    DoubleVector signsB = D.cast(fromArray(S, fromB.signs(), 0));
    VectorShuffle<Double> lanesA = fromA.lanes();
    VectorShuffle<Double> lanesB = fromB.lanes();
    for (int i = 0; i < r.length; i += LANES) {
      DoubleVector sum = D.cast(D.cast(D.cast(fromArray(S, a, i)).rearrange(lanesA)).mul(signsA));
      D.cast(D.cast(D.cast(fromArray(S, b, i)).rearrange(lanesB)).fma(signsB, sum)).intoArray(r, i);
    }
  }

  /** Sets r to the gathered lanes of a and b, plus its old value times a constant. */
  static void gather(
      double[] a,
      LaneMix.Gather fromA,
      double[] b,
      LaneMix.Gather fromB,
      double[] r,
      int keep,
      double[] constants) {
    if (Turns.isEmpty(r.length)) {
      for (Turns turns = new Turns(); turns.next(); ) {}
      return;
    }
    DoubleVector bias = D.cast(fromArray(S, constants, BIAS));
    DoubleVector unit = D.cast(fromArray(S, constants, UNIT));
    DoubleVector over = D.cast(fromArray(S, constants, ZERO));
    DoubleVector kept = D.cast(fromArray(S, constants, keep));
    DoubleVector signsA = D.cast(fromArray(S, fromA.signs(), 0));
    DoubleVector signsB = D.cast(fromArray(S, fromB.signs(), 0));
    VectorShuffle<Double> lanesA = fromA.lanes();
    VectorShuffle<Double> lanesB = fromB.lanes();
    for (int i = 0; i < r.length; i += LANES) {
      DoubleVector sum = D.cast(D.cast(fromArray(S, r, i)).mul(kept));
      sum = D.cast(D.cast(D.cast(fromArray(S, a, i)).rearrange(lanesA)).fma(signsA, sum));
      sum = D.cast(D.cast(D.cast(fromArray(S, b, i)).rearrange(lanesB)).fma(signsB, sum));
      DoubleVector rounded = D.cast(D.cast(sum.add(bias)).sub(bias));
      D.cast(D.cast(over).fma(unit, sum.sub(rounded))).intoArray(r, i);
      over = rounded;
    }
  }

  /** Each lane's secret choice is 1, to take the other pair's value, or 0. */
  static void swapPairs(double[] x, double[] choices, int at) {
    if (Turns.isEmpty(x.length)) {
      for (Turns turns = new Turns(); turns.next(); ) {}
      return;
    }
    DoubleVector choice = D.cast(fromArray(S, choices, at));
    for (int i = 0; i < x.length; i += LANES) {
      DoubleVector limb = D.cast(fromArray(S, x, i));
      DoubleVector change = D.cast(D.cast(limb.rearrange(OTHER_PAIR)).sub(limb));
      D.cast(change.fma(choice, limb)).intoArray(x, i);
    }
  }

  /** Each lane's secret choice is 1, to take the value in y, or 0. */
  static void replace(double[] x, double[] y, double[] choices, int at) {
    if (Turns.isEmpty(x.length)) {
      for (Turns turns = new Turns(); turns.next(); ) {}
      return;
    }
    DoubleVector choice = D.cast(fromArray(S, choices, at));
    for (int i = 0; i < x.length; i += LANES) {
      DoubleVector limb = D.cast(fromArray(S, x, i));
      DoubleVector change = D.cast(D.cast(fromArray(S, y, i)).sub(limb));
      D.cast(change.fma(choice, limb)).intoArray(x, i);
    }
  }
}
