package org.isolane.lea.internal;

import static org.isolane.lea.internal.Lea.BLOCK;

import java.security.InvalidAlgorithmParameterException;
import org.jspecify.annotations.Nullable;

/** CTR, CFB or OFB without padding: every byte comes out at once. */
public final class StreamEngine implements CipherEngine {
  private final BlockMode mode;
  private final boolean encrypting;

  /** The key stream of a block that is partly used. */
  private final byte[] keyStream = new byte[BLOCK];

  private long messageBytes;

  @SuppressWarnings("NullAway.Init") // Set by init, which comes before any use.
  private Lea lea;

  public StreamEngine(BlockMode mode, boolean encrypting) {
    this.encrypting = encrypting;
    this.mode = mode;
  }

  @Override
  public void init(Lea lea, byte[] iv, int tagBits) throws InvalidAlgorithmParameterException {
    this.lea = lea;
    reset();
    mode.init(iv);
  }

  @Override
  public @Nullable String reserve(int length, boolean last) {
    return mode.refuse(messageBytes + length);
  }

  @Override
  public void update(byte[] in, int offset, int length, byte[] out, int outOffset) {
    int used = (int) messageBytes & (BLOCK - 1);
    int head = Math.min(length, -used & (BLOCK - 1));
    xorKeyStream(used, in, offset, head, out, outOffset);

    int blocks = (length - head) / BLOCK;
    mode.process(lea, encrypting, in, offset + head, out, outOffset + head, blocks);

    int done = head + BLOCK * blocks;
    if (done < length) {
      Lea.wipeBlock(keyStream);
      mode.process(lea, true, keyStream, 0, keyStream, 0, 1);
      xorKeyStream(0, in, offset + done, length - done, out, outOffset + done);
    }
    messageBytes += length;
  }

  private void xorKeyStream(int from, byte[] in, int offset, int length, byte[] out, int to) {
    for (int i = 0; i < length; i++) {
      byte given = in[offset + i];
      out[to + i] = (byte) (given ^ keyStream[from + i]);
      mode.feed(from + i, encrypting ? out[to + i] : given);
    }
  }

  @Override
  public void reset() {
    Lea.wipeBlock(keyStream);
    messageBytes = 0;
    mode.reset();
  }

  @Override
  public void wipe() {
    mode.wipe();
    reset();
  }
}
