package org.isolane.sqisign.internal;

import java.security.SecureRandom;

/** A source whose bytes are a signature's seed as they are, which is how known answers have it. */
public final class Unhedged extends SecureRandom {
  private static final long serialVersionUID = 1;

  private final SecureRandom source;

  public Unhedged(SecureRandom source) {
    this.source = source;
  }

  @Override
  public void nextBytes(byte[] bytes) {
    source.nextBytes(bytes);
  }
}
