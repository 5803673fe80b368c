package org.isolane.sqisign;

import java.security.SignatureException;
import java.util.Arrays;
import java.util.Objects;
import org.isolane.sqisign.internal.Commitment;
import org.isolane.sqisign.internal.Signing;
import org.jspecify.annotations.Nullable;

/**
 * Signs one message of any length, in constant memory. It is for one thread. After it has signed or
 * been closed, it throws {@link IllegalStateException}.
 *
 * <p>It holds up to 1 MiB, so that the commitment can depend on the whole message. That of a longer
 * one depends on the first MiB, a counter, the clocks and the JDK's default source instead.
 */
public final class SqiSignSigner implements AutoCloseable {
  private static final int MOST_HELD = 1 << 20;

  private final Signing signing;
  private byte[] held = {};
  private int heldLength;

  /** Of a message that has outgrown the hold. */
  private @Nullable Commitment commitment;

  /** Why there is no commitment for such a message. It waits for a call that may throw it. */
  private @Nullable SignatureException failure;

  private boolean closed;

  SqiSignSigner(Signing signing) {
    this.signing = signing;
  }

  /**
   * Adds to the message.
   *
   * @param bytes the next piece
   * @return this
   */
  public SqiSignSigner update(byte[] bytes) {
    return update(bytes, 0, bytes.length);
  }

  /**
   * Adds part of an array to the message. If the source of randomness throws, the signer closes.
   *
   * @param bytes the array
   * @param offset where the piece starts
   * @param length its length
   * @return this
   */
  public SqiSignSigner update(byte[] bytes, int offset, int length) {
    Objects.checkFromIndexSize(offset, length, bytes.length);
    checkOpen();
    int taken = Math.min(length, MOST_HELD - heldLength);
    try {
      hold(bytes, offset, taken);
      if (taken < length && failure == null) {
        commitment().update(bytes, offset + taken, length - taken);
      }
    } catch (SignatureException e) {
      failure = e;
    } catch (RuntimeException | Error e) {
      close(); // The rest must not be signed without this piece.
      throw e;
    }
    return this;
  }

  private void hold(byte[] bytes, int offset, int length) {
    if (length == 0) {
      return;
    }
    if (length > held.length - heldLength) {
      byte[] larger = Arrays.copyOf(held, Math.min(MOST_HELD, 2 * heldLength + length));
      dropHeld();
      held = larger;
    }
    System.arraycopy(bytes, offset, held, heldLength, length);
    heldLength += length;
  }

  private Commitment commitment() throws SignatureException {
    if (commitment == null) {
      commitment = signing.commitToStream(held);
      dropHeld();
    }
    return commitment;
  }

  private void dropHeld() {
    Arrays.fill(held, (byte) 0);
    held = new byte[0];
  }

  /**
   * Ends the message, and closes this signer.
   *
   * @return the signature
   * @throws SignatureException if the attempt at a message of over 1 MiB fails, which is very rare;
   *     sign again from the start
   */
  public byte[] sign() throws SignatureException {
    checkOpen();
    try {
      if (failure != null) {
        throw failure;
      }
      return commitment == null ? signing.signHeld(held, heldLength) : signing.respond(commitment);
    } finally {
      close();
    }
  }

  private void checkOpen() {
    if (closed) {
      throw new IllegalStateException("This signer has signed or been closed; make a new one");
    }
  }

  /** Wipes the commitment and the message. */
  @Override
  public void close() {
    closed = true;
    signing.close();
    dropHeld();
    if (commitment != null) {
      commitment.close();
    }
    commitment = null;
  }
}
