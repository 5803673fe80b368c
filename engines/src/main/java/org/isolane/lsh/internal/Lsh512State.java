package org.isolane.lsh.internal;

import static org.isolane.lsh.internal.kernel.Lsh512Kernel.BLOCK_BYTES;

import java.util.Arrays;
import org.isolane.internal.Words;
import org.isolane.lsh.internal.kernel.Lsh512Family;
import org.isolane.lsh.internal.kernel.Lsh512Kernel;

/** Sixteen 64-bit words. */
final class Lsh512State extends LshState {
  private final long[] work = new long[Lsh512Kernel.WORK_WORDS];

  static Lsh512State initial(int digestBits) {
    Lsh512State iv = new Lsh512State();
    iv.work[0] = Long.SIZE;
    iv.work[1] = digestBits;
    Lsh512Family.SCALAR.compress(iv.work, new byte[BLOCK_BYTES], 0, 1);
    return iv;
  }

  @Override
  public void compress(byte[] in, int offset, int blocks) {
    Lsh512Family.CHOOSER.select(blocks * BLOCK_BYTES).compress(work, in, offset, blocks);
  }

  @Override
  public void fold(byte[] out) {
    for (int l = 0; l < 8; l++) {
      Words.putLongLe(out, 8 * l, work[l] ^ work[l + 8]);
    }
  }

  @Override
  public void set(LshState other) {
    System.arraycopy(((Lsh512State) other).work, 0, work, 0, 16);
    Arrays.fill(work, 16, work.length, 0);
  }

  @Override
  public LshState copy() {
    LshState copy = new Lsh512State();
    copy.set(this);
    return copy;
  }
}
