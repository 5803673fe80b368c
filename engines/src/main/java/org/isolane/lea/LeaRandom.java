package org.isolane.lea;

import java.security.DrbgParameters;
import java.security.SecureRandom;
import org.isolane.internal.DrbgRandom;
import org.isolane.lea.internal.CtrDrbg;

/**
 * CTR_DRBG of SP 800-90A over LEA. A generator is seeded by the operating system, reseeds itself
 * after 2^20 requests, and may be shared by threads. {@code setSeed} only adds to fresh entropy. It
 * has no provider, and cannot be serialised.
 */
public final class LeaRandom {
  private LeaRandom() {}

  /** {@return a generator on LEA-256, with the derivation function} */
  public static SecureRandom ctrDrbg() {
    return ctrDrbg(256, true, DrbgRandom.DEFAULTS);
  }

  /**
   * Creates a generator.
   *
   * @param keyBits 128, 192 or 256, which is also its strength
   * @param derivationFunction whether to use it; without it, a personalization string or additional
   *     input is at most 16 bytes longer than the key
   * @param parameters from {@link DrbgParameters#instantiation}
   * @return the generator
   * @throws IllegalArgumentException if the size is another, or the parameters ask for too much
   */
  public static SecureRandom ctrDrbg(
      int keyBits, boolean derivationFunction, DrbgParameters.Instantiation parameters) {
    if (keyBits != 128 && keyBits != 192 && keyBits != 256) {
      throw new IllegalArgumentException("LEA key is " + keyBits + " bits; use 128, 192 or 256");
    }
    return DrbgRandom.seededBySystem(new CtrDrbg(keyBits / 8, derivationFunction), parameters);
  }
}
