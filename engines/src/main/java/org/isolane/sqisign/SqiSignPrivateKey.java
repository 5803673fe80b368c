package org.isolane.sqisign;

import java.security.InvalidKeyException;
import java.security.ProviderException;
import java.security.SecureRandom;
import java.security.SignatureException;
import java.util.Arrays;
import javax.security.auth.Destroyable;
import org.isolane.sqisign.internal.Commitment;
import org.isolane.sqisign.internal.SecretIdeal;

/**
 * A SQIsign private key, with its public key. Threads may share it. Once it is destroyed, whatever
 * needs the secret throws {@link IllegalStateException}. Nothing that it does is constant-time.
 *
 * <p>Each attempt at a key or a signature takes 48 bytes from the source, in one call. <b>A source
 * that gives the same bytes for two messages reveals the private key.</b>
 */
public final class SqiSignPrivateKey implements Destroyable {
  private final SqiSignPublicKey publicKey;
  private final byte[] encoded;
  private boolean destroyed;

  /** Takes the array, and wipes it if it is no key. */
  private SqiSignPrivateKey(SqiSignParameters parameters, byte[] encoded)
      throws InvalidKeyException {
    this.encoded = encoded;
    try {
      publicKey =
          new SqiSignPublicKey(parameters, SecretIdeal.checkVarTime(parameters.set, encoded));
    } catch (InvalidKeyException e) {
      Arrays.fill(encoded, (byte) 0);
      throw e;
    }
  }

  /**
   * Makes a new key.
   *
   * @param parameters the set
   * @param random the source of the key
   * @return the key
   */
  public static SqiSignPrivateKey generate(SqiSignParameters parameters, SecureRandom random) {
    try {
      return new SqiSignPrivateKey(parameters, SecretIdeal.generateVarTime(parameters.set, random));
    } catch (InvalidKeyException e) {
      throw new ProviderException("A new " + parameters.set + " key failed its own check", e);
    }
  }

  /**
   * Reads and checks a key, as the reference implementation writes it. Only {@link #validate}
   * checks that its parts belong together.
   *
   * @param parameters the set
   * @param encoded the public key, the ideal and the matrix; it is copied
   * @return the key
   * @throws InvalidKeyException if the bytes are not a key of this set
   */
  public static SqiSignPrivateKey decode(SqiSignParameters parameters, byte[] encoded)
      throws InvalidKeyException {
    return new SqiSignPrivateKey(parameters, encoded.clone());
  }

  /** {@return the key's set} */
  public SqiSignParameters parameters() {
    return publicKey.parameters();
  }

  /** {@return the public key, also after this key is destroyed} */
  public SqiSignPublicKey publicKey() {
    return publicKey;
  }

  /** {@return a new array with the bytes that {@link #decode} reads, for the caller to wipe} */
  public synchronized byte[] encoded() {
    checkNotDestroyed();
    return encoded.clone();
  }

  /**
   * Computes the public key and the matrix again, which costs as much as a new key. A key that
   * fails this makes signatures that do not verify.
   *
   * @throws InvalidKeyException if they are not those that this key holds
   */
  public void validate() throws InvalidKeyException {
    byte[] copy = encoded();
    try {
      SecretIdeal.validateVarTime(parameters().set, copy);
    } finally {
      Arrays.fill(copy, (byte) 0);
    }
  }

  /**
   * Signs a message, and starts again if an attempt fails.
   *
   * @param message the bytes to sign
   * @param random the source of the commitment
   * @return the signature
   * @throws SignatureException if eight attempts in a row fail, which takes a fault
   */
  public byte[] sign(byte[] message, SecureRandom random) throws SignatureException {
    for (int attempt = 1; ; attempt++) {
      try (SqiSignSigner signer = newSigner(random)) {
        return signer.update(message).sign();
      } catch (SignatureException e) {
        if (attempt == SecretIdeal.ATTEMPTS) {
          throw e;
        }
      }
    }
  }

  /**
   * Commits, for a message that comes in pieces. That is about a third of the work.
   *
   * @param random the source of the commitment
   * @return a signer for one message
   * @throws SignatureException if this attempt fails, which is very rare; call again
   */
  public SqiSignSigner newSigner(SecureRandom random) throws SignatureException {
    checkNotDestroyed();
    return new SqiSignSigner(this, Commitment.drawVarTime(publicKey.curve, random));
  }

  synchronized SecretIdeal secretVarTime() {
    checkNotDestroyed();
    return SecretIdeal.ofVarTime(parameters().set, encoded);
  }

  private synchronized void checkNotDestroyed() {
    if (destroyed) {
      throw new IllegalStateException("The " + this + " has been destroyed");
    }
  }

  /** Wipes the secret. */
  @Override
  public synchronized void destroy() {
    destroyed = true;
    Arrays.fill(encoded, (byte) 0);
  }

  @Override
  public synchronized boolean isDestroyed() {
    return destroyed;
  }

  /** {@return the key's set and kind, and nothing secret} */
  @Override
  public String toString() {
    return parameters().algorithm() + " private key";
  }
}
