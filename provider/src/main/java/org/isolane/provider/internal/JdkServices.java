package org.isolane.provider.internal;

import java.security.KeyFactory;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.security.Provider;
import java.security.Security;
import java.util.List;

/** Services that we take from the JDK. Its own providers go first, so keys get its classes. */
final class JdkServices {
  private static final List<String> JDK = List.of("SUN", "SunRsaSign", "SunJCE");

  private JdkServices() {}

  static MessageDigest digest(String algorithm) throws NoSuchAlgorithmException {
    return MessageDigest.getInstance(algorithm, provider("MessageDigest", algorithm));
  }

  static KeyFactory keyFactory(String algorithm) throws NoSuchAlgorithmException {
    return KeyFactory.getInstance(algorithm, provider("KeyFactory", algorithm));
  }

  /** The JDK's provider of a service, or else the first that is not Isolane. */
  static Provider provider(String type, String algorithm) throws NoSuchAlgorithmException {
    for (String name : JDK) {
      Provider provider = Security.getProvider(name);
      if (provider != null && provider.getService(type, algorithm) != null) {
        return provider;
      }
    }
    for (Provider provider : Security.getProviders()) {
      if (!provider.getName().equals("Isolane") && provider.getService(type, algorithm) != null) {
        return provider;
      }
    }
    throw new NoSuchAlgorithmException("No other provider has the " + type + " " + algorithm);
  }
}
