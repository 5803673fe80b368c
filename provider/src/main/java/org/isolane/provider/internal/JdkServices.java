package org.isolane.provider.internal;

import java.security.KeyFactory;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.security.Provider;
import java.security.Provider.Service;
import java.security.Security;
import java.util.List;
import javax.crypto.Mac;
import org.jspecify.annotations.Nullable;

/** Services that we take from the JDK. Its own providers go first, so keys get its classes. */
final class JdkServices {
  static final List<String> PROVIDERS = List.of("SUN", "SunRsaSign", "SunJCE");

  /** Code that names Isolane looks there for the key factories and parameters of its services. */
  record PassedOn(String type, String algorithm) implements Services.Factory {
    @Override
    public Object create() throws NoSuchAlgorithmException {
      return service(type, algorithm).newInstance(null);
    }
  }

  private JdkServices() {}

  static MessageDigest digest(String algorithm) throws NoSuchAlgorithmException {
    return MessageDigest.getInstance(algorithm, provider("MessageDigest", algorithm));
  }

  static Mac mac(String algorithm) throws NoSuchAlgorithmException {
    return Mac.getInstance(algorithm, provider("Mac", algorithm));
  }

  static KeyFactory keyFactory(String algorithm) throws NoSuchAlgorithmException {
    return KeyFactory.getInstance(algorithm, provider("KeyFactory", algorithm));
  }

  static Provider provider(String type, String algorithm) throws NoSuchAlgorithmException {
    return service(type, algorithm).getProvider();
  }

  /** The JDK's, or else the first that is not Isolane's. */
  private static Service service(String type, String algorithm) throws NoSuchAlgorithmException {
    Service own = ofTheJdk(type, algorithm);
    if (own != null) {
      return own;
    }
    for (Provider provider : Security.getProviders()) {
      Service service = provider.getService(type, algorithm);
      if (service != null && !service.getProvider().getName().equals("Isolane")) {
        return service;
      }
    }
    throw new NoSuchAlgorithmException("No other provider has the " + type + " " + algorithm);
  }

  static @Nullable Service ofTheJdk(String type, String algorithm) {
    for (String name : PROVIDERS) {
      Provider provider = Security.getProvider(name);
      Service service = provider == null ? null : provider.getService(type, algorithm);
      if (service != null) {
        return service;
      }
    }
    return null;
  }
}
