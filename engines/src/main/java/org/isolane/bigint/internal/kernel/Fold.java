package org.isolane.bigint.internal.kernel;

import static jdk.incubator.vector.DoubleVector.broadcast;
import static jdk.incubator.vector.DoubleVector.fromArray;
import static org.isolane.bigint.internal.kernel.DoubleLanes.D;
import static org.isolane.bigint.internal.kernel.DoubleLanes.LANES;
import static org.isolane.bigint.internal.kernel.DoubleLanes.S;
import static org.isolane.bigint.internal.kernel.Scratch.BIAS;
import static org.isolane.bigint.internal.kernel.Scratch.EVEN;
import static org.isolane.bigint.internal.kernel.Scratch.HIGH;
import static org.isolane.bigint.internal.kernel.Scratch.LOW;
import static org.isolane.bigint.internal.kernel.Scratch.ODD;

import jdk.incubator.vector.DoubleVector;

/**
 * Montgomery reduction of a product's low half: the sum of each limb times its row of a table. No
 * quotient digit has to wait for another. {@link LimbFormat} has the formula and its bounds.
 *
 * <p>A method sums one strip of columns from column c, and writes h and l of each vector in turn.
 * The table holds that strip of every row at c * rows. Four vectors are the most that the registers
 * of AVX2 hold, and with three they add up to any length from six.
 */
final class Fold {
  private Fold() {}

  static void threeVectors(double[] table, int rows, int c, double[] scratch) {
    DoubleVector start = D.cast(fromArray(S, scratch, BIAS));
    DoubleVector h0 = start;
    DoubleVector h1 = start;
    DoubleVector h2 = start;
    DoubleVector l0 = DoubleVector.zero(S);
    DoubleVector l1 = l0;
    DoubleVector l2 = l0;
    for (int i = 0; i < rows >> 1; i++) {
      int at = c * rows + i * 6 * LANES;
      DoubleVector x = D.cast(broadcast(S, scratch[EVEN + i]));
      DoubleVector y = D.cast(fromArray(S, table, at));
      DoubleVector t0 = D.cast(x.fma(y, h0));
      l0 = D.cast(l0).add(x.fma(y, D.cast(h0).sub(t0)));
      y = D.cast(fromArray(S, table, at + LANES));
      DoubleVector t1 = D.cast(x.fma(y, h1));
      l1 = D.cast(l1).add(x.fma(y, D.cast(h1).sub(t1)));
      y = D.cast(fromArray(S, table, at + 2 * LANES));
      DoubleVector t2 = D.cast(x.fma(y, h2));
      l2 = D.cast(l2).add(x.fma(y, D.cast(h2).sub(t2)));
      x = D.cast(broadcast(S, scratch[ODD + i]));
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
    D.cast(l2).intoArray(scratch, LOW + c + 2 * LANES);
    D.cast(D.cast(h2).sub(start)).intoArray(scratch, HIGH + c + 2 * LANES);
    D.cast(l1).intoArray(scratch, LOW + c + LANES);
    D.cast(D.cast(h1).sub(start)).intoArray(scratch, HIGH + c + LANES);
    D.cast(l0).intoArray(scratch, LOW + c);
    D.cast(D.cast(h0).sub(start)).intoArray(scratch, HIGH + c);
  }

  static void fourVectors(double[] table, int rows, int c, double[] scratch) {
    DoubleVector start = D.cast(fromArray(S, scratch, BIAS));
    DoubleVector h0 = start;
    DoubleVector h1 = start;
    DoubleVector h2 = start;
    DoubleVector h3 = start;
    DoubleVector l0 = DoubleVector.zero(S);
    DoubleVector l1 = l0;
    DoubleVector l2 = l0;
    DoubleVector l3 = l0;
    for (int i = 0; i < rows >> 1; i++) {
      int at = c * rows + i * 8 * LANES;
      DoubleVector x = D.cast(broadcast(S, scratch[EVEN + i]));
      DoubleVector y = D.cast(fromArray(S, table, at));
      DoubleVector t0 = D.cast(x.fma(y, h0));
      l0 = D.cast(l0).add(x.fma(y, D.cast(h0).sub(t0)));
      y = D.cast(fromArray(S, table, at + LANES));
      DoubleVector t1 = D.cast(x.fma(y, h1));
      l1 = D.cast(l1).add(x.fma(y, D.cast(h1).sub(t1)));
      y = D.cast(fromArray(S, table, at + 2 * LANES));
      DoubleVector t2 = D.cast(x.fma(y, h2));
      l2 = D.cast(l2).add(x.fma(y, D.cast(h2).sub(t2)));
      y = D.cast(fromArray(S, table, at + 3 * LANES));
      DoubleVector t3 = D.cast(x.fma(y, h3));
      l3 = D.cast(l3).add(x.fma(y, D.cast(h3).sub(t3)));
      x = D.cast(broadcast(S, scratch[ODD + i]));
      y = D.cast(fromArray(S, table, at + 4 * LANES));
      h0 = x.fma(y, t0);
      l0 = D.cast(l0).add(x.fma(y, t0.sub(h0)));
      y = D.cast(fromArray(S, table, at + 5 * LANES));
      h1 = x.fma(y, t1);
      l1 = D.cast(l1).add(x.fma(y, t1.sub(h1)));
      y = D.cast(fromArray(S, table, at + 6 * LANES));
      h2 = x.fma(y, t2);
      l2 = D.cast(l2).add(x.fma(y, t2.sub(h2)));
      y = D.cast(fromArray(S, table, at + 7 * LANES));
      h3 = x.fma(y, t3);
      l3 = D.cast(l3).add(x.fma(y, t3.sub(h3)));
    }
    D.cast(l3).intoArray(scratch, LOW + c + 3 * LANES);
    D.cast(D.cast(h3).sub(start)).intoArray(scratch, HIGH + c + 3 * LANES);
    D.cast(l2).intoArray(scratch, LOW + c + 2 * LANES);
    D.cast(D.cast(h2).sub(start)).intoArray(scratch, HIGH + c + 2 * LANES);
    D.cast(l1).intoArray(scratch, LOW + c + LANES);
    D.cast(D.cast(h1).sub(start)).intoArray(scratch, HIGH + c + LANES);
    D.cast(l0).intoArray(scratch, LOW + c);
    D.cast(D.cast(h0).sub(start)).intoArray(scratch, HIGH + c);
  }
}
