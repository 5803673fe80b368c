package org.isolane.lea.internal.kernel;

import org.isolane.internal.Endian;
import org.isolane.internal.NotInlined;

/**
 * Blocks turned sideways: word w of block i is at index i of array w. One loop or one vector then
 * works on many blocks, and needs no shuffle.
 */
public final class WordSlices {
  /** 4 KiB stays in the first-level cache beside the GHASH table. A multiple of 32 lanes. */
  public static final int MAX_BLOCKS = 256;

  /** For a short message, copying these is quicker than {@code Arrays.fill}. */
  private static final int[] ZEROS = new int[MAX_BLOCKS];

  final int[] x0 = new int[MAX_BLOCKS];
  final int[] x1 = new int[MAX_BLOCKS];
  final int[] x2 = new int[MAX_BLOCKS];
  final int[] x3 = new int[MAX_BLOCKS];
  final int[][] words = {x0, x1, x2, x3};

  /** Reads blocks {@code from} to {@code to} of those that start at the offset. */
  void load(byte[] in, int offset, int from, int to) {
    for (int i = from; i < to; i++) {
      long low = Endian.longLe(in, offset + 16 * i);
      long high = Endian.longLe(in, offset + 16 * i + 8);
      x0[i] = (int) low;
      x1[i] = (int) (low >>> 32);
      x2[i] = (int) high;
      x3[i] = (int) (high >>> 32);
    }
  }

  /** Writes blocks {@code from} to {@code to}, XORed with those of the mask. */
  @NotInlined
  void storeXor(byte[] mask, int maskOffset, byte[] out, int outOffset, int from, int to) {
    for (int i = from; i < to; i++) {
      long low = join(x0[i], x1[i]) ^ Endian.longLe(mask, maskOffset + 16 * i);
      long high = join(x2[i], x3[i]) ^ Endian.longLe(mask, maskOffset + 16 * i + 8);
      Endian.putLongLe(out, outOffset + 16 * i, low);
      Endian.putLongLe(out, outOffset + 16 * i + 8, high);
    }
  }

  static long join(int low, int high) {
    return Integer.toUnsignedLong(low) | (long) high << 32;
  }

  /** Wipes what work on so many blocks left, up to the end of the last pair of vectors. */
  public void wipe(int blocks) {
    int used = Math.min(MAX_BLOCKS, (blocks + 31) & -32);
    for (int[] slice : words) {
      System.arraycopy(ZEROS, 0, slice, 0, used);
    }
  }
}
