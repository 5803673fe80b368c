package org.isolane.lea.internal;

import static org.isolane.lea.internal.Lea.BLOCK;

import java.util.Arrays;
import org.isolane.internal.Words;
import org.isolane.lea.internal.kernel.GhashFamily;
import org.isolane.lea.internal.kernel.GhashKey;

/** GHASH (SP 800-38D, 6.4) under the subkey of one LEA key, on input in pieces of any length. */
final class Ghash {
  /** Between runs of this many blocks, a long update can move to a faster kernel. */
  private static final int RUN_BLOCKS = 1 << 14;

  private final GhashKey key;
  private final long[] y = new long[2];
  private final byte[] block = new byte[BLOCK];
  private int filled;

  Ghash(Lea lea) {
    lea.encryptBlock(block, 0, block, 0);
    key = new GhashKey(Words.longBe(block, 0), Words.longBe(block, 8));
    Arrays.fill(block, (byte) 0);
  }

  void update(byte[] in, int offset, int length) {
    int at = offset;
    int end = offset + length;
    if (filled > 0) {
      int taken = Math.min(length, BLOCK - filled);
      System.arraycopy(in, at, block, filled, taken);
      at += taken;
      filled += taken;
      if (filled < BLOCK) {
        return;
      }
      absorb(block, 0, 1);
    }
    while (end - at >= BLOCK) {
      int blocks = Math.min(RUN_BLOCKS, (end - at) / BLOCK);
      absorb(in, at, blocks);
      at += BLOCK * blocks;
    }
    filled = end - at;
    System.arraycopy(in, at, block, 0, filled);
  }

  /** Fills the current block with zeros, if one has been begun. */
  void pad() {
    if (filled > 0) {
      Arrays.fill(block, filled, BLOCK, (byte) 0);
      absorb(block, 0, 1);
      filled = 0;
    }
  }

  /** Pads, appends the two lengths, writes the hash and starts afresh. */
  void finish(long firstBytes, long secondBytes, byte[] out) {
    pad();
    Words.putLongBe(block, 0, 8 * firstBytes);
    Words.putLongBe(block, 8, 8 * secondBytes);
    absorb(block, 0, 1);
    Words.putLongBe(out, 0, y[0]);
    Words.putLongBe(out, 8, y[1]);
    reset();
  }

  private void absorb(byte[] in, int offset, int blocks) {
    GhashFamily.CHOOSER.select(BLOCK * blocks).absorb(key, y, in, offset, blocks);
  }

  void reset() {
    Arrays.fill(y, 0);
    Arrays.fill(block, (byte) 0);
    filled = 0;
  }

  void wipe() {
    reset();
    key.wipe();
  }
}
