package org.isolane.lea.internal;

import java.security.InvalidAlgorithmParameterException;

/** The electronic codebook mode. */
public final class Ecb extends BlockMode {
  @Override
  void acceptIv(int bytes) throws InvalidAlgorithmParameterException {
    if (bytes != 0) {
      throw new InvalidAlgorithmParameterException("ECB takes no IV");
    }
  }

  @Override
  void run(
      Lea lea, boolean encrypting, byte[] in, int inOffset, byte[] out, int outOffset, int blocks) {
    if (encrypting) {
      lea.encrypt(in, inOffset, out, outOffset, blocks);
    } else {
      lea.decrypt(in, inOffset, out, outOffset, blocks);
    }
  }

  @Override
  void skip(Lea lea, int blocks, byte[] lastCiphertext) {
    // No block depends on another.
  }
}
