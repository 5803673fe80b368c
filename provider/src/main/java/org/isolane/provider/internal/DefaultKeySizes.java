package org.isolane.provider.internal;

/** The key size that the running JDK's RSA generators have before initialize. */
final class DefaultKeySizes {
  /** Pairs such as "RSA:4096,DH:2048". Like the JDK, we read it once and skip what is malformed. */
  private static final String OVERRIDES = System.getProperty("jdk.security.defaultKeySize", "");

  private DefaultKeySizes() {}

  /** Takes RSA or RSASSA-PSS. */
  static int of(String algorithm) {
    return of(algorithm, OVERRIDES);
  }

  static int of(String algorithm, String overrides) {
    int bits = Runtime.version().feature() < 19 ? 2048 : 3072;
    for (String pair : overrides.split(",", -1)) {
      String[] parts = pair.split(":", -1);
      if (parts.length == 2 && parts[0].trim().equalsIgnoreCase(algorithm)) {
        try {
          bits = Integer.parseInt(parts[1].trim());
        } catch (NumberFormatException e) {
          // The earlier value stands.
        }
      }
    }
    return bits;
  }
}
