package org.isolane.isogeny.internal.kernel;

import static org.isolane.isogeny.internal.kernel.LaneFormat.ONE;
import static org.isolane.isogeny.internal.kernel.LaneFormat.ZERO;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The columns of a product of slices: by tiles up to two of them, and by Karatsuba above that.
 *
 * <p>One level needs no carries at 47 bits. Its differences have limbs near B, so a chain of 11
 * products stays below 16B^2, and a column of 44 limbs sums 66 low parts of B/2 and 11B of high
 * ones. A second level would pass both bounds, so it carries its differences and its products.
 */
final class LaneProducts {
  private final LaneTile tile;
  private final double[] constants;
  private final int size;
  private final int half;
  private final @Nullable LaneProducts below;
  private final boolean carries;
  private final double[] x;
  private final double[] y;
  private final double[] middle;

  LaneProducts(LaneFormat format, int size) {
    tile = format.tile;
    constants = format.constants;
    this.size = size;
    half = size / 2;
    below = half > tile.size ? new LaneProducts(format, half) : null;
    carries = half > 2 * tile.size;
    x = new double[below == null ? 0 : half];
    y = new double[x.length];
    middle = new double[2 * x.length];
  }

  void multiply(double[] a, int aAt, double[] b, int bAt, double[] columns, int at) {
    if (below == null) {
      for (int j = 0; j < size; j += tile.size) {
        tile.multiply(a, aAt, size, b, bAt + j, columns, at + j, j == 0 ? ZERO : ONE, constants);
      }
      return;
    }
    below.multiply(difference(a, aAt, x), 0, difference(b, bAt, y), 0, middle, 0);
    below.multiply(a, aAt, b, bAt, columns, at);
    below.multiply(a, aAt + half, b, bAt + half, columns, at + size);
    combine(columns, at);
  }

  void square(double[] a, int aAt, double[] columns, int at) {
    if (below != null) {
      below.square(difference(a, aAt, x), 0, middle, 0);
      below.square(a, aAt, columns, at);
      below.square(a, aAt + half, columns, at + size);
      combine(columns, at);
    } else if (size == tile.size) {
      tile.square(a, aAt, columns, at, constants);
    } else {
      tile.square(a, aAt, columns, at, constants);
      tile.square(a, aAt + half, columns, at + size, constants);
      tile.addTwice(a, aAt, half, a, aAt + half, columns, at + half, constants);
    }
  }

  private double[] difference(double[] a, int at, double[] r) {
    LaneColumns.subtractHalves(a, at, half, r);
    if (carries) {
      LaneColumns.carry(r, 0, half, constants);
    }
    return r;
  }

  private void combine(double[] columns, int at) {
    if (carries) {
      LaneColumns.carry(middle, 0, size, constants);
      LaneColumns.carry(columns, at, size, constants);
      LaneColumns.carry(columns, at + size, size, constants);
    }
    LaneColumns.addMiddle(columns, at, half, middle);
  }

  void wipe() {
    Arrays.fill(x, 0);
    Arrays.fill(y, 0);
    Arrays.fill(middle, 0);
    if (below != null) {
      below.wipe();
    }
  }
}
