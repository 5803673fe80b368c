package org.isolane.lsh;

import java.util.Objects;
import org.isolane.internal.dispatch.KernelPolicy;
import org.isolane.lsh.internal.LshState;

/**
 * The LSH hash function, without the JCA. Messages may have any length. An object is for one thread
 * at a time.
 *
 * <pre>{@code
 * byte[] digest = new Lsh(LshVariant.LSH_256_256).update(message).digest();
 * }</pre>
 */
public final class Lsh {
  private final LshVariant variant;
  private final LshState state;

  /** It is zero from {@link #filled} on. */
  private final byte[] block;

  private int filled;

  /**
   * Starts an empty message.
   *
   * @param variant the variant to compute
   * @throws IllegalStateException if {@code -Disolane.kernels} cannot be obeyed
   */
  public Lsh(LshVariant variant) {
    this(variant, variant.iv());
    KernelPolicy.current();
  }

  private Lsh(LshVariant variant, LshState start) {
    this.variant = variant;
    state = start.copy();
    block = new byte[variant.blockLength()];
  }

  /**
   * Appends to the message.
   *
   * @param input the bytes to append
   * @return this object
   */
  public Lsh update(byte[] input) {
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
  public Lsh update(byte[] input, int offset, int length) {
    Objects.checkFromIndexSize(offset, length, input.length);
    int at = offset;
    int end = offset + length;
    if (filled > 0) {
      int taken = Math.min(length, block.length - filled);
      System.arraycopy(input, at, block, filled, taken);
      at += taken;
      filled += taken;
      if (filled < block.length) {
        return this;
      }
      state.compress(block, 0, 1);
      clearBlock(block.length);
    }
    at += state.compressAll(input, at, end - at, block.length);
    filled = end - at;
    System.arraycopy(input, at, block, 0, filled);
    return this;
  }

  /**
   * Ends the message, and starts an empty one.
   *
   * @return the digest
   */
  public byte[] digest() {
    byte[] digest = new byte[variant.digestLength()];
    finish(digest, 0, variant.iv());
    return digest;
  }

  /**
   * Ends the message into an array, and starts an empty one.
   *
   * @param output the array to write
   * @param offset where the digest starts
   * @throws IndexOutOfBoundsException if the digest does not fit; the message then goes on
   */
  public void digest(byte[] output, int offset) {
    Objects.checkFromIndexSize(offset, variant.digestLength(), output.length);
    finish(output, offset, variant.iv());
  }

  /** Writes the digest, and continues from a chaining value. */
  void finish(byte[] output, int offset, LshState next) {
    block[filled] = (byte) 0x80;
    state.finish(block, filled + 1, output, offset, variant.digestLength(), next);
    filled = 0;
  }

  /** Makes the digest the next input after a chaining value, as HMAC does. */
  void feedBack(LshState next) {
    finish(block, 0, next);
    filled = variant.digestLength();
  }

  private void clearBlock(int used) {
    LshState.wipe(block, used);
    filled = 0;
  }

  /** Wipes the message so far, and starts an empty one. */
  public void reset() {
    restart(variant.iv());
  }

  /** {@return an independent object that has been given the same message so far} */
  public Lsh copy() {
    Lsh copy = new Lsh(variant, state);
    System.arraycopy(block, 0, copy.block, 0, filled);
    copy.filled = filled;
    return copy;
  }

  /** Returns the chaining value. It stands for the whole message only at a block boundary. */
  LshState state() {
    return state;
  }

  /** Continues from a chaining value. */
  void restart(LshState start) {
    state.set(start);
    clearBlock(filled);
  }
}
