package org.isolane.provider.internal;

import java.security.InvalidKeyException;
import java.security.Key;
import java.security.KeyPairGenerator;
import java.security.NoSuchAlgorithmException;
import java.security.Provider;
import java.security.ProviderException;
import java.security.PublicKey;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** What the SPIs of DSA and Diffie-Hellman share: reading keys, and the defaults for new ones. */
final class DlogKeys {
  /** The JDK supports only a few sizes, so this stays small. */
  private static final Map<List<Object>, PublicKey> SAMPLES = new ConcurrentHashMap<>();

  private DlogKeys() {}

  static <T> T cast(@Nullable Key key, Class<T> type) throws InvalidKeyException {
    if (key == null) {
      throw new InvalidKeyException("Key is null");
    }
    if (!type.isInstance(key)) {
      throw new InvalidKeyException(
          "Key is a " + key.getClass().getName() + "; use a " + type.getSimpleName());
    }
    return type.cast(key);
  }

  /** Any part of a foreign key or of parameters may be null. */
  static <T> T required(@Nullable T part, String name) throws InvalidKeyException {
    if (part == null) {
      throw new InvalidKeyException("Missing " + name);
    }
    return part;
  }

  /** A key in hardware, or a destroyed one, may throw instead of answering. */
  static InvalidKeyException unreadable(RuntimeException cause) {
    return new InvalidKeyException("Key cannot be read; it may have been destroyed", cause);
  }

  /**
   * Returns a key from the JDK's generator, whose parameters are its default for that size. The JDK
   * shows them in no other way, so one key pair of each size is made and its private half dropped.
   *
   * @throws java.security.InvalidParameterException if the JDK does not support the size
   */
  static PublicKey jdkSample(String algorithm, OptionalInt bits) {
    List<Object> name = List.of(algorithm, bits);
    PublicKey sample = SAMPLES.get(name);
    if (sample != null) {
      return sample;
    }
    try {
      Provider jdk = JdkServices.provider("KeyPairGenerator", algorithm);
      KeyPairGenerator generator = KeyPairGenerator.getInstance(algorithm, jdk);
      if (bits.isPresent()) {
        generator.initialize(bits.getAsInt());
      }
      sample = generator.generateKeyPair().getPublic();
    } catch (NoSuchAlgorithmException e) {
      throw new ProviderException("Default parameters come from the JDK's generator", e);
    }
    SAMPLES.put(name, sample);
    return sample;
  }
}
