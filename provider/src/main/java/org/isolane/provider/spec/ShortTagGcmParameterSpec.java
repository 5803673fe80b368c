package org.isolane.provider.spec;

import javax.crypto.spec.GCMParameterSpec;

/**
 * Lets LEA-GCM decrypt stored data whose tag has 32 to 88 bits. Encryption still refuses those.
 *
 * <p><b>Such a tag is easy to forge, and forgeries reveal the hash key</b>, so never use this where
 * an attacker can submit messages.
 */
public final class ShortTagGcmParameterSpec extends GCMParameterSpec {
  /**
   * Creates the spec.
   *
   * @param tagBits a multiple of 8 from 32 to 128
   * @param iv the one that encrypted the message; it is copied
   */
  public ShortTagGcmParameterSpec(int tagBits, byte[] iv) {
    super(tagBits, iv);
  }
}
