package org.isolane.sqisign;

import java.io.IOException;
import java.security.InvalidKeyException;
import java.security.ProviderException;
import java.security.SecureRandom;
import java.security.SignatureException;
import java.util.Arrays;
import javax.security.auth.Destroyable;
import org.isolane.sqisign.internal.SecretIdeal;
import org.isolane.sqisign.internal.Signing;

/**
 * A SQIsign private key, with its public key. Threads may share it. Once it is destroyed, whatever
 * needs the secret throws {@link IllegalStateException}. Its arithmetic is constant-time, but some
 * searches take a varying count of tries; docs/security.md says what those could reveal.
 *
 * <p>Each attempt at a key or a signature takes 48 bytes from the source, in one call. A signature
 * hashes them with the key and the message, so a source that repeats itself does not reveal the
 * key.
 */
public final class SqiSignPrivateKey implements Destroyable {
  private final SqiSignPublicKey publicKey;
  private final byte[] encoded;
  private boolean valid;
  private boolean destroyed;

  /** Takes the array, and wipes it if it is no key. */
  private SqiSignPrivateKey(SqiSignParameters parameters, byte[] encoded, boolean valid)
      throws InvalidKeyException {
    this.encoded = encoded;
    this.valid = valid;
    try {
      publicKey =
          new SqiSignPublicKey(parameters, SecretIdeal.check(parameters.set, encoded, valid));
    } catch (InvalidKeyException | RuntimeException | Error e) {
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
      return new SqiSignPrivateKey(parameters, SecretIdeal.generate(parameters.set, random), true);
    } catch (InvalidKeyException e) {
      throw new ProviderException("A new " + parameters.set + " key failed its own check", e);
    }
  }

  /**
   * Reads and checks a key, as the reference implementation writes it. Whether its parts belong
   * together is left to {@link #validate}, which the first signature calls.
   *
   * @param parameters the set
   * @param encoded the public key, the ideal and the matrix; it is copied
   * @return the key
   * @throws InvalidKeyException if the bytes are not a key of this set
   */
  public static SqiSignPrivateKey decode(SqiSignParameters parameters, byte[] encoded)
      throws InvalidKeyException {
    return new SqiSignPrivateKey(parameters, encoded.clone(), false);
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
   * Checks that the public key and the matrix are the ideal's. For a decoded key, the first success
   * costs as much as a new key.
   *
   * @throws InvalidKeyException if they are not, so that its signatures would not verify
   */
  public synchronized void validate() throws InvalidKeyException {
    checkNotDestroyed();
    if (!valid) {
      SecretIdeal.validate(parameters().set, encoded);
      valid = true;
    }
  }

  /**
   * Signs a message, and starts again if an attempt fails.
   *
   * @param message the bytes to sign
   * @param random the source of the commitment
   * @return the signature
   * @throws SignatureException if the key is not valid, the message changes meanwhile, or eight
   *     attempts in a row fail, which takes a fault
   */
  public byte[] sign(byte[] message, SecureRandom random) throws SignatureException {
    try {
      return sign(out -> out.write(message), random);
    } catch (IOException e) {
      throw new SignatureException(e.getMessage(), e);
    }
  }

  /**
   * Signs a message of any length in constant memory, by reading it twice. Prefer this to {@link
   * #newSigner} for a file, since the commitment then depends on all of it.
   *
   * @param message gives the same bytes each time
   * @param random the source of the commitment
   * @return the signature
   * @throws IOException if the message cannot be read, or changes between two readings
   * @throws SignatureException if the key is not valid, or eight attempts in a row fail
   */
  public byte[] sign(MessageSource message, SecureRandom random)
      throws IOException, SignatureException {
    try (Signing signing = newSigning(random)) {
      return signing.sign(message);
    }
  }

  /**
   * Starts a message that comes in pieces, and only once.
   *
   * @param random the source of the commitment
   * @return a signer for one message
   * @throws SignatureException if the key is not valid
   */
  public SqiSignSigner newSigner(SecureRandom random) throws SignatureException {
    return new SqiSignSigner(newSigning(random));
  }

  private Signing newSigning(SecureRandom random) throws SignatureException {
    try {
      validate();
    } catch (InvalidKeyException e) {
      throw new SignatureException(e.getMessage(), e);
    }
    return new Signing(publicKey.curve(), this::encoded, random);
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
