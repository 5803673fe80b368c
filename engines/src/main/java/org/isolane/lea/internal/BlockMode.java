package org.isolane.lea.internal;

import static org.isolane.lea.internal.Lea.BLOCK;
import static org.isolane.lea.internal.kernel.WordSlices.MAX_BLOCKS;

import java.security.InvalidAlgorithmParameterException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A mode of SP 800-38A on whole blocks. Output may start at the input or before it. */
public abstract sealed class BlockMode permits Ecb, Chained, Ctr, Ofb {
  /** All that one block passes to the next. */
  final byte[] chain = new byte[BLOCK];

  private final byte[] firstChain = new byte[BLOCK];

  /** Checks the IV, and starts a message with it. */
  final void init(byte[] iv) throws InvalidAlgorithmParameterException {
    acceptIv(iv.length);
    Lea.copyBlock(iv.length == BLOCK ? iv : Arrays.copyOf(iv, BLOCK), 0, firstChain, 0);
    reset();
  }

  final void reset() {
    Lea.copyBlock(firstChain, 0, chain, 0);
  }

  /** GCM's first counter block can depend on the key. */
  void wipe() {
    Lea.wipeBlock(firstChain);
    reset();
  }

  final void process(
      Lea lea, boolean encrypting, byte[] in, int inOffset, byte[] out, int outOffset, int blocks) {
    for (int done = 0; done < blocks; done += MAX_BLOCKS) {
      int count = Math.min(MAX_BLOCKS, blocks - done);
      run(lea, encrypting, in, inOffset + BLOCK * done, out, outOffset + BLOCK * done, count);
    }
    lea.wipeScratch();
  }

  /** Returns why a message cannot have so many bytes, or null if it can. */
  @Nullable String refuse(long messageBytes) {
    return null;
  }

  /** Tells a byte of a partial block's ciphertext, after a block of zeros has stood in for it. */
  void feed(int index, byte ciphertext) {}

  static void requireWholeIv(String mode, int bytes) throws InvalidAlgorithmParameterException {
    if (bytes != BLOCK) {
      throw new InvalidAlgorithmParameterException(mode + " IV is " + bytes + " bytes; use 16");
    }
  }

  abstract void acceptIv(int bytes) throws InvalidAlgorithmParameterException;

  /** Processes from 1 to {@code MAX_BLOCKS} blocks. */
  abstract void run(
      Lea lea, boolean encrypting, byte[] in, int inOffset, byte[] out, int outOffset, int blocks);

  /** Moves on as if it had decrypted so many blocks, the last of which is at the array's start. */
  abstract void skip(Lea lea, int blocks, byte[] lastCiphertext);
}
