package org.isolane.lsh.internal.kernel;

/** The compression function of the LSH-256 family. */
public interface Lsh256Kernel {
  int BLOCK_BYTES = 128;
  int STEPS = 26;
  int ALPHA_EVEN = 29;
  int BETA_EVEN = 1;
  int ALPHA_ODD = 5;
  int BETA_ODD = 17;

  /** Returns groups of 16 words: the state, then scratch space. */
  static int[][] newWork() {
    return new int[4][16];
  }

  /** Compresses whole blocks into the state. The scratch space is left holding message words. */
  void compress(int[][] work, byte[] in, int offset, int blocks);
}
