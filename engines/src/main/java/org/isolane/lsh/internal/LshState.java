package org.isolane.lsh.internal;

import java.util.List;
import org.isolane.lsh.internal.kernel.LshBatchKernel;

/** The chaining value of LSH, in either word size. */
public abstract sealed class LshState permits Lsh256State, Lsh512State {
  /** Between runs of this many blocks, a long input can move to a faster kernel. */
  private static final int RUN_BLOCKS = 1024;

  /** For a short message, copying these is quicker than {@code Arrays.fill}. */
  private static final byte[] ZEROS = new byte[256];

  /** Whether a form has left message words in memory. */
  boolean scratchUsed;

  /** Computes the IV of a variant: one zero block, compressed into its two sizes. */
  public static LshState initial(int wordBits, int digestBits) {
    return wordBits == 32 ? Lsh256State.initial(digestBits) : Lsh512State.initial(digestBits);
  }

  /** Compresses whole blocks, of 1 MiB at most. */
  public abstract void compress(byte[] in, int offset, int blocks);

  /** Compresses all whole blocks of an input of any length, and returns their bytes. */
  public final int compressAll(byte[] in, int offset, int length, int blockBytes) {
    int done = 0;
    while (length - done >= blockBytes) {
      int blocks = Math.min(RUN_BLOCKS, (length - done) / blockBytes);
      compress(in, offset + done, blocks);
      done += blocks * blockBytes;
    }
    return done;
  }

  /**
   * Compresses a padded last block, wipes its used bytes, writes the digest, and takes the value of
   * the next state. The output may be the block.
   */
  public void finish(byte[] block, int used, byte[] out, int offset, int length, LshState next) {
    compress(block, 0, 1);
    close(block, used, out, offset, length, next);
  }

  /** What {@link #finish} does after the compression. */
  final void close(byte[] block, int used, byte[] out, int offset, int length, LshState next) {
    wipe(block, used);
    fold(out, offset, length);
    set(next);
  }

  /** Clears the start of a block. */
  public static void wipe(byte[] block, int used) {
    System.arraycopy(ZEROS, 0, block, 0, used);
  }

  /** The layouts that now beat {@link #compress} on several messages of so many bytes in all. */
  abstract List<LshBatchKernel.Layout> batchLayouts(int bytes);

  /** Writes a variant's digest, which is the start of the eight words T[l] ^ T[l+8]. */
  public abstract void fold(byte[] out, int offset, int length);

  /** Writes all sixteen words, little-endian. */
  public abstract void get(byte[] words);

  /** Reads what {@link #get} writes. */
  public abstract void set(byte[] words);

  /** Takes the value of a state of the same word size, and wipes all traces of earlier blocks. */
  public abstract void set(LshState other);

  public abstract LshState copy();
}
