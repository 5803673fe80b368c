package org.isolane.lea.internal;

import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * GMAC of SP 800-38D. Two tags under one IV reveal the hash key, so it gives one for each init, and
 * refuses the last key and IV.
 */
public final class Gmac {
  private final Gcm gcm = new GcmEncryptor();

  private @Nullable Lea lea;
  private boolean ready;

  public void init(byte[] key, byte[] iv, int tagBits)
      throws InvalidKeyException, InvalidAlgorithmParameterException {
    ready = false;
    Gcm.checkParameters(iv.length, tagBits);
    if (lea == null || !lea.hasKey(key)) {
      Lea next = new Lea(key);
      if (lea != null) {
        lea.wipeKey();
      }
      lea = next;
    }
    gcm.init(lea, iv, tagBits);
    ready = true;
  }

  public void update(byte[] in, int offset, int length) {
    checkReady();
    gcm.updateAad(in, offset, length);
  }

  public byte[] finish() {
    checkReady();
    ready = false;
    gcm.computeTag();
    byte[] tag = Arrays.copyOf(gcm.tag, gcm.tagBytes);
    gcm.reset();
    return tag;
  }

  /** Forgets the message, and does not bring a used IV back. */
  public void reset() {
    gcm.reset();
  }

  private void checkReady() {
    if (!ready) {
      throw new IllegalStateException("GMAC gives one tag for each init; init with a new IV");
    }
  }
}
