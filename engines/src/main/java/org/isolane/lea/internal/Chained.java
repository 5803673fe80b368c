package org.isolane.lea.internal;

import static org.isolane.lea.internal.Lea.BLOCK;

import java.util.Arrays;

/** A mode that passes each ciphertext block to the next. Only decryption can use lanes. */
abstract sealed class Chained extends BlockMode permits Cbc, Cfb {
  private byte[] previous = new byte[0];

  /**
   * Returns the ciphertext block before each one of a run, which decrypting in place would destroy,
   * and moves past the run.
   */
  final byte[] previousBlocks(byte[] in, int inOffset, int blocks) {
    int bytes = BLOCK * blocks;
    if (previous.length < bytes) {
      previous = new byte[bytes];
    }
    System.arraycopy(chain, 0, previous, 0, BLOCK);
    System.arraycopy(in, inOffset, previous, BLOCK, bytes - BLOCK);
    System.arraycopy(in, inOffset + bytes - BLOCK, chain, 0, BLOCK);
    return previous;
  }

  @Override
  final void skip(Lea lea, int blocks, byte[] lastCiphertext) {
    System.arraycopy(lastCiphertext, 0, chain, 0, BLOCK);
  }

  @Override
  final void wipe() {
    super.wipe();
    Arrays.fill(previous, (byte) 0);
  }
}
