package org.isolane.lea.internal.kernel;

/**
 * LEA on many independent blocks: load them into slices, run the rounds, store them. A call takes
 * at most {@link WordSlices#MAX_BLOCKS} blocks. Round keys are six words for each round.
 */
public interface LeaKernel {
  /** Fewer blocks than this do not pay for the slices, and go to {@link LeaBlock}. */
  int minBlocks();

  /** The same for counter blocks, which go to {@link #gctr}. */
  int minCounters();

  /**
   * XORs a few blocks with encrypted counters, as {@link #loadCounters} counts them, but without
   * slices. The output may start at the input, or before it.
   */
  void gctr(int[] roundKeys, byte[] counter, byte[] in, int from, byte[] out, int to, int blocks);

  void load(byte[] in, int offset, WordSlices x, int blocks);

  /** Loads a counter block and its successors. Only the last four bytes count, and they wrap. */
  void loadCounters(byte[] counter, WordSlices x, int blocks);

  void encrypt(int[] roundKeys, WordSlices x, int blocks);

  void decrypt(int[] roundKeys, WordSlices x, int blocks);

  /** Writes the blocks XORed with the mask. The output may start at the mask, or before it. */
  void storeXor(WordSlices x, byte[] mask, int maskOffset, byte[] out, int outOffset, int blocks);
}
