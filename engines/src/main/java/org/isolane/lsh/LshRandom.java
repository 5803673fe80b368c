package org.isolane.lsh;

import java.security.DrbgParameters;
import java.security.SecureRandom;
import org.isolane.internal.DrbgRandom;
import org.isolane.lsh.internal.HashDrbg;
import org.isolane.lsh.internal.HmacDrbg;

/**
 * The random bit generators of SP 800-90A over LSH. They are seeded by the operating system, reseed
 * themselves after 2^20 requests, and may be shared by threads. {@code setSeed} only adds to fresh
 * entropy. They have no provider, and cannot be serialised.
 *
 * <p>The strength is 192 bits for a 28-byte digest, and else 256.
 */
public final class LshRandom {
  private LshRandom() {}

  /**
   * Creates a Hash_DRBG.
   *
   * @param variant the hash function
   * @return the generator
   */
  public static SecureRandom hashDrbg(LshVariant variant) {
    return hashDrbg(variant, DrbgRandom.DEFAULTS);
  }

  /**
   * Creates a Hash_DRBG with a personalization string or prediction resistance.
   *
   * @param variant the hash function
   * @param parameters from {@link DrbgParameters#instantiation}
   * @return the generator
   * @throws IllegalArgumentException if they ask for more strength than the variant has
   */
  public static SecureRandom hashDrbg(LshVariant variant, DrbgParameters.Instantiation parameters) {
    return DrbgRandom.seededBySystem(new HashDrbg(variant), parameters);
  }

  /**
   * Creates an HMAC_DRBG.
   *
   * @param variant the hash function
   * @return the generator
   */
  public static SecureRandom hmacDrbg(LshVariant variant) {
    return hmacDrbg(variant, DrbgRandom.DEFAULTS);
  }

  /**
   * Creates an HMAC_DRBG with a personalization string or prediction resistance.
   *
   * @param variant the hash function
   * @param parameters from {@link DrbgParameters#instantiation}
   * @return the generator
   * @throws IllegalArgumentException if they ask for more strength than the variant has
   */
  public static SecureRandom hmacDrbg(LshVariant variant, DrbgParameters.Instantiation parameters) {
    return DrbgRandom.seededBySystem(new HmacDrbg(variant), parameters);
  }
}
