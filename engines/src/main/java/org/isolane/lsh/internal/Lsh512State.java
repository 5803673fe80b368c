package org.isolane.lsh.internal;

import static org.isolane.lsh.internal.kernel.LshFamily.CHOOSER_512;

import java.util.Arrays;
import java.util.List;
import org.isolane.internal.Endian;
import org.isolane.lsh.internal.kernel.LshBatchFamily;
import org.isolane.lsh.internal.kernel.LshBatchKernel;
import org.isolane.lsh.internal.kernel.LshKernel;

/** Sixteen 64-bit words. */
final class Lsh512State extends LshState {
  private static final int BLOCK_BYTES = 256;
  private static final LshKernel<long[]> SCALAR = CHOOSER_512.family.scalar();

  private final long[][] work = new long[4][16];
  private final long[] t = work[0];

  static Lsh512State initial(int digestBits) {
    Lsh512State iv = new Lsh512State();
    iv.t[0] = Long.SIZE;
    iv.t[1] = digestBits;
    SCALAR.compress(iv.work, new byte[BLOCK_BYTES], 0, 1);
    return iv;
  }

  @Override
  public void compress(byte[] in, int offset, int blocks) {
    LshKernel<long[]> kernel = CHOOSER_512.select(blocks * BLOCK_BYTES);
    scratchUsed |= kernel.usesScratch();
    kernel.compress(work, in, offset, blocks);
  }

  @Override
  List<LshBatchKernel.Layout> batchLayouts(int bytes) {
    // Without 512 bits, the form for one message is the faster, so it must warm up too.
    boolean aloneIsScalar = CHOOSER_512.select(bytes) == SCALAR;
    return LshBatchFamily.CHOOSER_512.select(bytes).layouts(aloneIsScalar);
  }

  @Override
  public void fold(byte[] out, int offset, int length) {
    int whole = length / 8;
    for (int l = 0; l != whole; l++) {
      Endian.putLongLe(out, offset + 8 * l, t[l] ^ t[l + 8]);
    }
    if (length % 8 != 0) {
      Endian.putIntLe(out, offset + 8 * whole, (int) (t[whole] ^ t[whole + 8]));
    }
  }

  @Override
  public void get(byte[] words) {
    for (int l = 0; l < 16; l++) {
      Endian.putLongLe(words, 8 * l, t[l]);
    }
  }

  @Override
  public void set(byte[] words) {
    for (int l = 0; l < 16; l++) {
      t[l] = Endian.longLe(words, 8 * l);
    }
  }

  @Override
  public void set(LshState other) {
    System.arraycopy(((Lsh512State) other).t, 0, t, 0, 16);
    for (int group = 1; scratchUsed && group < work.length; group++) {
      Arrays.fill(work[group], 0);
    }
    scratchUsed = false;
  }

  @Override
  public LshState copy() {
    LshState copy = new Lsh512State();
    copy.set(this);
    return copy;
  }
}
