package org.isolane.lea.internal;

import static org.isolane.lea.internal.Lea.BLOCK;

import java.security.InvalidAlgorithmParameterException;

/** The cipher block chaining mode. */
public final class Cbc extends Chained {
  @Override
  void acceptIv(int bytes) throws InvalidAlgorithmParameterException {
    requireWholeIv("CBC", bytes);
  }

  @Override
  void run(
      Lea lea, boolean encrypting, byte[] in, int inOffset, byte[] out, int outOffset, int blocks) {
    if (!encrypting) {
      lea.decryptXor(in, inOffset, previousBlocks(in, inOffset, blocks), out, outOffset, blocks);
      return;
    }
    for (int at = 0; at < BLOCK * blocks; at += BLOCK) {
      lea.cbcMac(chain, in, inOffset + at, 1);
      Lea.copyBlock(chain, 0, out, outOffset + at);
    }
  }
}
