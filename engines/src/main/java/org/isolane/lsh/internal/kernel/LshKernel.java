package org.isolane.lsh.internal.kernel;

/**
 * The compression function of LSH.
 *
 * @param <W> an array of words: int[] for LSH-256, and long[] for LSH-512
 */
public interface LshKernel<W> {
  /**
   * Compresses whole blocks. The work is four groups of 16 words: the state, then scratch space
   * that a form may leave holding message words.
   */
  void compress(W[] work, byte[] in, int offset, int blocks);

  /** Whether {@link #compress} writes to the scratch space. */
  default boolean usesScratch() {
    return false;
  }

  /**
   * Ends a message in one call, if this form can, and else returns false and does nothing. It
   * compresses the block and wipes it, writes all eight words T[l] ^ T[l+8], and copies the next
   * state into t. The output may be the block.
   */
  default boolean finish(W t, byte[] block, W next, byte[] out, int offset) {
    return false;
  }
}
