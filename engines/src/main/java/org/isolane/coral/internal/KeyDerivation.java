package org.isolane.coral.internal;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.util.Arrays;
import org.isolane.internal.Shake256;

/** From the shared curve, which is wiped, to the secret. The curve itself is never given out. */
public final class KeyDerivation {
  public static final int SECRET_LENGTH = 32;

  private KeyDerivation() {}

  /** The public keys are sorted, so both parties hash the same bytes. */
  public static byte[] agreement(Curve own, Curve peer, byte[] shared) {
    byte[][] keys = {own.encoded(), peer.encoded()};
    Arrays.sort(keys, Arrays::compareUnsigned);
    return hash("Isolane-CORAL-" + own.set.name() + "-v1", keys[0], keys[1], shared);
  }

  /** With the agreement's label, decapsulating a static key would give out a long-term secret. */
  public static byte[] encapsulation(Curve ephemeral, Curve recipient, byte[] shared) {
    String label = "Isolane-CORAL-KEM-" + recipient.set.name() + "-v1";
    return hash(label, ephemeral.encoded(), recipient.encoded(), shared);
  }

  private static byte[] hash(String label, byte[] first, byte[] second, byte[] shared) {
    try (Shake256 shake = new Shake256()) {
      shake.absorb((byte) label.length()).absorb(label.getBytes(US_ASCII));
      return shake.absorb(first).absorb(second).absorb(shared).squeeze(SECRET_LENGTH);
    } finally {
      Arrays.fill(shared, (byte) 0);
    }
  }
}
