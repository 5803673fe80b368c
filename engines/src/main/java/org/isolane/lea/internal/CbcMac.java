package org.isolane.lea.internal;

import static org.isolane.lea.internal.Lea.BLOCK;

/** The chain under CMAC and CCM, on pieces of any length. A block waits until a byte follows it. */
final class CbcMac {
  /** The last output, XORed with the bytes that have come since. */
  final byte[] state = new byte[BLOCK];

  /** From 0 to 16. */
  int filled;

  void update(Lea lea, byte[] in, int offset, int length) {
    int head = Math.min(length, BLOCK - filled);
    absorb(in, offset, head);
    if (head < length) {
      int blocks = (length - head - 1) / BLOCK;
      endBlock(lea);
      lea.cbcMac(state, in, offset + head, blocks);
      absorb(in, offset + head + BLOCK * blocks, length - head - BLOCK * blocks);
    }
  }

  private void absorb(byte[] in, int offset, int length) {
    for (int i = 0; i < length; i++) {
      state[filled++] ^= in[offset + i];
    }
  }

  /** Fills a block that has been begun with zeros, and encrypts it. */
  void endBlock(Lea lea) {
    if (filled > 0) {
      lea.encryptBlock(state, 0, state, 0);
      filled = 0;
    }
  }

  void reset() {
    Lea.wipeBlock(state);
    filled = 0;
  }
}
