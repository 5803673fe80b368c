package org.isolane.lea.internal.kernel;

import static org.isolane.lea.internal.kernel.IntLanes.LANES;

import java.util.Arrays;
import org.isolane.internal.Endian;
import org.isolane.internal.dispatch.Drill;
import org.isolane.internal.dispatch.KernelPolicy;

/**
 * GHASH with one block in each of n lanes. Lane j takes every n-th block under M = H^n, and the
 * lanes then join the last group of blocks.
 *
 * <p>Multiplying by M is linear over GF(2), so it is a sum of products from a table. The table
 * works on words as they are loaded, little-endian, and so no bytes need swapping.
 */
final class GhashLanes implements GhashKernel {
  /** A key earns its table with this many blocks, so that short messages never pay for one. */
  private static final int TABLE_COST = KernelPolicy.current().forcesWidth() ? 0 : 128;

  /** The products that multiply each lane by M, and the space to do it in. */
  static final class Table implements GhashKey.Table {
    private final int[] products;
    private final int[] sums = new int[4 * LANES];
    private final byte[] lastGroup = new byte[16 * LANES];
    private final WordSlices slices = new WordSlices();

    /** Wipes its argument. */
    private Table(int[] bitProducts) {
      products = GhashLookups.table(bitProducts);
      Arrays.fill(bitProducts, 0);
    }

    @Override
    public void wipe() {
      Arrays.fill(products, 0);
    }
  }

  @Override
  public void absorb(GhashKey key, long[] y, byte[] in, int offset, int blocks) {
    int inLanes = (blocks / LANES - 1) * LANES;
    if (key.table == null && inLanes > 0 && key.blocksSeen + inLanes >= TABLE_COST) {
      key.table = new Table(bitProducts(key));
    }
    if (inLanes <= 0 || !(key.table instanceof Table table)) {
      GhashDigits.absorb(key, y, in, offset, blocks);
      return;
    }
    int[] sums = table.sums;
    putBlock(y[0], y[1], sums, 0, LANES);
    for (int done = 0; done < inLanes; done += WordSlices.MAX_BLOCKS) {
      int count = Math.min(WordSlices.MAX_BLOCKS, inLanes - done);
      Transposer.load(in, offset + 16 * done, table.slices, count / LANES);
      for (int i = 0; i < count; i += LANES) {
        GhashLookups.multiply(table.products, sums, table.slices, i);
      }
    }
    table.slices.wipe(inLanes);
    key.blocksSeen += inLanes;
    fold(key, y, table, in, offset + 16 * inLanes);
    int folded = inLanes + LANES;
    GhashDigits.absorb(key, y, in, offset + 16 * folded, blocks - folded);
  }

  static Drill drill() {
    Table table = new Table(new int[4 * 128]);
    byte[] noInput = {};
    int[] noProducts = {};
    byte[] in = new byte[2 * 16 * LANES];
    return empty -> {
      Transposer.load(empty ? noInput : in, 0, table.slices, 2);
      GhashLookups.multiply(empty ? noProducts : table.products, table.sums, table.slices, 0);
    };
  }

  /** Adds each lane's sum to its block of the last group, hashes those, and clears the sums. */
  private static void fold(GhashKey key, long[] y, Table table, byte[] in, int offset) {
    int[] sums = table.sums;
    for (int j = 0; j < LANES; j++) {
      long first = WordSlices.join(sums[j], sums[LANES + j]);
      long second = WordSlices.join(sums[2 * LANES + j], sums[3 * LANES + j]);
      Endian.putLongLe(table.lastGroup, 16 * j, first ^ Endian.longLe(in, offset + 16 * j));
      Endian.putLongLe(
          table.lastGroup, 16 * j + 8, second ^ Endian.longLe(in, offset + 16 * j + 8));
    }
    Arrays.fill(y, 0);
    GhashDigits.absorb(key, y, table.lastGroup, 0, LANES);
    Arrays.fill(table.lastGroup, (byte) 0);
    Arrays.fill(sums, 0);
  }

  private static int[] bitProducts(GhashKey key) {
    long[] v = {Long.MIN_VALUE, 0}; // One, then M, then M * x^degree.
    for (int i = 0; i < LANES; i++) {
      GhashScalar.multiply(key, v);
    }
    int[] products = new int[4 * 128];
    for (int degree = 0; degree < 128; degree++) {
      int bit = (degree % 32) ^ 7; // Degrees run downwards within a byte.
      putBlock(v[0], v[1], products, 4 * (4 * bit + degree / 32), 1);
      long reduction = -(v[1] & 1) & (0xe1L << 56);
      v[1] = (v[1] >>> 1) | (v[0] << 63);
      v[0] = (v[0] >>> 1) ^ reduction;
    }
    Arrays.fill(v, 0);
    return products;
  }

  /** Writes a block, given as big-endian halves, as four little-endian words. */
  private static void putBlock(long high, long low, int[] words, int at, int stride) {
    words[at] = Integer.reverseBytes((int) (high >>> 32));
    words[at + stride] = Integer.reverseBytes((int) high);
    words[at + 2 * stride] = Integer.reverseBytes((int) (low >>> 32));
    words[at + 3 * stride] = Integer.reverseBytes((int) low);
  }
}
