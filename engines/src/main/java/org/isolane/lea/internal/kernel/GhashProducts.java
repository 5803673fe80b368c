package org.isolane.lea.internal.kernel;

import static jdk.incubator.vector.IntVector.broadcast;
import static jdk.incubator.vector.IntVector.fromArray;
import static jdk.incubator.vector.VectorOperators.AND;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.XOR;
import static org.isolane.lea.internal.kernel.DigitProducts.DIGITS;
import static org.isolane.lea.internal.kernel.DigitProducts.WORD_SUMS;
import static org.isolane.lea.internal.kernel.IntLanes.I;
import static org.isolane.lea.internal.kernel.IntLanes.LANES;
import static org.isolane.lea.internal.kernel.IntLanes.S;
import static org.isolane.lea.internal.kernel.WordSlices.MAX_BLOCKS;

import java.util.Arrays;
import jdk.incubator.vector.IntVector;
import org.isolane.internal.dispatch.Drill;
import org.isolane.internal.dispatch.KernelPolicy;
import org.isolane.internal.dispatch.Turns;

/**
 * GHASH by {@link DigitProducts}, with one block in each lane. It is for JDKs before 21, which do
 * not compile {@link GhashLookups}, and for four lanes.
 */
final class GhashProducts implements GhashKernel {
  private static final boolean EVERY_SIZE = KernelPolicy.current().forcesWidth();

  /** On fewer, the 27 sums cost more than they save. */
  private static final int MIN_BLOCKS = EVERY_SIZE ? LANES : 32;

  /** The table costs about as much as the lanes save on so many blocks. */
  private static final int TABLE_COST = EVERY_SIZE ? 0 : 512;

  private static final IntVector EVEN_BYTES = broadcast(S, 0x00ff00ff);

  /** The digits of H^256 down to H^1, and the space to multiply by them. 34 KiB in all. */
  static final class Table implements GhashKey.Table {
    private final int[][] powers = new int[WORD_SUMS.length][3 * MAX_BLOCKS];
    private final int[] digits = new int[3 * MAX_BLOCKS];
    private final int[] lanes = new int[DIGITS * LANES];
    private final int[] products = new int[DIGITS];
    private final WordSlices slices = new WordSlices();

    /** The scratch space too, since with the ciphertext it would give H away. */
    @Override
    public void wipe() {
      for (int[] word : powers) {
        Arrays.fill(word, 0);
      }
      Arrays.fill(digits, 0);
      Arrays.fill(lanes, 0);
      Arrays.fill(products, 0);
      slices.wipe(MAX_BLOCKS);
    }
  }

  @Override
  public void absorb(GhashKey key, long[] y, byte[] in, int offset, int blocks) {
    if (key.table == null && blocks >= MIN_BLOCKS && key.blocksSeen + blocks >= TABLE_COST) {
      key.table = table(key);
    }
    int done = 0;
    while (key.table instanceof Table table && blocks - done >= MIN_BLOCKS) {
      int count = Math.min(MAX_BLOCKS, (blocks - done) & -LANES);
      absorb(table, y, in, offset + 16 * done, count);
      done += count;
    }
    key.blocksSeen += done;
    GhashDigits.absorb(key, y, in, offset + 16 * done, blocks - done);
  }

  private static void absorb(Table table, long[] y, byte[] in, int offset, int blocks) {
    Transposer.load(in, offset, table.slices, blocks / LANES);
    table.slices.xor(0, y);
    for (int word = 0; word < WORD_SUMS.length; word++) {
      split(table.slices, WORD_SUMS[word], table.digits, blocks);
      for (int row = 0; row < 3; row++) {
        int from = row * MAX_BLOCKS;
        int to = (3 * word + row) * LANES;
        int at = from + MAX_BLOCKS - blocks;
        DigitProducts.sum(table.digits, from, table.powers[word], at, blocks, table.lanes, to);
      }
    }
    for (int digit = 0; digit < DIGITS; digit++) {
      int sum = 0;
      for (int lane = 0; lane < LANES; lane++) {
        sum ^= table.lanes[digit * LANES + lane];
      }
      table.products[digit] = sum;
    }
    DigitProducts.reduce(table.products, y);
  }

  private static Table table(GhashKey key) {
    Table table = new Table();
    long[] power = {Long.MIN_VALUE, 0}; // One.
    for (int i = MAX_BLOCKS - 1; i >= 0; i--) {
      GhashScalar.multiply(key, power);
      table.slices.xor(i, power);
    }
    Arrays.fill(power, 0);
    for (int word = 0; word < WORD_SUMS.length; word++) {
      split(table.slices, WORD_SUMS[word], table.powers[word], MAX_BLOCKS);
    }
    return table;
  }

  /** Sums a set of words, and writes three rows: the first digit, the second, and their sum. */
  private static void split(WordSlices x, int words, int[] digits, int blocks) {
    if (Turns.isEmpty(blocks)) {
      for (Turns turns = new Turns(); turns.next(); ) {}
      return;
    }
    IntVector has0 = I.cast(broadcast(S, words << 31 >> 31));
    IntVector has1 = I.cast(broadcast(S, words << 30 >> 31));
    IntVector has2 = I.cast(broadcast(S, words << 29 >> 31));
    IntVector has3 = I.cast(broadcast(S, words << 28 >> 31));
    for (int i = 0; i < blocks; i += LANES) {
      IntVector word = I.cast(fromArray(S, x.x0, i)).lanewise(AND, has0);
      word = I.cast(word).lanewise(XOR, I.cast(fromArray(S, x.x1, i)).lanewise(AND, has1));
      word = I.cast(word).lanewise(XOR, I.cast(fromArray(S, x.x2, i)).lanewise(AND, has2));
      word = I.cast(word).lanewise(XOR, I.cast(fromArray(S, x.x3, i)).lanewise(AND, has3));
      // Digits are big-endian. Bits above a digit stay, since no comb has them.
      IntVector up = I.cast(I.cast(word).lanewise(AND, EVEN_BYTES)).lanewise(LSHL, 8);
      IntVector down = I.cast(I.cast(word).lanewise(LSHR, 8)).lanewise(AND, EVEN_BYTES);
      IntVector first = I.cast(I.cast(up).lanewise(XOR, down));
      IntVector second = I.cast(first.lanewise(LSHR, 16));
      first.intoArray(digits, i);
      second.intoArray(digits, MAX_BLOCKS + i);
      I.cast(first.lanewise(XOR, second)).intoArray(digits, 2 * MAX_BLOCKS + i);
    }
  }

  static Drill drill() {
    Table table = new Table();
    byte[] noInput = {};
    byte[] in = new byte[2 * 16 * LANES];
    return empty -> {
      int blocks = empty ? 0 : 2 * LANES;
      Transposer.load(empty ? noInput : in, 0, table.slices, 2);
      split(table.slices, 1, table.digits, blocks);
    };
  }
}
