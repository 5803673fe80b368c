package org.isolane.lsh.internal;

import static org.isolane.lsh.internal.kernel.Lsh512Kernel.BLOCK_BYTES;

import java.util.Arrays;
import org.isolane.internal.Words;
import org.isolane.lsh.internal.kernel.Lsh512Family;
import org.isolane.lsh.internal.kernel.Lsh512Kernel;

/** Sixteen 64-bit words. */
final class Lsh512State extends LshState {
  private final long[][] work = Lsh512Kernel.newWork();
  private final long[] t = work[0];

  static Lsh512State initial(int digestBits) {
    Lsh512State iv = new Lsh512State();
    iv.t[0] = Long.SIZE;
    iv.t[1] = digestBits;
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
      Words.putLongLe(out, 8 * l, t[l] ^ t[l + 8]);
    }
  }

  @Override
  public void set(LshState other) {
    System.arraycopy(((Lsh512State) other).t, 0, t, 0, 16);
    for (int group = 1; group < work.length; group++) {
      Arrays.fill(work[group], 0);
    }
  }

  @Override
  public LshState copy() {
    LshState copy = new Lsh512State();
    copy.set(this);
    return copy;
  }
}
