package org.isolane.lea.internal.kernel;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The hash subkey H, in the shapes that the kernels need. For one thread at a time. */
public final class GhashKey {
  /** H, and its higher powers once the key has seen enough blocks to pay for them. */
  long[][] powers;

  /** Scratch space, which is zero between calls. */
  final long[] sums = new long[GhashScalar.PRODUCTS];

  /** Scratch space. With the ciphertext it would give H away, so it is wiped with the key. */
  final long[] words = new long[GhashScalar.WORDS];

  // A form builds each table once the key has seen enough blocks to pay for it.
  @Nullable Table digits;
  @Nullable Table table;
  @Nullable Table fold;

  long blocksSeen;

  /** What a form derives from H, with its scratch space. */
  interface Table {
    void wipe();
  }

  /** Takes the first and last eight bytes of H, big-endian. */
  public GhashKey(long high, long low) {
    powers = new long[][] {GhashScalar.leaves(high, low, words)};
  }

  public void wipe() {
    for (long[] power : powers) {
      Arrays.fill(power, 0);
    }
    Arrays.fill(words, 0);
    digits = wiped(digits);
    table = wiped(table);
    fold = wiped(fold);
  }

  private static @Nullable Table wiped(@Nullable Table table) {
    if (table != null) {
      table.wipe();
    }
    return null;
  }
}
