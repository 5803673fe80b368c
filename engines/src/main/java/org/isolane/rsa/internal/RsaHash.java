package org.isolane.rsa.internal;

import java.util.HashMap;
import java.util.HexFormat;
import java.util.Locale;
import java.util.Map;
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

  private static final Map<String, RsaHash> NAMES = new HashMap<>();

  static {
    for (RsaHash hash : values()) {
      NAMES.put(hash.algorithm, hash);
      NAMES.put(hash.algorithm.replace("SHA-", "SHA"), hash);
      NAMES.put(hash.oid, hash);
      NAMES.put("OID.".concat(hash.oid), hash);
    }
    NAMES.put("SHA", SHA_1);
  }

  private final String algorithm;
  private final int length;
  private final String oid;

  @SuppressWarnings("ImmutableEnumChecker") // Never written, and never given out.
  private final byte[] oidDer;

  /** The arc is the last number of the OID under NIST's hashes, or 0 for SHA-1. */
  RsaHash(String algorithm, int length, int arc) {
    this.algorithm = algorithm;
    this.length = length;
    if (arc == 0) {
      oid = "1.3.14.3.2.26";
      oidDer = HexFormat.of().parseHex("06052b0e03021a");
    } else {
      oid = "2.16.840.1.101.3.4.2.".concat(Integer.toString(arc));
      oidDer = HexFormat.of().parseHex("0609608648016503040200");
      oidDer[oidDer.length - 1] = (byte) arc;
    }
  }

  /** Finds a hash by any name that the JDK has for it. */
  public static @Nullable RsaHash named(String name) {
    return NAMES.get(name.toUpperCase(Locale.ROOT));
  }

  public String algorithm() {
    return algorithm;
  }

  public int length() {
    return length;
  }

  /** The DER of SEQUENCE { SEQUENCE { OID, NULL if wanted }, OCTET STRING digest }. */
  byte[] digestInfo(byte[] digest, boolean withNull) {
    int identifier = oidDer.length + (withNull ? 2 : 0);
    byte[] der = new byte[4 + identifier + 2 + length];
    der[0] = 0x30;
    der[1] = (byte) (der.length - 2);
    der[2] = 0x30;
    der[3] = (byte) identifier;
    System.arraycopy(oidDer, 0, der, 4, oidDer.length);
    if (withNull) {
      der[4 + oidDer.length] = 0x05;
    }
    der[4 + identifier] = 0x04;
    der[5 + identifier] = (byte) length;
    System.arraycopy(digest, 0, der, 6 + identifier, digest.length);
    return der;
  }
}
