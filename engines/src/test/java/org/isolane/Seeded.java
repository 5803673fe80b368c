package org.isolane;

import java.security.SecureRandom;
import java.util.Random;

/** A source that gives the same bytes for the same seed, on every JDK, and counts its uses. */
public final class Seeded extends SecureRandom {
  private static final long serialVersionUID = 1;

  public int draws;

  private final Random random;

  public Seeded(long seed) {
    random = new Random(seed);
  }

  @Override
  public void nextBytes(byte[] bytes) {
    draws++;
    random.nextBytes(bytes);
  }
}
