package org.isolane.lea.internal;

import static org.isolane.lea.internal.Lea.BLOCK;

import java.security.InvalidAlgorithmParameterException;
import java.util.Arrays;

/** The cipher block chaining mode. Only decryption can use lanes. */
public final class Cbc extends BlockMode {
  /** The ciphertext block before each one of a run, which decrypting in place would destroy. */
  private byte[] previous = new byte[0];

  @Override
  void acceptIv(int bytes) throws InvalidAlgorithmParameterException {
    if (bytes != BLOCK) {
      throw new InvalidAlgorithmParameterException("CBC IV is " + bytes + " bytes; use 16");
    }
  }

  @Override
  void run(
      Lea lea, boolean encrypting, byte[] in, int inOffset, byte[] out, int outOffset, int blocks) {
    int bytes = BLOCK * blocks;
    if (encrypting) {
      for (int at = 0; at < bytes; at += BLOCK) {
        Lea.xorBlock(chain, in, inOffset + at, chain, 0);
        lea.encryptBlock(chain, 0, chain, 0);
        System.arraycopy(chain, 0, out, outOffset + at, BLOCK);
      }
      return;
    }
    if (previous.length < bytes) {
      previous = new byte[bytes];
    }
    System.arraycopy(chain, 0, previous, 0, BLOCK);
    System.arraycopy(in, inOffset, previous, BLOCK, bytes - BLOCK);
    System.arraycopy(in, inOffset + bytes - BLOCK, chain, 0, BLOCK);
    lea.decryptXor(in, inOffset, previous, out, outOffset, blocks);
  }

  @Override
  void skip(int blocks, byte[] lastCiphertext) {
    System.arraycopy(lastCiphertext, 0, chain, 0, BLOCK);
  }

  @Override
  void wipe() {
    super.wipe();
    Arrays.fill(previous, (byte) 0);
  }
}
