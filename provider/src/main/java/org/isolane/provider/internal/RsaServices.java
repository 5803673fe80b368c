package org.isolane.provider.internal;

import static org.isolane.provider.internal.Services.PACKAGE;

import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.Map;

/** The names of RSA, which are the JDK's. */
final class RsaServices {
  private static final String PKCS1_SPI = PACKAGE + "RsaPkcs1Spi";
  private static final String PSS_SPI = PACKAGE + "RsaPssSpi";
  private static final String RAW_SPI = PACKAGE + "RsaRawSignatureSpi";
  private static final String CIPHER_SPI = PACKAGE + "RsaCipherSpi";
  private static final String GENERATOR_SPI = PACKAGE + "RsaKeyPairGeneratorSpi";

  private static final String PKCS1 = "1.2.840.113549.1.1";
  private static final String NIST = "2.16.840.1.101.3.4.3";

  /** With this, the JCA takes a key of any other class straight to the next provider. */
  private static final Map<String, String> KEYS =
      Map.of(
          "SupportedKeyClasses",
          "java.security.interfaces.RSAPublicKey|java.security.interfaces.RSAPrivateKey");

  private record Maker(String type, String algorithm) implements Services.Factory {
    @Override
    public Object create() throws NoSuchAlgorithmException {
      if (type.equals("KeyPairGenerator")) {
        return new RsaKeyPairGeneratorSpi(algorithm);
      }
      return switch (algorithm) {
        case "RSASSA-PSS" -> new RsaPssSpi();
        case "NONEwithRSA" -> new RsaRawSignatureSpi();
        case "RSA" -> new RsaCipherSpi();
        default -> new RsaPkcs1Spi(algorithm);
      };
    }
  }

  private final Services services;

  private RsaServices(Services services) {
    this.services = services;
  }

  static void addTo(Services services) {
    RsaServices rsa = new RsaServices(services);
    rsa.add("Signature", "SHA1withRSA", PKCS1_SPI, PKCS1 + ".5", "1.3.14.3.2.29");
    rsa.add("Signature", "SHA224withRSA", PKCS1_SPI, PKCS1 + ".14");
    rsa.add("Signature", "SHA256withRSA", PKCS1_SPI, PKCS1 + ".11");
    rsa.add("Signature", "SHA384withRSA", PKCS1_SPI, PKCS1 + ".12");
    rsa.add("Signature", "SHA512withRSA", PKCS1_SPI, PKCS1 + ".13");
    rsa.add("Signature", "SHA512/224withRSA", PKCS1_SPI, PKCS1 + ".15");
    rsa.add("Signature", "SHA512/256withRSA", PKCS1_SPI, PKCS1 + ".16");
    rsa.add("Signature", "SHA3-224withRSA", PKCS1_SPI, NIST + ".13");
    rsa.add("Signature", "SHA3-256withRSA", PKCS1_SPI, NIST + ".14");
    rsa.add("Signature", "SHA3-384withRSA", PKCS1_SPI, NIST + ".15");
    rsa.add("Signature", "SHA3-512withRSA", PKCS1_SPI, NIST + ".16");
    rsa.add("Signature", "NONEwithRSA", RAW_SPI);
    rsa.add("Signature", "RSASSA-PSS", PSS_SPI, PKCS1 + ".10", "PSS");
    rsa.add("Cipher", "RSA", CIPHER_SPI);
    rsa.add("KeyPairGenerator", "RSA", GENERATOR_SPI, PKCS1, PKCS1 + ".1");
    rsa.add("KeyPairGenerator", "RSASSA-PSS", GENERATOR_SPI, PKCS1 + ".10", "PSS");
    services.passOn("KeyFactory", "RSA", withOid(PKCS1, PKCS1 + ".1"));
    services.passOn("KeyFactory", "RSASSA-PSS", withOid(PKCS1 + ".10", "PSS"));
    services.passOn("AlgorithmParameters", "RSASSA-PSS", withOid(PKCS1 + ".10", "PSS"));
    services.passOn("AlgorithmParameters", "OAEP", withOid(PKCS1 + ".7"));
  }

  /** The first alias is an OID, which also counts with "OID." before it. */
  private static String[] withOid(String... aliases) {
    String[] all = aliases;
    if (aliases.length > 0) {
      all = Arrays.copyOf(aliases, aliases.length + 1);
      all[aliases.length] = "OID.".concat(aliases[0]);
    }
    return all;
  }

  private void add(String type, String algorithm, String spi, String... aliases) {
    Map<String, String> attributes = spi.equals(GENERATOR_SPI) ? Map.of() : KEYS;
    services.add(type, algorithm, spi, new Maker(type, algorithm), attributes, withOid(aliases));
  }
}
