package org.isolane.lea.internal.kernel;

import static jdk.incubator.vector.ByteVector.fromArray;
import static jdk.incubator.vector.IntVector.broadcast;
import static jdk.incubator.vector.VectorOperators.AND;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.XOR;
import static org.isolane.lea.internal.kernel.DigitProducts.DIGITS;
import static org.isolane.lea.internal.kernel.IntLanes.B;
import static org.isolane.lea.internal.kernel.IntLanes.BYTES;
import static org.isolane.lea.internal.kernel.IntLanes.I;
import static org.isolane.lea.internal.kernel.IntLanes.LANES;
import static org.isolane.lea.internal.kernel.IntLanes.S;
import static org.isolane.lea.internal.kernel.WordSlices.MAX_BLOCKS;

import java.util.Arrays;
import jdk.incubator.vector.ByteVector;
import jdk.incubator.vector.IntVector;
import org.isolane.internal.dispatch.Drill;
import org.isolane.internal.dispatch.KernelPolicy;
import org.isolane.internal.dispatch.Turns;

/**
 * GHASH by {@link DigitProducts}, with one block in each lane. It is for JDKs before 24, which lack
 * the look-ups of {@link GhashLookups} or box them, and for four lanes.
 *
 * <p>A group of blocks is four vectors of bytes. Lane 4q + v gets the block in the q-th 128 bits of
 * vector v, an order that takes no shuffle, and the table has its powers in the same order.
 */
final class GhashProducts implements GhashKernel {
  private static final boolean EVERY_SIZE = KernelPolicy.current().forcesWidth();

  /** On fewer, the 27 sums cost more than they save. */
  private static final int MIN_BLOCKS = EVERY_SIZE ? LANES : 32;

  /** The table costs about as much as the lanes save on so many blocks. */
  private static final int TABLE_COST = EVERY_SIZE ? 0 : 512;

  private static final IntVector EVEN_BYTES = broadcast(S, 0x00ff00ff);
  private static final ByteVector WORD0 = wordMask(0);
  private static final ByteVector WORD1 = wordMask(1);
  private static final ByteVector WORD2 = wordMask(2);
  private static final ByteVector WORD3 = wordMask(3);
  private static final int[] ZEROS = new int[MAX_BLOCKS];

  /** The digits of H^256 down to H^1, and the space to multiply by them. 37 KiB in all. */
  static final class Table implements GhashKey.Table {
    private final int[] powers = new int[DIGITS * MAX_BLOCKS];

    /** Karatsuba's nine sums of words: first, second and both, on two levels. */
    private final int[][] words = new int[DIGITS / 3][MAX_BLOCKS];

    private final int[] lanes = new int[DIGITS * LANES];
    private final int[] products = new int[DIGITS];

    /** The scratch space too, since with the ciphertext it would give H away. */
    @Override
    public void wipe() {
      for (int[] word : words) {
        Arrays.fill(word, 0);
      }
      Arrays.fill(powers, 0);
      Arrays.fill(lanes, 0);
      Arrays.fill(products, 0);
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
    int[][] words = table.words;
    for (int half = 0; half < 2; half++) {
      int[] first = words[3 * half];
      int[] second = words[3 * half + 1];
      gather(in, offset + 8 * half, first, blocks);
      gather(in, offset + 8 * half + 4, second, blocks);
      first[0] ^= Integer.rotateLeft((int) (y[half] >>> 32), 16);
      second[0] ^= Integer.rotateLeft((int) y[half], 16);
      add(first, second, words[3 * half + 2], blocks);
    }
    for (int word = 0; word < 3; word++) {
      add(words[word], words[3 + word], words[6 + word], blocks);
    }
    for (int digit = 0; digit < DIGITS; digit++) {
      int[] low = digit % 3 == 1 ? ZEROS : words[digit / 3];
      int[] high = digit % 3 == 0 ? ZEROS : words[digit / 3];
      int at = (digit + 1) * MAX_BLOCKS - blocks;
      DigitProducts.sum(low, high, 0, table.powers, at, blocks, LANES, table.lanes, digit * LANES);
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
    long[] h = GhashScalar.powers(key, MAX_BLOCKS);
    for (int i = 0; i < MAX_BLOCKS; i++) {
      int lane = i % LANES;
      int block = i - lane + lane % 4 * (LANES / 4) + lane / 4;
      int at = 2 * (MAX_BLOCKS - 1 - block);
      DigitProducts.split(h[at], h[at + 1], table.powers, i, MAX_BLOCKS);
    }
    Arrays.fill(h, 0);
    return table;
  }

  /** That word of every 128 bits. */
  private static ByteVector wordMask(int word) {
    byte[] mask = new byte[4 * LANES];
    for (int i = 4 * word; i < mask.length; i += 16) {
      Arrays.fill(mask, i, i + 4, (byte) -1);
    }
    return fromArray(BYTES, mask, 0);
  }

  /**
   * Takes the word at that offset from each block, with its first digit in the low half. Vector v
   * is loaded v words early, which puts the word in its lane.
   */
  private static void gather(byte[] in, int offset, int[] words, int blocks) {
    if (Turns.isEmpty(blocks)) {
      for (Turns turns = new Turns(); turns.next(); ) {}
      return;
    }
    int step = 4 * LANES - 4;
    for (int i = 0; i != blocks; i += LANES) {
      int at = offset + 16 * i;
      ByteVector b = B.cast(fromArray(BYTES, in, at)).lanewise(AND, WORD0);
      b = B.cast(b).lanewise(XOR, B.cast(fromArray(BYTES, in, at + step)).lanewise(AND, WORD1));
      b = B.cast(b).lanewise(XOR, B.cast(fromArray(BYTES, in, at + 2 * step)).lanewise(AND, WORD2));
      b = B.cast(b).lanewise(XOR, B.cast(fromArray(BYTES, in, at + 3 * step)).lanewise(AND, WORD3));
      IntVector word = I.cast(B.cast(b).reinterpretAsInts());
      // Digits are big-endian.
      IntVector up = I.cast(word.lanewise(AND, EVEN_BYTES)).lanewise(LSHL, 8);
      IntVector down = I.cast(word.lanewise(LSHR, 8)).lanewise(AND, EVEN_BYTES);
      I.cast(I.cast(up).lanewise(XOR, down)).intoArray(words, i);
    }
  }

  private static void add(int[] first, int[] second, int[] sum, int blocks) {
    if (Turns.isEmpty(blocks)) {
      for (Turns turns = new Turns(); turns.next(); ) {}
      return;
    }
    for (int i = 0; i != blocks; i += LANES) {
      IntVector other = I.cast(IntVector.fromArray(S, second, i));
      I.cast(I.cast(IntVector.fromArray(S, first, i)).lanewise(XOR, other)).intoArray(sum, i);
    }
  }

  static Drill drill() {
    byte[] in = new byte[2 * 16 * LANES];
    int[] words = new int[2 * LANES];
    return empty -> {
      int blocks = empty ? 0 : words.length;
      gather(in, 0, words, blocks);
      add(words, words, words, blocks);
    };
  }
}
