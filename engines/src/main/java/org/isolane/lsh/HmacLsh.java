package org.isolane.lsh;

import java.util.Arrays;
import org.isolane.internal.Endian;
import org.isolane.lsh.internal.LshState;

/**
 * HMAC (RFC 2104) over LSH, without the JCA. An object is for one thread at a time. Compare tags
 * with {@link java.security.MessageDigest#isEqual}, which takes the same time wherever they differ.
 *
 * <pre>{@code
 * try (HmacLsh hmac = new HmacLsh(LshVariant.LSH_256_256, key)) {
 *   byte[] tag = hmac.update(message).doFinal();
 * }
 * }</pre>
 */
public final class HmacLsh implements AutoCloseable {
  private static final int IPAD = 0x36;
  private static final int OPAD = 0x5c;

  private final LshVariant variant;
  private final Lsh hash;

  // The states after each padded key, so that a message does not compress the key again.
  private final LshState inner;
  private final LshState outer;
  private boolean closed;

  /**
   * Starts an empty message.
   *
   * @param variant the hash function
   * @param key a key of any length; the array is not kept
   * @throws IllegalStateException if {@code -Disolane.kernels} cannot be obeyed
   */
  public HmacLsh(LshVariant variant, byte[] key) {
    this.variant = variant;
    hash = new Lsh(variant);
    byte[] shortKey = key.length > variant.blockLength() ? hash.update(key).digest() : key.clone();
    byte[] paddedKey = Arrays.copyOf(shortKey, variant.blockLength());
    inner = absorb(hash, paddedKey, IPAD);
    outer = absorb(hash, paddedKey, IPAD ^ OPAD);
    Arrays.fill(shortKey, (byte) 0);
    Arrays.fill(paddedKey, (byte) 0);
    hash.restart(inner);
  }

  private HmacLsh(HmacLsh original) {
    variant = original.variant;
    hash = original.hash.copy();
    inner = original.inner.copy();
    outer = original.outer.copy();
  }

  private static LshState absorb(Lsh hash, byte[] paddedKey, int pad) {
    for (int i = 0; i < paddedKey.length; i++) {
      paddedKey[i] ^= (byte) pad;
    }
    hash.reset();
    return hash.update(paddedKey).state().copy();
  }

  /**
   * Appends to the message.
   *
   * @param input the bytes to append
   * @return this object
   */
  public HmacLsh update(byte[] input) {
    return update(input, 0, input.length);
  }

  /**
   * Appends part of an array to the message.
   *
   * @param input the array
   * @param offset where the part starts
   * @param length how many bytes it has
   * @return this object
   * @throws IndexOutOfBoundsException if the part is not within the array
   */
  public HmacLsh update(byte[] input, int offset, int length) {
    checkOpen();
    hash.update(input, offset, length);
    return this;
  }

  /**
   * Ends the message, and starts an empty one under the same key.
   *
   * @return the tag, which is as long as a digest
   */
  public byte[] doFinal() {
    checkOpen();
    byte[] tag = new byte[variant.digestLength()];
    hash.feedBack(outer);
    hash.finish(tag, 0, inner);
    return tag;
  }

  /** Wipes the message so far, and starts an empty one under the same key. */
  public void reset() {
    checkOpen();
    hash.restart(inner);
  }

  /** {@return an independent object with the same key and the same message so far} */
  public HmacLsh copy() {
    checkOpen();
    return new HmacLsh(this);
  }

  /** Wipes all that depends on the key. Other methods then throw {@link IllegalStateException}. */
  @Override
  public void close() {
    closed = true;
    hash.reset();
    inner.set(hash.state());
    outer.set(hash.state());
  }

  int tagLength() {
    return variant.digestLength();
  }

  /**
   * XORs the tag of t into t, then the tag of that tag, and so on. A tag and its padding fill one
   * block, so each takes two compressions.
   */
  void xorIterates(byte[] t, int count) {
    byte[] block = Arrays.copyOf(t, variant.blockLength());
    block[t.length] = (byte) 0x80;
    LshState state = hash.state();
    for (int i = 0; i < count; i++) {
      for (int half = 0; half < 2; half++) {
        state.set(half == 0 ? inner : outer);
        state.compress(block, 0, 1);
        state.fold(block, 0, t.length);
      }
      for (int at = 0; at < t.length; at += Integer.BYTES) {
        Endian.putIntLe(t, at, Endian.intLe(t, at) ^ Endian.intLe(block, at));
      }
    }
    Arrays.fill(block, (byte) 0);
    reset();
  }

  private void checkOpen() {
    if (closed) {
      throw new IllegalStateException("This HMAC is closed; create a new one");
    }
  }
}
