package org.isolane.lea.internal.kernel;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The hash subkey H, in the shapes that the kernels need. For one thread at a time. */
public final class GhashKey {
  /** H, prepared for {@link GhashScalar#multiply}. */
  final long[] factors;

  /** Built by the vector form, once the key has seen enough blocks to pay for it. */
  @Nullable LaneTable laneTable;

  long blocksSeen;

  /** Takes the first and last eight bytes of H, big-endian. */
  public GhashKey(long high, long low) {
    factors = GhashScalar.factors(high, low);
  }

  public void wipe() {
    Arrays.fill(factors, 0);
    if (laneTable != null) {
      Arrays.fill(laneTable.products, 0);
      laneTable = null;
    }
  }

  /** The products that multiply each lane by a power of H, and the space to do it in. */
  static final class LaneTable {
    final int[] products;
    final int[] sums;
    final WordSlices slices = new WordSlices();

    LaneTable(int[] products, int lanes) {
      this.products = products;
      sums = new int[4 * lanes];
    }
  }
}
