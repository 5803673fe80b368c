package org.isolane.lea.internal.kernel;

import static jdk.incubator.vector.IntVector.broadcast;
import static jdk.incubator.vector.IntVector.fromArray;
import static jdk.incubator.vector.VectorOperators.AND;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.XOR;
import static org.isolane.lea.internal.kernel.DigitProducts.DIGITS;
import static org.isolane.lea.internal.kernel.DigitProducts.WORD_SUMS;
import static org.isolane.lea.internal.kernel.IntLanes.I;
import static org.isolane.lea.internal.kernel.IntLanes.LANES;
import static org.isolane.lea.internal.kernel.IntLanes.S;

import java.util.Arrays;
import jdk.incubator.vector.IntVector;
import org.isolane.internal.Endian;
import org.isolane.internal.dispatch.Drill;
import org.isolane.internal.dispatch.KernelPolicy;
import org.isolane.internal.dispatch.Turns;

/**
 * GHASH of too few blocks to fill the lanes. The lanes hold the digits of one block instead, as
 * {@link DigitProducts} numbers them. Every vector form ends here.
 */
final class GhashDigits {
  private static final int MAX_BLOCKS = 16;

  /** The table costs 16 scalar products, so a key earns it with twice as many blocks. */
  private static final int TABLE_COST = KernelPolicy.current().forcesWidth() ? 0 : 32;

  /** The digits, up to a whole number of vectors. */
  private static final int WIDTH = (DIGITS + LANES - 1) & -LANES;

  /** Six rows of masks, which say whether a digit sums each of four words, and each half. */
  private static final int[] TERMS = new int[6 * WIDTH];

  static {
    for (int digit = 0; digit < DIGITS; digit++) {
      int terms = WORD_SUMS[digit / 3] | (digit % 3 + 1) << 4;
      for (int row = 0; row < 6; row++) {
        TERMS[row * WIDTH + digit] = -(terms >> row & 1);
      }
    }
  }

  private GhashDigits() {}

  /** For each vector of digits, those of H^16 down to H^1; and the space to multiply by them. */
  private static final class Table implements GhashKey.Table {
    private final int[] powers = new int[WIDTH * MAX_BLOCKS];
    private final int[] digits = new int[WIDTH * MAX_BLOCKS];
    private final int[] words = new int[4 * MAX_BLOCKS];
    private final int[] products = new int[WIDTH];

    /** The scratch space too, since with the ciphertext it would give H away. */
    @Override
    public void wipe() {
      for (int[] secret : new int[][] {powers, digits, words, products}) {
        Arrays.fill(secret, 0);
      }
    }
  }

  /** As {@link GhashKernel#absorb}. */
  static void absorb(GhashKey key, long[] y, byte[] in, int offset, int blocks) {
    if (key.digits == null && key.blocksSeen + blocks >= TABLE_COST) {
      key.digits = table(key);
    }
    if (!(key.digits instanceof Table table)) {
      GhashScalar.absorbBlocks(key, y, in, offset, blocks);
      return;
    }
    key.blocksSeen += blocks;
    for (int done = 0; done < blocks; done += MAX_BLOCKS) {
      int count = Math.min(MAX_BLOCKS, blocks - done);
      for (int i = 0; i != count; i++) {
        int at = offset + 16 * (done + i);
        putWords(y[0] ^ Endian.longBe(in, at), y[1] ^ Endian.longBe(in, at + 8), table.words, i);
        y[0] = 0;
        y[1] = 0;
      }
      for (int digit = 0; digit < WIDTH; digit += LANES) {
        spread(table.words, count, digit, table.digits);
      }
      for (int digit = 0; digit < WIDTH; digit += LANES) {
        int row = digit * MAX_BLOCKS;
        int at = row + (MAX_BLOCKS - count) * LANES;
        DigitProducts.sum(
            table.digits, row, table.powers, at, count * LANES, table.products, digit);
      }
      DigitProducts.reduce(table.products, y);
    }
  }

  private static Table table(GhashKey key) {
    Table table = new Table();
    long[] power = {Long.MIN_VALUE, 0}; // One.
    for (int i = MAX_BLOCKS - 1; i >= 0; i--) {
      GhashScalar.multiply(key, power);
      putWords(power[0], power[1], table.words, i);
    }
    Arrays.fill(power, 0);
    for (int digit = 0; digit < WIDTH; digit += LANES) {
      spread(table.words, MAX_BLOCKS, digit, table.powers);
    }
    return table;
  }

  private static void putWords(long high, long low, int[] words, int block) {
    words[4 * block] = (int) (high >>> 32);
    words[4 * block + 1] = (int) high;
    words[4 * block + 2] = (int) (low >>> 32);
    words[4 * block + 3] = (int) low;
  }

  /** Writes a row with one vector for each block: its digits from that one on. */
  private static void spread(int[] words, int blocks, int digit, int[] digits) {
    if (Turns.isEmpty(blocks)) {
      for (Turns turns = new Turns(); turns.next(); ) {}
      return;
    }
    IntVector has0 = I.cast(fromArray(S, TERMS, digit));
    IntVector has1 = I.cast(fromArray(S, TERMS, WIDTH + digit));
    IntVector has2 = I.cast(fromArray(S, TERMS, 2 * WIDTH + digit));
    IntVector has3 = I.cast(fromArray(S, TERMS, 3 * WIDTH + digit));
    IntVector hasFirst = I.cast(fromArray(S, TERMS, 4 * WIDTH + digit));
    IntVector hasSecond = I.cast(fromArray(S, TERMS, 5 * WIDTH + digit));
    for (int i = 0; i != 4 * blocks; i += 4) {
      IntVector word = I.cast(broadcast(S, words[i])).lanewise(AND, has0);
      word = I.cast(word).lanewise(XOR, I.cast(broadcast(S, words[i + 1])).lanewise(AND, has1));
      word = I.cast(word).lanewise(XOR, I.cast(broadcast(S, words[i + 2])).lanewise(AND, has2));
      word = I.cast(word).lanewise(XOR, I.cast(broadcast(S, words[i + 3])).lanewise(AND, has3));
      IntVector first = I.cast(I.cast(I.cast(word).lanewise(LSHR, 16)).lanewise(AND, hasFirst));
      IntVector both = first.lanewise(XOR, I.cast(word).lanewise(AND, hasSecond));
      I.cast(both).intoArray(digits, digit * MAX_BLOCKS + i * (LANES / 4));
    }
  }

  static Drill drill() {
    Table table = new Table();
    return empty -> {
      int blocks = empty ? 0 : MAX_BLOCKS;
      spread(table.words, blocks, 0, table.digits);
      DigitProducts.sum(table.digits, 0, table.powers, 0, blocks * LANES, table.products, 0);
    };
  }
}
