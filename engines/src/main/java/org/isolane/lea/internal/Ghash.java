package org.isolane.lea.internal;

import static org.isolane.lea.internal.Lea.BLOCK;

import org.isolane.internal.Endian;
import org.isolane.lea.internal.kernel.GhashFamily;
import org.isolane.lea.internal.kernel.GhashKey;

/** GHASH (SP 800-38D, 6.4) under the subkey of one LEA key, on input in pieces of any length. */
final class Ghash {
  /** Between runs of this many blocks, a long update can move to a faster kernel. */
  private static final int RUN_BLOCKS = 1 << 14;

  /** Short pieces wait for each other, because one sum of many blocks is the cheapest. */
  private static final int BUFFER_BYTES = 16 * BLOCK;

  private final GhashKey key;
  private final long[] y = new long[2];

  /** It is zero from {@link #filled} on. */
  private final byte[] buffer = new byte[BUFFER_BYTES];

  private int filled;

  Ghash(Lea lea) {
    lea.encryptBlock(buffer, 0, buffer, 0);
    key = new GhashKey(Endian.longBe(buffer, 0), Endian.longBe(buffer, 8));
    Lea.wipeBlock(buffer);
  }

  void update(byte[] in, int offset, int length) {
    int at = offset;
    int end = offset + length;
    if (length >= BUFFER_BYTES - filled) {
      int toBoundary = -filled & (BLOCK - 1);
      append(in, at, toBoundary);
      at += toBoundary;
      flush();
      while (end - at >= BLOCK) {
        int blocks = Math.min(RUN_BLOCKS, (end - at) / BLOCK);
        absorb(in, at, blocks);
        at += BLOCK * blocks;
      }
    }
    append(in, at, end - at);
  }

  /** Fills the current block with zeros, if one has been begun. */
  void pad() {
    filled += -filled & (BLOCK - 1);
    if (filled == BUFFER_BYTES) {
      flush();
    }
  }

  /** Pads, appends the two lengths, writes the hash and starts afresh. */
  void finish(long firstBytes, long secondBytes, byte[] out) {
    pad();
    Endian.putLongBe(buffer, filled, 8 * firstBytes);
    Endian.putLongBe(buffer, filled + 8, 8 * secondBytes);
    filled += BLOCK;
    save(out, 0);
    reset();
  }

  /** Pads, and writes the hash so far. */
  void save(byte[] out, int offset) {
    pad();
    flush();
    Endian.putLongBe(out, offset, y[0]);
    Endian.putLongBe(out, offset + 8, y[1]);
  }

  /** Goes back to where {@link #save} was called. */
  void restore(byte[] saved, int offset) {
    reset();
    y[0] = Endian.longBe(saved, offset);
    y[1] = Endian.longBe(saved, offset + 8);
  }

  private void append(byte[] in, int offset, int length) {
    System.arraycopy(in, offset, buffer, filled, length);
    filled += length;
  }

  private void flush() {
    if (filled > 0) {
      absorb(buffer, 0, filled / BLOCK);
      clearBuffer();
    }
  }

  private void clearBuffer() {
    for (int at = (filled + 7) & -8; at != 0; at -= 8) { // Arrays.fill is slow to start.
      Endian.putLongLe(buffer, at - 8, 0);
    }
    filled = 0;
  }

  private void absorb(byte[] in, int offset, int blocks) {
    GhashFamily.CHOOSER.select(BLOCK * blocks).absorb(key, y, in, offset, blocks);
  }

  void reset() {
    y[0] = 0;
    y[1] = 0;
    clearBuffer();
  }

  void wipe() {
    reset();
    key.wipe();
  }
}
