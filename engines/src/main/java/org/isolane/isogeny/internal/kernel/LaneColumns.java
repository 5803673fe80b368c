package org.isolane.isogeny.internal.kernel;

import static jdk.incubator.vector.DoubleVector.fromArray;
import static org.isolane.bigint.internal.words.kernel.DoubleLanes.D;
import static org.isolane.bigint.internal.words.kernel.DoubleLanes.LANES;
import static org.isolane.bigint.internal.words.kernel.DoubleLanes.S;
import static org.isolane.isogeny.internal.kernel.LaneFormat.BIAS;
import static org.isolane.isogeny.internal.kernel.LaneFormat.TOP;
import static org.isolane.isogeny.internal.kernel.LaneFormat.UNIT;
import static org.isolane.isogeny.internal.kernel.LaneFormat.ZERO;

import jdk.incubator.vector.DoubleVector;
import org.isolane.internal.NotInlined;
import org.isolane.internal.dispatch.Turns;

/**
 * The linear passes of a product of slices. Adding and subtracting the bias rounds to a multiple of
 * B. That part moves up one place and no further, so no limb waits for another.
 */
final class LaneColumns {
  private LaneColumns() {}

  /** Sets r to the low half of a minus the high half. */
  @NotInlined
  static void subtractHalves(double[] a, int at, int half, double[] r) {
    if (Turns.isEmpty(r.length)) {
      for (Turns turns = new Turns(); turns.next(); ) {}
      return;
    }
    for (int i = 0; i < half; i += LANES) {
      DoubleVector high = D.cast(fromArray(S, a, at + half + i));
      D.cast(D.cast(fromArray(S, a, at + i)).sub(high)).intoArray(r, i);
    }
  }

  /** The columns hold a low and a high product. Adds low + high - middle, half way up. */
  @NotInlined
  static void addMiddle(double[] columns, int at, int half, double[] middle) {
    if (Turns.isEmpty(columns.length)) {
      for (Turns turns = new Turns(); turns.next(); ) {}
      return;
    }
    for (int i = 0; i < half; i += LANES) {
      DoubleVector first = D.cast(fromArray(S, columns, at + i));
      DoubleVector second = D.cast(fromArray(S, columns, at + half + i));
      DoubleVector third = D.cast(fromArray(S, columns, at + 2 * half + i));
      DoubleVector fourth = D.cast(fromArray(S, columns, at + 3 * half + i));
      DoubleVector lower = D.cast(fromArray(S, middle, i));
      DoubleVector upper = D.cast(fromArray(S, middle, half + i));
      DoubleVector shared = D.cast(second.add(third));
      D.cast(D.cast(first.add(shared)).sub(lower)).intoArray(columns, at + half + i);
      D.cast(D.cast(fourth.add(shared)).sub(upper)).intoArray(columns, at + 2 * half + i);
    }
  }

  /** Turns columns into limbs. The last one keeps its excess. */
  static void carry(double[] x, int at, int length, double[] constants) {
    if (Turns.isEmpty(x.length)) {
      for (Turns turns = new Turns(); turns.next(); ) {}
      return;
    }
    DoubleVector bias = D.cast(fromArray(S, constants, BIAS));
    DoubleVector unit = D.cast(fromArray(S, constants, UNIT));
    DoubleVector over = D.cast(fromArray(S, constants, ZERO));
    int last = at + length - LANES;
    for (int i = at; i < last; i += LANES) {
      DoubleVector column = D.cast(fromArray(S, x, i));
      DoubleVector rounded = D.cast(D.cast(column.add(bias)).sub(bias));
      D.cast(D.cast(over).fma(unit, column.sub(rounded))).intoArray(x, i);
      over = rounded;
    }
    D.cast(D.cast(over).fma(unit, D.cast(fromArray(S, x, last)))).intoArray(x, last);
  }

  /**
   * Montgomery's reduction. Since p is -1 modulo B, each low column is its own quotient digit, and
   * only adds its multiple of the top of p + 1. This folds the digits that land among the low
   * columns, and carries the last low column, so that the quotient is at most about R/2.
   *
   * <p>JDK 17 boxes it where it is inlined.
   */
  @NotInlined
  static void foldLow(double[] columns, int size, int topAt, double[] constants) {
    if (Turns.isEmpty(columns.length)) {
      for (Turns turns = new Turns(); turns.next(); ) {}
      return;
    }
    DoubleVector bias = D.cast(fromArray(S, constants, BIAS));
    DoubleVector unit = D.cast(fromArray(S, constants, UNIT));
    DoubleVector top = D.cast(fromArray(S, constants, TOP));
    for (int i = topAt; i < size; i += LANES) {
      DoubleVector digit = D.cast(fromArray(S, columns, i - topAt));
      DoubleVector biased = D.cast(digit.fma(top, bias));
      DoubleVector low = D.cast(digit.fma(top, D.cast(bias.sub(biased))));
      DoubleVector column = D.cast(D.cast(fromArray(S, columns, i)).add(low));
      DoubleVector next = D.cast(fromArray(S, columns, i + LANES));
      DoubleVector rounded = D.cast(D.cast(column.add(bias)).sub(bias));
      DoubleVector high = D.cast(D.cast(biased.sub(bias)).add(rounded));
      D.cast(column.sub(rounded)).intoArray(columns, i);
      D.cast(high.fma(unit, next)).intoArray(columns, i + LANES);
    }
  }

  /** After {@link #foldLow}, folds the other digits into the high columns, and carries those. */
  static void foldHigh(double[] columns, int size, int topAt, double[] r, double[] constants) {
    if (Turns.isEmpty(columns.length)) {
      for (Turns turns = new Turns(); turns.next(); ) {}
      return;
    }
    DoubleVector bias = D.cast(fromArray(S, constants, BIAS));
    DoubleVector unit = D.cast(fromArray(S, constants, UNIT));
    DoubleVector top = D.cast(fromArray(S, constants, TOP));
    DoubleVector high = D.cast(fromArray(S, constants, ZERO));
    DoubleVector over = high;
    for (int i = 0; i < topAt; i += LANES) {
      DoubleVector digit = D.cast(fromArray(S, columns, size - topAt + i));
      DoubleVector biased = D.cast(digit.fma(top, bias));
      DoubleVector low = D.cast(digit.fma(top, bias.sub(biased)));
      DoubleVector column =
          D.cast(D.cast(D.cast(high).fma(unit, low)).add(D.cast(fromArray(S, columns, size + i))));
      high = D.cast(biased.sub(bias));
      DoubleVector rounded = D.cast(D.cast(column.add(bias)).sub(bias));
      D.cast(D.cast(over).fma(unit, column.sub(rounded))).intoArray(r, i);
      over = rounded;
    }
    DoubleVector rest = D.cast(D.cast(high).add(D.cast(over)));
    for (int i = topAt; i < size; i += LANES) {
      DoubleVector column = D.cast(D.cast(rest).fma(unit, D.cast(fromArray(S, columns, size + i))));
      rest = D.cast(D.cast(column.add(bias)).sub(bias));
      D.cast(column.sub(rest)).intoArray(r, i);
    }
  }
}
