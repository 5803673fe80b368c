package org.isolane.dlog.internal;

import java.math.BigInteger;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/**
 * Recognises the primes of RFC 2409, RFC 3526 and RFC 7919. For each, (p - 1) / 2 is prime too, so
 * an exponent needs only twice as many bits as the group has strength, whatever the generator.
 */
final class SafePrimes {
  private SafePrimes() {}

  /**
   * Returns the length of a private value, or 0 for an unknown prime. From 2048 bits on, those of
   * RFC 3526 have the lengths of SP 800-56A, appendix D, which the JDK also uses.
   */
  static int exponentBits(BigInteger p) {
    return switch (fingerprint(p)) {
      case "b52ba6a3026520a6c49d37e4587601801bee500123b3259b6bf03e7cecc3e63d" -> 160; // modp768
      case "3f35a3f5f6c4376a744acad409bb22f8d897f949d2311d885adaa890981b67a0" -> 160; // modp1024
      case "64fcc83ec403930bf18393dbc883ccaa1fbb08ac876f77f7aa99748ca945019b" -> 192; // modp1536
      case "d66436f79bbd6b2e38c0ffbd079be904d2641415e2e67140e09448be9a60890e" -> 224; // modp2048
      case "48cf8b092fbce4359d9871abf74f98e25b6163379eaa15cd9087e800c6d1c55c" -> 256; // modp3072
      case "4ee95187682bcb230ad26a95205f6920e84708f6251b3894329b09ec23919e33" -> 304; // modp4096
      case "d1bfe6d0925ce7e4da262b62861514a7755e35831e429f343e7b864848657efd" -> 352; // modp6144
      case "39ab4feab950a3128fb71accb9fc3965d857012e081998a85996e3ea8b3c3bcf" -> 400; // modp8192
      default -> leastExponentBits(p);
    };
  }

  /** Returns the least length that RFC 7919, appendix A, gives its group, or 0 for any other. */
  static int leastExponentBits(BigInteger p) {
    return switch (fingerprint(p)) {
      case "9cd3b7f336872f46c09428d1bbc19877a4d440512cda8d1c1cf0cd6e33698966" -> 225; // ffdhe2048
      case "0eaf67db3a839156d5013494a5318a772b5697d270d721f37f092efc69ea5a17" -> 275; // ffdhe3072
      case "4648414224ac881b3d0dc59b466f96d06a558278776807797ecf1f66ff397b3e" -> 325; // ffdhe4096
      case "227ac9066b3ddd9e193670cda2388fa884f65ba0cf98b742d1fe77a6687c79c7" -> 375; // ffdhe6144
      case "770b14efaf6f049929c523113b3fa99a8d11dab1b18af3609590122075d19833" -> 400; // ffdhe8192
      default -> 0;
    };
  }

  /** Deriving a prime from pi or e takes longer than hashing it. The tests do derive them. */
  private static String fingerprint(BigInteger p) {
    return p.longValue() == -1 ? sha256(p) : ""; // Their last 64 bits are ones.
  }

  /** Hashes the big-endian bytes, without the zero byte that holds a known prime's sign. */
  private static String sha256(BigInteger p) {
    byte[] signed = p.toByteArray();
    int length = (p.bitLength() + 7) / 8;
    try {
      MessageDigest digest = MessageDigest.getInstance("SHA-256");
      digest.update(signed, signed.length - length, length);
      return HexFormat.of().formatHex(digest.digest());
    } catch (NoSuchAlgorithmException e) {
      return ""; // With no provider of SHA-256 every prime is unknown, which is only slower.
    }
  }
}
