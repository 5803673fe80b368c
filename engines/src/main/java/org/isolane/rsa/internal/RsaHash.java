package org.isolane.rsa.internal;

import java.util.HexFormat;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The hashes that RSA signatures take. */
public enum RsaHash {
  SHA_1("SHA-1", 20, 0),
  SHA_256("SHA-256", 32, 1),
  SHA_384("SHA-384", 48, 2),
  SHA_512("SHA-512", 64, 3),
  SHA_224("SHA-224", 28, 4),
  SHA_512_224("SHA-512/224", 28, 5),
  SHA_512_256("SHA-512/256", 32, 6),
  SHA3_224("SHA3-224", 28, 7),
  SHA3_256("SHA3-256", 32, 8),
  SHA3_384("SHA3-384", 48, 9),
  SHA3_512("SHA3-512", 64, 10);

  private static final String SHA_1_OID = "1.3.14.3.2.26";
  private static final String NIST_HASHES = "2.16.840.1.101.3.4.2.";

  private final String algorithm;
  private final int length;

  /** The last number of the OID, under {@link #NIST_HASHES}. */
  private final int arc;

  RsaHash(String algorithm, int length, int arc) {
    this.algorithm = algorithm;
    this.length = length;
    this.arc = arc;
  }

  /** Finds a hash by any name that the JDK has for it. */
  public static @Nullable RsaHash named(String name) {
    for (RsaHash hash : values()) {
      if (hash.algorithm.equalsIgnoreCase(name)) {
        return hash;
      }
    }
    String alias = name.toUpperCase(Locale.ROOT);
    for (RsaHash hash : values()) {
      String oid = hash == SHA_1 ? SHA_1_OID : NIST_HASHES.concat(Integer.toString(hash.arc));
      if (alias.equals(hash.algorithm.replace("SHA-", "SHA"))
          || alias.equals(oid)
          || alias.equals("OID.".concat(oid))) {
        return hash;
      }
    }
    return alias.equals("SHA") ? SHA_1 : null;
  }

  public String algorithm() {
    return algorithm;
  }

  public int length() {
    return length;
  }

  /** The DER of SEQUENCE { SEQUENCE { OID, NULL if wanted }, OCTET STRING digest }. */
  byte[] digestInfo(byte[] digest, boolean withNull) {
    byte[] oid =
        HexFormat.of().parseHex(this == SHA_1 ? "06052b0e03021a" : "0609608648016503040200");
    if (this != SHA_1) {
      oid[oid.length - 1] = (byte) arc;
    }
    int identifier = oid.length + (withNull ? 2 : 0);
    byte[] der = new byte[4 + identifier + 2 + length];
    der[0] = 0x30;
    der[1] = (byte) (der.length - 2);
    der[2] = 0x30;
    der[3] = (byte) identifier;
    System.arraycopy(oid, 0, der, 4, oid.length);
    if (withNull) {
      der[4 + oid.length] = 0x05;
    }
    der[4 + identifier] = 0x04;
    der[5 + identifier] = (byte) length;
    System.arraycopy(digest, 0, der, 6 + identifier, length);
    return der;
  }
}
