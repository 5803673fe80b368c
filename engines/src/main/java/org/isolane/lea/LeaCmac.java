package org.isolane.lea;

import java.security.InvalidKeyException;
import java.util.Objects;
import org.isolane.lea.internal.Cmac;
import org.isolane.lea.internal.Lea;
import org.jspecify.annotations.Nullable;

/**
 * CMAC (SP 800-38B) over LEA, without the JCA. An object is for one thread at a time. Compare tags
 * with {@link java.security.MessageDigest#isEqual}, which takes the same time wherever they differ.
 */
public final class LeaCmac implements AutoCloseable {
  private @Nullable Cmac cmac;

  /**
   * Starts an empty message.
   *
   * @param key 16, 24 or 32 bytes; the array is not kept
   * @throws InvalidKeyException if the key has another length
   */
  public LeaCmac(byte[] key) throws InvalidKeyException {
    this(new Cmac(new Lea(key)));
  }

  private LeaCmac(Cmac cmac) {
    this.cmac = cmac;
  }

  /**
   * Appends to the message.
   *
   * @param input the bytes to append
   * @return this object
   */
  public LeaCmac update(byte[] input) {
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
  public LeaCmac update(byte[] input, int offset, int length) {
    Objects.checkFromIndexSize(offset, length, input.length);
    open().update(input, offset, length);
    return this;
  }

  /**
   * Ends the message, and starts an empty one under the same key.
   *
   * @return the tag, of 16 bytes
   */
  public byte[] doFinal() {
    return open().finish();
  }

  /** Wipes the message so far, and starts an empty one under the same key. */
  public void reset() {
    open().reset();
  }

  /** {@return an independent object with the same key and the same message so far} */
  public LeaCmac copy() {
    return new LeaCmac(open().copy());
  }

  /** Wipes all that depends on the key. Other methods then throw {@link IllegalStateException}. */
  @Override
  public void close() {
    if (cmac != null) {
      cmac.wipe();
      cmac = null;
    }
  }

  private Cmac open() {
    if (cmac == null) {
      throw new IllegalStateException("This CMAC is closed; create a new one");
    }
    return cmac;
  }
}
