package org.isolane.lsh.internal.kernel;

/** The compression function of the LSH-512 family. */
public interface Lsh512Kernel {
  int BLOCK_BYTES = 256;
  int STEPS = 28;
  int ALPHA_EVEN = 23;
  int BETA_EVEN = 59;
  int ALPHA_ODD = 7;
  int BETA_ODD = 3;

  /** Returns groups of 16 words: the state, then scratch space. */
  static long[][] newWork() {
    return new long[4][16];
  }

  /** Compresses whole blocks into the state. The scratch space is left holding message words. */
  void compress(long[][] work, byte[] in, int offset, int blocks);
}
