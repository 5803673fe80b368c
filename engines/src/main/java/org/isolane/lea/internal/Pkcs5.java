package org.isolane.lea.internal;

import static org.isolane.lea.internal.Lea.BLOCK;

import java.util.Arrays;

/** PKCS #5 padding for 16-byte blocks: n bytes of value n. */
final class Pkcs5 {
  private Pkcs5() {}

  static void add(byte[] block, int dataBytes) {
    Arrays.fill(block, dataBytes, BLOCK, (byte) (BLOCK - dataBytes));
  }

  /** Returns how much of the array's first block is padding, or 0 if it is bad. Constant time. */
  static int length(byte[] block) {
    int n = block[BLOCK - 1] & 0xff;
    int bad = (BLOCK - n) >>> 31;
    for (int i = 0; i < BLOCK; i++) {
      int inPadding = (i - n) >> 31;
      bad |= inPadding & ((block[BLOCK - 1 - i] & 0xff) ^ n);
    }
    return n & ((bad - 1) >> 31);
  }
}
