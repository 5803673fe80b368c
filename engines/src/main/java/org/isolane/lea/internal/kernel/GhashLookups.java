package org.isolane.lea.internal.kernel;

import static jdk.incubator.vector.IntVector.fromArray;
import static jdk.incubator.vector.VectorOperators.AND;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.XOR;
import static org.isolane.lea.internal.kernel.IntLanes.I;
import static org.isolane.lea.internal.kernel.IntLanes.LANES;
import static org.isolane.lea.internal.kernel.IntLanes.S;

import jdk.incubator.vector.IntVector;
import org.isolane.internal.dispatch.Turns;

/**
 * The products of {@link GhashLanes}, by windows of four bits on 16 lanes, or three on 8. One word
 * of all the products of a window fills a register, so a look-up is a permutation of lanes and has
 * no secret address. It reads only the low bits of its index, and so needs JDK 24.
 *
 * <p>The matrix of a product with M is a Toeplitz matrix followed by {@link #skew}. On the halves a
 * and b of a block, the former is (P Q; R P). That takes three products and not four: P(a + b) for
 * both halves of the result, (P + Q)b for the first, and (P + R)a for the second.
 */
final class GhashLookups {
  private static final int WINDOW_BITS = Integer.numberOfTrailingZeros(LANES);
  private static final int WINDOWS = (32 + WINDOW_BITS - 1) / WINDOW_BITS;
  private static final IntVector LOW_BYTE = IntVector.broadcast(S, 0xff);

  /** The table's entries for one window: a register for each word of the three products. */
  private static final int ROWS = 6 * LANES;

  private GhashLookups() {}

  /** Returns the table, given the four words of M times bit b of word w at 4 * (4 * b + w). */
  static int[] table(int[] bitProducts) {
    int[] table = new int[2 * WINDOWS * ROWS];
    for (int w = 0; w < 2; w++) {
      for (int bit = 0; bit < 32; bit++) {
        int row = (w * WINDOWS + bit / WINDOW_BITS) * ROWS;
        int value = 1 << (bit % WINDOW_BITS);
        for (int z = 0; z < 2; z++, row += 3 * LANES) {
          int p = toeplitz(bitProducts, 4 * bit + w, z);
          addBit(table, row, value, p);
          addBit(table, row + LANES, value, p ^ toeplitz(bitProducts, 4 * bit + w + 2, z));
          addBit(table, row + 2 * LANES, value, p ^ toeplitz(bitProducts, 4 * bit + w, z + 2));
        }
      }
    }
    return table;
  }

  private static int toeplitz(int[] bitProducts, int column, int z) {
    return bitProducts[4 * column + z] ^ (z == 0 ? skew(bitProducts[4 * column + 3]) : 0);
  }

  /** What x^7 + x^2 + x takes from the last byte to the first. To add it again undoes it. */
  private static int skew(int lastWord) {
    int last = lastWord >>> 24;
    return (last << 1 ^ last << 6 ^ last << 7) & 0xff;
  }

  private static void addBit(int[] table, int row, int value, int product) {
    for (int lower = 0; lower < value; lower++) {
      table[row + value + lower] = table[row + lower] ^ product;
    }
  }

  /** Sets each lane's sum to (sum ^ block) * M, for the group of blocks that starts at i. */
  static void multiply(int[] table, int[] sums, WordSlices x, int i) {
    if (Turns.isEmpty(table.length)) {
      for (Turns turns = new Turns(); turns.next(); ) {}
      return;
    }
    IntVector both0 = IntVector.zero(S);
    IntVector both1 = both0;
    IntVector z0 = both0;
    IntVector z1 = both0;
    IntVector z2 = both0;
    IntVector z3 = both0;
    for (int w = 0; w < 2; w++) {
      IntVector a = I.cast(fromArray(S, x.words[w], i));
      IntVector b = I.cast(fromArray(S, x.words[w + 2], i));
      a = I.cast(fromArray(S, sums, w * LANES)).lanewise(XOR, a);
      b = I.cast(fromArray(S, sums, (w + 2) * LANES)).lanewise(XOR, b);
      for (int t = w * WINDOWS * ROWS; t < (w + 1) * WINDOWS * ROWS; t += ROWS) {
        IntVector ofA = I.cast(a);
        IntVector ofB = I.cast(b);
        IntVector ofSum = I.cast(ofA.lanewise(XOR, ofB));
        both0 = I.cast(both0).lanewise(XOR, ofSum.selectFrom(I.cast(fromArray(S, table, t))));
        z0 = I.cast(z0).lanewise(XOR, ofB.selectFrom(I.cast(fromArray(S, table, t + LANES))));
        z2 = I.cast(z2).lanewise(XOR, ofA.selectFrom(I.cast(fromArray(S, table, t + 2 * LANES))));
        int u = t + 3 * LANES;
        both1 = I.cast(both1).lanewise(XOR, ofSum.selectFrom(I.cast(fromArray(S, table, u))));
        z1 = I.cast(z1).lanewise(XOR, ofB.selectFrom(I.cast(fromArray(S, table, u + LANES))));
        z3 = I.cast(z3).lanewise(XOR, ofA.selectFrom(I.cast(fromArray(S, table, u + 2 * LANES))));
        a = ofA.lanewise(LSHR, WINDOW_BITS);
        b = ofB.lanewise(LSHR, WINDOW_BITS);
      }
    }
    z3 = I.cast(z3).lanewise(XOR, both1);
    IntVector last = I.cast(I.cast(z3).lanewise(LSHR, 24));
    IntVector skew = I.cast(last.lanewise(LSHL, 6)).lanewise(XOR, last.lanewise(LSHL, 7));
    skew = I.cast(I.cast(skew).lanewise(XOR, last.lanewise(LSHL, 1))).lanewise(AND, LOW_BYTE);
    I.cast(I.cast(I.cast(z0).lanewise(XOR, both0)).lanewise(XOR, skew)).intoArray(sums, 0);
    I.cast(I.cast(z1).lanewise(XOR, both1)).intoArray(sums, LANES);
    I.cast(I.cast(z2).lanewise(XOR, both0)).intoArray(sums, 2 * LANES);
    I.cast(z3).intoArray(sums, 3 * LANES);
  }
}
