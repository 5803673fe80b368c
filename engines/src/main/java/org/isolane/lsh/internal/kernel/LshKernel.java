package org.isolane.lsh.internal.kernel;

/**
 * The compression function of LSH.
 *
 * @param <W> an array of words: int[] for LSH-256, and long[] for LSH-512
 */
public interface LshKernel<W> {
  /**
   * Compresses whole blocks. The work is four groups of 16 words: the state, then scratch space
   * that the scalar form leaves holding message words.
   */
  void compress(W[] work, byte[] in, int offset, int blocks);
}
