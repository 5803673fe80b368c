package org.isolane.lea.internal.kernel;

import java.nio.ByteBuffer;
import java.util.SplittableRandom;
import org.isolane.internal.Endian;
import org.isolane.internal.dispatch.Trial;

/** Hashes a long input and then a few blocks, under a key that has earned every table. */
final class GhashTrial implements Trial {
  private final GhashKernel form;
  private final byte[] input;
  private final GhashKey key;
  private final long[] y = new long[2];

  GhashTrial(GhashKernel form, int bytes) {
    this.form = form;
    input = new byte[bytes];
    new SplittableRandom(1).nextBytes(input);
    key = new GhashKey(Endian.longBe(input, 0), Endian.longBe(input, 8));
    key.blocksSeen = Integer.MAX_VALUE;
  }

  @Override
  public void run() {
    form.absorb(key, y, input, 0, input.length / LeaBlock.BYTES);
    form.absorb(key, y, input, 0, 5);
  }

  @Override
  public byte[] answer() {
    return ByteBuffer.allocate(16).putLong(y[0]).putLong(y[1]).array();
  }
}
