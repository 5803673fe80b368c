package org.isolane.lea.internal.kernel;

import static jdk.incubator.vector.ByteVector.fromArray;
import static jdk.incubator.vector.VectorOperators.XOR;
import static org.isolane.lea.internal.kernel.IntLanes.B;
import static org.isolane.lea.internal.kernel.IntLanes.BYTES;

import jdk.incubator.vector.ByteVector;
import org.isolane.internal.NotInlined;
import org.isolane.internal.dispatch.Turns;

/**
 * The sums of {@link GhashFold}; LeafGenerator writes its products. A row is one register, and
 * sizes are in bytes.
 */
final class FoldRows {
  static final int ROW = BYTES.length();

  private FoldRows() {}

  /** Writes the sum of two halves that lie side by side. */
  @NotInlined
  static void addHalves(byte[] rows, int from, int half, int to) {
    if (Turns.isEmpty(half)) {
      for (Turns turns = new Turns(); turns.next(); ) {}
      return;
    }
    for (int i = 0; i < half; i += ROW) {
      ByteVector second = B.cast(fromArray(BYTES, rows, from + half + i));
      B.cast(B.cast(fromArray(BYTES, rows, from + i)).lanewise(XOR, second))
          .intoArray(rows, to + i);
    }
  }

  /** Karatsuba's last step, on the two outer products, side by side, and the middle one. */
  @NotInlined
  static void recombine(byte[] sums, int outer, int middle, int half) {
    if (Turns.isEmpty(half)) {
      for (Turns turns = new Turns(); turns.next(); ) {}
      return;
    }
    for (int i = 0; i != half; i += ROW) {
      ByteVector x0 = B.cast(fromArray(BYTES, sums, outer + i));
      ByteVector x1 = B.cast(fromArray(BYTES, sums, outer + half + i));
      ByteVector x2 = B.cast(fromArray(BYTES, sums, outer + 2 * half + i));
      ByteVector x3 = B.cast(fromArray(BYTES, sums, outer + 3 * half + i));
      ByteVector m0 = B.cast(fromArray(BYTES, sums, middle + i));
      ByteVector m1 = B.cast(fromArray(BYTES, sums, middle + half + i));
      ByteVector both = B.cast(x1.lanewise(XOR, x2));
      B.cast(both.lanewise(XOR, x0.lanewise(XOR, m0))).intoArray(sums, outer + half + i);
      B.cast(both.lanewise(XOR, x3.lanewise(XOR, m1))).intoArray(sums, outer + 2 * half + i);
    }
  }
}
