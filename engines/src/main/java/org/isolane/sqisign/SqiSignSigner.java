package org.isolane.sqisign;

import java.security.SignatureException;
import java.util.Objects;
import org.isolane.sqisign.internal.Commitment;
import org.jspecify.annotations.Nullable;

/**
 * Signs one message of any length, in constant memory. It is for one thread. It holds a secret
 * commitment until it signs or is closed, and then throws {@link IllegalStateException}.
 */
public final class SqiSignSigner implements AutoCloseable {
  private final SqiSignPrivateKey key;
  private @Nullable Commitment commitment;

  SqiSignSigner(SqiSignPrivateKey key, Commitment commitment) {
    this.key = key;
    this.commitment = commitment;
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
   * Adds part of an array to the message.
   *
   * @param bytes the array
   * @param offset where the piece starts
   * @param length its length
   * @return this
   */
  public SqiSignSigner update(byte[] bytes, int offset, int length) {
    Objects.checkFromIndexSize(offset, length, bytes.length);
    commitment().update(bytes, offset, length);
    return this;
  }

  /**
   * Ends the message, and closes this signer.
   *
   * @return the signature
   * @throws SignatureException if this attempt fails, which is very rare; sign again from the start
   */
  public byte[] sign() throws SignatureException {
    try {
      return commitment().respondVarTime(key.secretVarTime());
    } finally {
      close();
    }
  }

  private Commitment commitment() {
    if (commitment == null) {
      throw new IllegalStateException("This signer has signed or been closed; make a new one");
    }
    return commitment;
  }

  /** Wipes the commitment. */
  @Override
  public void close() {
    if (commitment != null) {
      commitment.close();
    }
    commitment = null;
  }
}
