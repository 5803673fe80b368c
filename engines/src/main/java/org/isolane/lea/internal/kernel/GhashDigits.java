package org.isolane.lea.internal.kernel;

import static org.isolane.lea.internal.kernel.DigitProducts.DIGITS;
import static org.isolane.lea.internal.kernel.IntLanes.LANES;

import java.util.Arrays;
import org.isolane.internal.Endian;
import org.isolane.internal.NotInlined;
import org.isolane.internal.dispatch.Drill;
import org.isolane.internal.dispatch.KernelPolicy;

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

  private static final int[] ZEROS = new int[WIDTH * MAX_BLOCKS];

  private GhashDigits() {}

  /** The digits of H^16 down to H^1, and the space to multiply by them. */
  private static final class Table implements GhashKey.Table {
    private final int[] powers = new int[WIDTH * MAX_BLOCKS];
    private final int[] digits = new int[WIDTH * MAX_BLOCKS];
    private final int[] products = new int[WIDTH];

    /** The scratch space too, since with the ciphertext it would give H away. */
    @Override
    public void wipe() {
      for (int[] secret : new int[][] {powers, digits, products}) {
        Arrays.fill(secret, 0);
      }
    }
  }

  /** As {@link GhashKernel#absorb}. */
  @NotInlined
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
      for (int i = done; i != done + count; i++) {
        long high = y[0] ^ Endian.longBe(in, offset + 16 * i);
        long low = y[1] ^ Endian.longBe(in, offset + 16 * i + 8);
        // Without the mask, C2 checks all 27 indices before the loop, which costs a whole block.
        DigitProducts.split(high, low, table.digits, WIDTH * (i & (MAX_BLOCKS - 1)), 1);
        y[0] = 0;
        y[1] = 0;
      }
      for (int digit = 0; digit < WIDTH; digit += LANES) {
        sum(table, digit, count);
      }
      DigitProducts.reduce(table.products, y);
    }
  }

  private static void sum(Table table, int digit, int blocks) {
    int at = WIDTH * (MAX_BLOCKS - blocks) + digit;
    DigitProducts.sum(
        table.digits, ZEROS, digit, table.powers, at, WIDTH * blocks, WIDTH, table.products, digit);
  }

  private static Table table(GhashKey key) {
    Table table = new Table();
    long[] h = GhashScalar.powers(key, MAX_BLOCKS);
    for (int i = 0; i < MAX_BLOCKS; i++) {
      DigitProducts.split(h[2 * i], h[2 * i + 1], table.powers, WIDTH * (MAX_BLOCKS - 1 - i), 1);
    }
    Arrays.fill(h, 0);
    return table;
  }

  static Drill drill() {
    Table table = new Table();
    return empty -> sum(table, 0, empty ? 0 : MAX_BLOCKS);
  }
}
