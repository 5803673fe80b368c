package org.isolane.coral;

import java.util.Arrays;
import javax.security.auth.Destroyable;

/** What {@link CoralPublicKey#encapsulate} gives. Threads may share it. */
public final class CoralEncapsulation implements Destroyable {
  private final byte[] message;
  private final byte[] secret;
  private boolean destroyed;

  CoralEncapsulation(byte[] message, byte[] secret) {
    this.message = message;
    this.secret = secret;
  }

  /** {@return a copy of the bytes to send: an ephemeral public key} */
  public byte[] message() {
    return message.clone();
  }

  /**
   * {@return a copy of the 32 secret bytes}
   *
   * @throws IllegalStateException if they have been destroyed
   */
  public synchronized byte[] secret() {
    if (destroyed) {
      throw new IllegalStateException("The secret has been destroyed");
    }
    return secret.clone();
  }

  /** Wipes the secret. */
  @Override
  public synchronized void destroy() {
    destroyed = true;
    Arrays.fill(secret, (byte) 0);
  }

  @Override
  public synchronized boolean isDestroyed() {
    return destroyed;
  }
}
