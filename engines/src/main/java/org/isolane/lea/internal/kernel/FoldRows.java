package org.isolane.lea.internal.kernel;

import static jdk.incubator.vector.ByteVector.broadcast;
import static jdk.incubator.vector.ByteVector.fromArray;
import static jdk.incubator.vector.VectorOperators.AND;
import static jdk.incubator.vector.VectorOperators.XOR;
import static org.isolane.lea.internal.kernel.IntLanes.B;
import static org.isolane.lea.internal.kernel.IntLanes.BYTES;

import jdk.incubator.vector.ByteVector;
import org.isolane.internal.dispatch.Turns;

/** The vector code of {@link GhashFold}. A row is one register, and sizes are in bytes. */
final class FoldRows {
  static final int ROW = BYTES.length();

  private FoldRows() {}

  /** Writes the sum of two halves that lie side by side. */
  static void addHalves(byte[] rows, int from, int half, int to) {
    if (Turns.isEmpty(half)) {
      for (Turns turns = new Turns(); turns.next(); ) {}
      return;
    }
    for (int i = 0; i < half; i += ROW) {
      ByteVector second = B.cast(fromArray(BYTES, rows, from + half + i));
      B.cast(B.cast(fromArray(BYTES, rows, from + i)).lanewise(XOR, second)).intoArray(rows, to + i);
    }
  }

  /** Karatsuba's last step, on the two outer products, side by side, and the middle one. */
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

  /**
   * Multiplies four rows of each chunk by its four masks, and writes the sum of the products as
   * eight rows. Each row is the sum of two, because a store costs more than a second load.
   */
  static void leaf(
      byte[] rows, int first, int second, byte[] masks, int at, int chunks, byte[] sums, int to) {
    if (Turns.isEmpty(chunks)) {
      for (Turns turns = new Turns(); turns.next(); ) {}
      return;
    }
    ByteVector zero = B.cast(ByteVector.zero(BYTES));
    ByteVector c0 = zero;
    ByteVector c1 = zero;
    ByteVector c2 = zero;
    ByteVector c3 = zero;
    ByteVector c4 = zero;
    ByteVector c5 = zero;
    ByteVector c6 = zero;
    for (int k = 0; k < 4 * chunks; k += 4) {
      int i = k * ROW;
      ByteVector a0 = B.cast(fromArray(BYTES, rows, first + i));
      a0 = B.cast(a0.lanewise(XOR, B.cast(fromArray(BYTES, rows, second + i))));
      ByteVector a1 = B.cast(fromArray(BYTES, rows, first + i + ROW));
      a1 = B.cast(a1.lanewise(XOR, B.cast(fromArray(BYTES, rows, second + i + ROW))));
      ByteVector a2 = B.cast(fromArray(BYTES, rows, first + i + 2 * ROW));
      a2 = B.cast(a2.lanewise(XOR, B.cast(fromArray(BYTES, rows, second + i + 2 * ROW))));
      ByteVector a3 = B.cast(fromArray(BYTES, rows, first + i + 3 * ROW));
      a3 = B.cast(a3.lanewise(XOR, B.cast(fromArray(BYTES, rows, second + i + 3 * ROW))));
      ByteVector mask = B.cast(broadcast(BYTES, masks[at + k]));
      c0 = B.cast(c0).lanewise(XOR, a0.lanewise(AND, mask));
      c1 = B.cast(c1).lanewise(XOR, a1.lanewise(AND, mask));
      c2 = B.cast(c2).lanewise(XOR, a2.lanewise(AND, mask));
      c3 = B.cast(c3).lanewise(XOR, a3.lanewise(AND, mask));
      mask = B.cast(broadcast(BYTES, masks[at + k + 1]));
      c1 = B.cast(c1).lanewise(XOR, a0.lanewise(AND, mask));
      c2 = B.cast(c2).lanewise(XOR, a1.lanewise(AND, mask));
      c3 = B.cast(c3).lanewise(XOR, a2.lanewise(AND, mask));
      c4 = B.cast(c4).lanewise(XOR, a3.lanewise(AND, mask));
      mask = B.cast(broadcast(BYTES, masks[at + k + 2]));
      c2 = B.cast(c2).lanewise(XOR, a0.lanewise(AND, mask));
      c3 = B.cast(c3).lanewise(XOR, a1.lanewise(AND, mask));
      c4 = B.cast(c4).lanewise(XOR, a2.lanewise(AND, mask));
      c5 = B.cast(c5).lanewise(XOR, a3.lanewise(AND, mask));
      mask = B.cast(broadcast(BYTES, masks[at + k + 3]));
      c3 = B.cast(c3).lanewise(XOR, a0.lanewise(AND, mask));
      c4 = B.cast(c4).lanewise(XOR, a1.lanewise(AND, mask));
      c5 = B.cast(c5).lanewise(XOR, a2.lanewise(AND, mask));
      c6 = B.cast(c6).lanewise(XOR, a3.lanewise(AND, mask));
    }
    B.cast(c0).intoArray(sums, to);
    B.cast(c1).intoArray(sums, to + ROW);
    B.cast(c2).intoArray(sums, to + 2 * ROW);
    B.cast(c3).intoArray(sums, to + 3 * ROW);
    B.cast(c4).intoArray(sums, to + 4 * ROW);
    B.cast(c5).intoArray(sums, to + 5 * ROW);
    B.cast(c6).intoArray(sums, to + 6 * ROW);
    zero.intoArray(sums, to + 7 * ROW);
  }
}
