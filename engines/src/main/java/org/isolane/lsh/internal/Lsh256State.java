package org.isolane.lsh.internal;

import static org.isolane.lsh.internal.kernel.LshFamily.CHOOSER_256;

import java.util.Arrays;
import java.util.List;
import org.isolane.internal.Endian;
import org.isolane.lsh.internal.kernel.LshBatchFamily;
import org.isolane.lsh.internal.kernel.LshBatchKernel;
import org.isolane.lsh.internal.kernel.LshKernel;

/** Sixteen 32-bit words. */
final class Lsh256State extends LshState {
  private static final int BLOCK_BYTES = 128;
  private static final LshKernel<int[]> SCALAR = CHOOSER_256.family.scalar();

  private final int[][] work = new int[4][16];
  private final int[] t = work[0];

  static Lsh256State initial(int digestBits) {
    Lsh256State iv = new Lsh256State();
    iv.t[0] = Integer.SIZE;
    iv.t[1] = digestBits;
    SCALAR.compress(iv.work, new byte[BLOCK_BYTES], 0, 1);
    return iv;
  }

  @Override
  public void compress(byte[] in, int offset, int blocks) {
    compress(CHOOSER_256.select(blocks * BLOCK_BYTES), in, offset, blocks);
  }

  private void compress(LshKernel<int[]> kernel, byte[] in, int offset, int blocks) {
    scratchUsed |= kernel.usesScratch();
    kernel.compress(work, in, offset, blocks);
  }

  @Override
  public void finish(byte[] block, int used, byte[] out, int offset, int length, LshState next) {
    LshKernel<int[]> kernel = CHOOSER_256.select(BLOCK_BYTES);
    boolean simple = length == 32 && !scratchUsed;
    if (!simple || !kernel.finish(t, block, ((Lsh256State) next).t, out, offset)) {
      compress(kernel, block, 0, 1);
      close(block, used, out, offset, length, next);
    }
  }

  @Override
  List<LshBatchKernel.Layout> batchLayouts(int bytes) {
    boolean aloneIsScalar = CHOOSER_256.select(0) == SCALAR;
    return LshBatchFamily.CHOOSER_256.select(bytes).layouts(aloneIsScalar);
  }

  @Override
  public void fold(byte[] out, int offset, int length) {
    for (int l = 0; l < 7; l++) {
      Endian.putIntLe(out, offset + 4 * l, t[l] ^ t[l + 8]);
    }
    if (length == 32) {
      Endian.putIntLe(out, offset + 28, t[7] ^ t[15]);
    }
  }

  @Override
  public void get(byte[] words) {
    for (int l = 0; l < 16; l++) {
      Endian.putIntLe(words, 4 * l, t[l]);
    }
  }

  @Override
  public void set(byte[] words) {
    for (int l = 0; l < 16; l++) {
      t[l] = Endian.intLe(words, 4 * l);
    }
  }

  @Override
  public void set(LshState other) {
    System.arraycopy(((Lsh256State) other).t, 0, t, 0, 16);
    for (int group = 1; scratchUsed && group < work.length; group++) {
      Arrays.fill(work[group], 0);
    }
    scratchUsed = false;
  }

  @Override
  public LshState copy() {
    LshState copy = new Lsh256State();
    copy.set(this);
    return copy;
  }
}
