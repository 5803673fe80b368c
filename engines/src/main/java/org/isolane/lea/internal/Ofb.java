package org.isolane.lea.internal;

import static org.isolane.lea.internal.Lea.BLOCK;

import java.security.InvalidAlgorithmParameterException;

/** The output feedback mode. Each block waits for the last, so it cannot use lanes. */
public final class Ofb extends BlockMode {
  @Override
  void acceptIv(int bytes) throws InvalidAlgorithmParameterException {
    requireWholeIv("OFB", bytes);
  }

  @Override
  void run(
      Lea lea, boolean encrypting, byte[] in, int inOffset, byte[] out, int outOffset, int blocks) {
    for (int at = 0; at < BLOCK * blocks; at += BLOCK) {
      lea.encryptBlock(chain, 0, chain, 0);
      Lea.xorBlock(chain, in, inOffset + at, out, outOffset + at);
    }
  }

  @Override
  void skip(Lea lea, int blocks, byte[] lastCiphertext) {
    for (int i = 0; i < blocks; i++) {
      lea.encryptBlock(chain, 0, chain, 0);
    }
  }
}
