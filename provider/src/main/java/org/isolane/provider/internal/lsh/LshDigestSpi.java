package org.isolane.provider.internal.lsh;

import java.nio.ByteBuffer;
import java.security.DigestException;
import java.security.MessageDigestSpi;
import org.isolane.lsh.Lsh;
import org.isolane.lsh.LshVariant;
import org.isolane.provider.internal.common.Buffers;

/** {@code MessageDigest.LSH-*}. */
final class LshDigestSpi extends MessageDigestSpi implements Cloneable {
  private final LshVariant variant;
  private final Lsh lsh;
  private final byte[] single = new byte[1];

  LshDigestSpi(LshVariant variant) {
    this(variant, new Lsh(variant));
  }

  private LshDigestSpi(LshVariant variant, Lsh lsh) {
    this.variant = variant;
    this.lsh = lsh;
  }

  @Override
  protected int engineGetDigestLength() {
    return variant.digestLength();
  }

  @Override
  protected void engineUpdate(byte input) {
    single[0] = input;
    lsh.update(single);
    single[0] = 0;
  }

  @Override
  protected void engineUpdate(byte[] input, int offset, int length) {
    lsh.update(input, offset, length);
  }

  /** The inherited form would leave the input in a temporary array. */
  @Override
  protected void engineUpdate(ByteBuffer input) {
    Buffers.drain(input, lsh::update);
  }

  @Override
  protected byte[] engineDigest() {
    return lsh.digest();
  }

  /** The inherited form would end the message before it found the output too short. */
  @Override
  protected int engineDigest(byte[] output, int offset, int length) throws DigestException {
    int size = variant.digestLength();
    if (offset < 0 || length < size || output.length - offset < size) {
      throw new DigestException(
          "Digest needs %d bytes, but has %d at offset %d".formatted(size, length, offset));
    }
    lsh.digest(output, offset);
    return size;
  }

  @Override
  protected void engineReset() {
    lsh.reset();
  }

  @Override
  public Object clone() {
    return new LshDigestSpi(variant, lsh.copy());
  }
}
