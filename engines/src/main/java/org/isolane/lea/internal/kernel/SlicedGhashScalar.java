package org.isolane.lea.internal.kernel;

import static org.isolane.lea.internal.kernel.GhashScalar.COMB;
import static org.isolane.lea.internal.kernel.GhashScalar.LEAVES;
import static org.isolane.lea.internal.kernel.GhashScalar.WORDS;

import java.util.Arrays;
import org.isolane.internal.Endian;

/**
 * The sums of {@link GhashScalar}, each as one loop over many blocks, which the JIT can vectorise
 * without the vector module. It does so only for a loop with a single product. Where it does not,
 * this form is the slower one.
 */
final class SlicedGhashScalar implements GhashKernel {
  private static final int MAX_BLOCKS = 256;

  /** A loop's first and last few turns are not vectorised. */
  private static final int MIN_BLOCKS = 64;

  /** The table costs about as much as the loops save on so many blocks. */
  static final int TABLE_COST = 2048;

  /** A word, and its sums with itself shifted by one comb, by two, and by all three. */
  private static final int FOLDS = 4;

  // Leaf i is comb SHIFT[i] of fold FOLD[i].
  private static final int[] FOLD = {0, 1, 0, 2, 3, 2, 0, 1, 0};
  private static final int[] SHIFT = {0, 0, 1, 0, 0, 1, 2, 2, 3};

  /** The powers of H from 256 down to 1, and the space to multiply by them. 68 KiB in all. */
  static final class Table implements GhashKey.Table {
    private final long[][][] powers = new long[WORDS][FOLDS][MAX_BLOCKS];
    private final long[][] words = new long[WORDS][MAX_BLOCKS];
    private final long[][] folds = new long[FOLDS][MAX_BLOCKS];

    /** The scratch space too, since with the ciphertext it would give H away. */
    @Override
    public void wipe() {
      for (long[][] word : powers) {
        wipe(word);
      }
      wipe(words);
      wipe(folds);
    }

    private static void wipe(long[][] slices) {
      for (long[] slice : slices) {
        Arrays.fill(slice, 0);
      }
    }
  }

  @Override
  public void absorb(GhashKey key, long[] y, byte[] in, int offset, int blocks) {
    if (key.table == null && blocks >= MIN_BLOCKS && key.blocksSeen + blocks >= TABLE_COST) {
      key.table = table(key);
    }
    int done = 0;
    while (key.table instanceof Table table && blocks - done >= MIN_BLOCKS) {
      int count = Math.min(MAX_BLOCKS, blocks - done);
      absorb(table, key.sums, y, in, offset + 16 * done, count);
      done += count;
    }
    GhashScalar.absorbBlocks(key, y, in, offset + 16 * done, blocks - done);
  }

  /** The blocks go to the end of the slices, so that the last one meets H itself. */
  private static void absorb(Table table, long[] sums, long[] y, byte[] in, int at, int blocks) {
    int from = MAX_BLOCKS - blocks;
    long[] high = table.words[GhashScalar.HIGH];
    long[] low = table.words[GhashScalar.LOW];
    for (int i = 0; i < blocks; i++) {
      high[from + i] = Endian.longBe(in, at + 16 * i);
      low[from + i] = Endian.longBe(in, at + 16 * i + 8);
    }
    high[from] ^= y[0];
    low[from] ^= y[1];
    deriveWords(table.words, from);
    for (int word = 0; word < WORDS; word++) {
      fold(table.words[word], table.folds, from);
      for (int leaf = 0; leaf < LEAVES; leaf++) {
        int fold = FOLD[leaf];
        sums[LEAVES * word + leaf] =
            sum(table.folds[fold], table.powers[word][fold], SHIFT[leaf], from);
      }
    }
    GhashScalar.reduce(sums, y);
  }

  private static Table table(GhashKey key) {
    Table table = new Table();
    long[] h = GhashScalar.powers(key, MAX_BLOCKS);
    for (int i = 0; i < MAX_BLOCKS; i++) {
      table.words[GhashScalar.HIGH][MAX_BLOCKS - 1 - i] = h[2 * i];
      table.words[GhashScalar.LOW][MAX_BLOCKS - 1 - i] = h[2 * i + 1];
    }
    Arrays.fill(h, 0);
    deriveWords(table.words, 0);
    for (int word = 0; word < WORDS; word++) {
      fold(table.words[word], table.powers[word], 0);
    }
    return table;
  }

  /** Fills in the middle word and the three reversed ones. */
  private static void deriveWords(long[][] words, int from) {
    reverseNibbles(words, GhashScalar.HIGH, from);
    reverseNibbles(words, GhashScalar.LOW, from);
    for (int first = 0; first < WORDS; first += GhashScalar.REVERSED) {
      long[] high = words[first + GhashScalar.HIGH];
      long[] low = words[first + GhashScalar.LOW];
      long[] middle = words[first + GhashScalar.MIDDLE];
      for (int i = from; i < MAX_BLOCKS; i++) {
        middle[i] = high[i] ^ low[i];
      }
    }
  }

  private static void reverseNibbles(long[][] words, int half, int from) {
    long[] plain = words[half];
    long[] reversed = words[GhashScalar.REVERSED + half];
    for (int i = from; i < MAX_BLOCKS; i++) {
      reversed[i] = GhashScalar.reverseNibbles(plain[i]);
    }
  }

  private static void fold(long[] word, long[][] folds, int from) {
    System.arraycopy(word, from, folds[0], from, MAX_BLOCKS - from);
    addShifted(word, 1, folds[1], from);
    addShifted(word, 2, folds[2], from);
    addShifted(folds[1], 2, folds[3], from);
  }

  private static void addShifted(long[] x, int shift, long[] sum, int from) {
    for (int i = from; i < MAX_BLOCKS; i++) {
      sum[i] = x[i] ^ (x[i] >>> shift);
    }
  }

  /** One comb stays in its place, which saves a shift and loses no bit that counts. */
  private static long sum(long[] x, long[] h, int shift, int from) {
    long comb = COMB << shift;
    long sum = 0;
    for (int i = from; i < MAX_BLOCKS; i++) {
      sum ^= (x[i] & comb) * ((h[i] >>> shift) & COMB);
    }
    return sum >>> shift;
  }
}
