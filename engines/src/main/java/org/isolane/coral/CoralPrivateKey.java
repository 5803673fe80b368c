package org.isolane.coral;

import java.security.InvalidKeyException;
import java.security.ProviderException;
import java.security.SecureRandom;
import java.util.Arrays;
import javax.security.auth.Destroyable;
import org.isolane.coral.internal.Action;
import org.isolane.coral.internal.CoralSet;
import org.isolane.coral.internal.Curve;
import org.isolane.coral.internal.Ideal;
import org.isolane.coral.internal.KernelScalars;
import org.isolane.coral.internal.KeyDerivation;
import org.isolane.coral.internal.Sampler;

/**
 * A CORAL private key, with its public key. Threads may share it, and it may be used any number of
 * times. Once it is destroyed, whatever needs the secret throws {@link IllegalStateException}.
 *
 * <p>If a self-check fails during an action, which takes a fault or a chance below 2^-230, the
 * method throws {@link ProviderException} and releases nothing.
 */
public final class CoralPrivateKey implements Destroyable {
  private final CoralPublicKey publicKey;
  private final KernelScalars scalars;
  private final byte[] encoded;
  private volatile boolean valid;
  private boolean destroyed;

  private CoralPrivateKey(CoralPublicKey publicKey, KernelScalars scalars, byte[] encoded) {
    this.publicKey = publicKey;
    this.scalars = scalars;
    this.encoded = encoded;
  }

  /**
   * Makes a new key. This is a search, and one key in a hundred takes three to four times the mean.
   * That time depends on the rejected candidates, and not on the key.
   *
   * @param parameters the set
   * @param random the source of the key
   * @return the key
   * @throws ProviderException if the source repeats itself
   */
  public static CoralPrivateKey generate(CoralParameters parameters, SecureRandom random) {
    byte[] encoded = Sampler.generateVarTime(parameters.set, random);
    try {
      CoralPrivateKey key = decode(parameters, encoded);
      key.valid = true;
      return key;
    } catch (InvalidKeyException e) {
      throw new ProviderException("A new " + parameters.set + " key failed its own check", e);
    } finally {
      Arrays.fill(encoded, (byte) 0);
    }
  }

  /**
   * Reads and checks a key. Whether its two halves belong together is left to {@link #validate},
   * which the first agreement calls.
   *
   * @param parameters the set, which the bytes do not tell
   * @param encoded e in 2 bytes, then q, x, y and the public key, all little-endian; it is copied
   * @return the key
   * @throws InvalidKeyException if the bytes are not a key of this set
   */
  public static CoralPrivateKey decode(CoralParameters parameters, byte[] encoded)
      throws InvalidKeyException {
    CoralSet set = parameters.set;
    int length = parameters.privateKeyLength();
    if (encoded.length != length) {
      throw Ideal.invalid(set, "its length is " + encoded.length + " bytes, not " + length);
    }
    byte[] copy = encoded.clone();
    try (Ideal ideal = Ideal.decode(set, copy)) {
      byte[] own = Arrays.copyOfRange(copy, Ideal.length(set), length);
      return new CoralPrivateKey(
          CoralPublicKey.decode(parameters, own), ideal.scalars(set.leastE()), copy);
    } catch (InvalidKeyException | RuntimeException | Error e) {
      Arrays.fill(copy, (byte) 0);
      throw e;
    }
  }

  /** {@return the key's set} */
  public CoralParameters parameters() {
    return publicKey.parameters();
  }

  /** {@return the public key, also after this key is destroyed} */
  public CoralPublicKey publicKey() {
    return publicKey;
  }

  /** {@return a new array with the bytes that {@link #decode} reads, for the caller to wipe} */
  public synchronized byte[] encoded() {
    checkNotDestroyed();
    return encoded.clone();
  }

  /**
   * Computes the public key of a decoded key again. The first success costs as much as an
   * agreement.
   *
   * @throws InvalidKeyException if it is not the one that this key holds
   */
  public void validate() throws InvalidKeyException {
    checkNotDestroyed();
    if (!valid) {
      CoralSet set = parameters().set;
      if (!Arrays.equals(act(Curve.start(set)), publicKey.encoded())) {
        throw Ideal.invalid(set, "the public key in it belongs to another key");
      }
      valid = true;
    }
  }

  /**
   * Derives the secret that this key shares with a peer. The same two keys always give the same
   * secret, so add nonces and context, or use ephemeral keys.
   *
   * @param peer the other party's key
   * @return 32 bytes, for the caller to wipe
   * @throws InvalidKeyException if this key is not valid, or the peer's is of another set or not
   *     supersingular
   */
  public byte[] agree(CoralPublicKey peer) throws InvalidKeyException {
    checkSameSet(peer);
    validate();
    return KeyDerivation.agreement(publicKey.curve(), peer.curve(), act(peer.curve()));
  }

  void checkSameSet(CoralPublicKey peer) throws InvalidKeyException {
    if (peer.parameters() != parameters()) {
      throw new InvalidKeyException("A " + this + " cannot agree with a " + peer);
    }
  }

  /**
   * Recovers the secret of {@link CoralPublicKey#encapsulate}. It is unrelated to the one that
   * {@link #agree} gives for the same bytes.
   *
   * @param message the encapsulation
   * @return 32 bytes, for the caller to wipe
   * @throws InvalidKeyException if this key is not valid, or the message is not a valid public key
   *     of this set
   */
  public byte[] decapsulate(byte[] message) throws InvalidKeyException {
    Curve ephemeral = Curve.decode(parameters().set, message);
    validate();
    return KeyDerivation.encapsulation(ephemeral, publicKey.curve(), act(ephemeral));
  }

  /** Works on a copy, so that a key destroyed meanwhile gives no wrong result. */
  byte[] act(Curve curve) throws InvalidKeyException {
    try (KernelScalars copy = copyScalars()) {
      return Action.apply(copy, curve);
    }
  }

  synchronized KernelScalars copyScalars() {
    checkNotDestroyed();
    return scalars.copy();
  }

  private synchronized void checkNotDestroyed() {
    if (destroyed) {
      throw new IllegalStateException("The " + this + " has been destroyed");
    }
  }

  /** Wipes the secret. An agreement that has begun finishes on its own copy, and wipes that. */
  @Override
  public synchronized void destroy() {
    destroyed = true;
    scalars.close();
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
