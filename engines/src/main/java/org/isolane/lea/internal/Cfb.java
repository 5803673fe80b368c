package org.isolane.lea.internal;

import static org.isolane.lea.internal.Lea.BLOCK;

import java.security.InvalidAlgorithmParameterException;

/** The cipher feedback mode, with segments of 128 bits. */
public final class Cfb extends Chained {
  @Override
  void acceptIv(int bytes) throws InvalidAlgorithmParameterException {
    requireWholeIv("CFB", bytes);
  }

  @Override
  void run(
      Lea lea, boolean encrypting, byte[] in, int inOffset, byte[] out, int outOffset, int blocks) {
    if (!encrypting) {
      lea.encryptXor(previousBlocks(in, inOffset, blocks), 0, in, inOffset, out, outOffset, blocks);
      return;
    }
    for (int at = 0; at < BLOCK * blocks; at += BLOCK) {
      lea.encryptBlock(chain, 0, chain, 0);
      Lea.xorBlock(chain, in, inOffset + at, chain, 0);
      Lea.copyBlock(chain, 0, out, outOffset + at);
    }
  }

  @Override
  void feed(int index, byte ciphertext) {
    chain[index] = ciphertext;
  }
}
