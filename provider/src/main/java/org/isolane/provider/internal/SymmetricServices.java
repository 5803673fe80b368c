package org.isolane.provider.internal;

import static org.isolane.provider.internal.Services.ARC;
import static org.isolane.provider.internal.Services.PACKAGE;

import java.security.NoSuchAlgorithmException;
import java.security.Provider;
import java.util.List;
import java.util.Map;
import org.isolane.lsh.LshVariant;

/** The names of LSH and LEA. */
final class SymmetricServices {
  private static final String DIGEST_SPI = PACKAGE + "LshDigestSpi";
  private static final String HMAC_SPI = PACKAGE + "HmacLshSpi";
  private static final String CIPHER_SPI = PACKAGE + "LeaCipherSpi";
  private static final String GENERATOR_SPI = PACKAGE + "SecretKeyGeneratorSpi";
  private static final String KEY_FACTORY_SPI = PACKAGE + "LeaKeyFactorySpi";
  private static final String IV_SPI = PACKAGE + "IvParametersSpi";
  private static final String AEAD_SPI = PACKAGE + "AeadParametersSpi";
  private static final String CMAC_SPI = PACKAGE + "LeaCmacSpi";
  private static final String GMAC_SPI = PACKAGE + "LeaGmacSpi";
  private static final String PBKDF2_SPI = PACKAGE + "Pbkdf2Spi";
  private static final String KDF_SPI = PACKAGE + "KbkdfSpi";

  /** It came with JDK 24. */
  private static final boolean HAS_KDF =
      Class.forName(Object.class.getModule(), "javax.crypto.KDFSpi") != null;

  private record LshMaker(String type, String name, LshVariant variant)
      implements Services.Factory {
    @Override
    public Object create() throws NoSuchAlgorithmException {
      return switch (type) {
        case "MessageDigest" -> new LshDigestSpi(variant);
        case "Mac" -> new HmacLshSpi(variant);
        case "SecretKeyFactory" -> new Pbkdf2Spi(name, variant);
        case "KDF" -> KbkdfSpi.create(variant);
        default -> SecretKeyGeneratorSpi.hmac(name, variant.digestLength());
      };
    }
  }

  private record LeaMaker(String type, String name, Provider provider) implements Services.Factory {
    @Override
    public Object create() throws NoSuchAlgorithmException {
      return switch (type) {
        case "Cipher" -> new LeaCipherSpi(provider, name);
        case "SecretKeyFactory" -> new LeaKeyFactorySpi();
        case "AlgorithmParameters" ->
            name.equals("LEA") ? new IvParametersSpi() : new AeadParametersSpi(name);
        case "Mac" -> name.equals("LEA-CMAC") ? new LeaCmacSpi() : new LeaGmacSpi();
        case "KDF" -> KbkdfSpi.create(null);
        default -> SecretKeyGeneratorSpi.lea();
      };
    }
  }

  private final Services services;

  private SymmetricServices(Services services) {
    this.services = services;
  }

  static void addTo(Services services) {
    SymmetricServices all = new SymmetricServices(services);
    all.addLsh(LshVariant.LSH_256_224, ARC + ".3.2", "LSH-224");
    all.addLsh(LshVariant.LSH_256_256, ARC + ".3.3", "LSH-256");
    all.addLsh(LshVariant.LSH_512_224, ARC + ".3.4");
    all.addLsh(LshVariant.LSH_512_256, ARC + ".3.5");
    all.addLsh(LshVariant.LSH_512_384, ARC + ".3.6", "LSH-384");
    all.addLsh(LshVariant.LSH_512_512, ARC + ".3.7", "LSH-512");
    all.addLea("Cipher", "LEA", CIPHER_SPI);
    // PKCS12 stores a secret key only if its algorithm's name has an "OID." alias.
    all.addLea("KeyGenerator", "LEA", GENERATOR_SPI, ARC + ".3.1", "OID." + ARC + ".3.1");
    all.addLea("SecretKeyFactory", "LEA", KEY_FACTORY_SPI);
    all.addLea("AlgorithmParameters", "LEA", IV_SPI);
    for (String name : List.of("LEA-GCM", "LEA-CCM")) {
      all.addLea("Cipher", name, CIPHER_SPI);
      all.addLea("KeyGenerator", name, GENERATOR_SPI);
      all.addLea("AlgorithmParameters", name, AEAD_SPI);
    }
    services.passOn("AlgorithmParameters", "GCM");
    all.addLea("Mac", "LEA-CMAC", CMAC_SPI, "LEACMAC");
    all.addLea("Mac", "LEA-GMAC", GMAC_SPI, "LEAGMAC");
    all.addLea("KeyGenerator", "LEA-CMAC", GENERATOR_SPI, "LEACMAC");
    all.addLea("KeyGenerator", "LEA-GMAC", GENERATOR_SPI, "LEAGMAC");
    if (HAS_KDF) {
      all.addLea("KDF", "KBKDF-CMAC-LEA", KDF_SPI);
    }
  }

  private void addLsh(LshVariant variant, String keyOid, String... aliases) {
    String hash = variant.algorithm();
    String hmac = "Hmac".concat(hash);
    String hmacAlias = "HMAC-".concat(hash);
    addLsh("MessageDigest", hash, DIGEST_SPI, variant, aliases);
    addLsh("Mac", hmac, HMAC_SPI, variant, hmacAlias);
    addLsh("KeyGenerator", hmac, GENERATOR_SPI, variant, hmacAlias, keyOid, "OID.".concat(keyOid));
    addLsh("SecretKeyFactory", "PBKDF2With".concat(hmac), PBKDF2_SPI, variant);
    if (HAS_KDF) {
      addLsh("KDF", "KBKDF-".concat(hmacAlias), KDF_SPI, variant);
    }
  }

  private void addLsh(String type, String name, String spi, LshVariant variant, String... aliases) {
    services.add(type, name, spi, new LshMaker(type, name, variant), Map.of(), aliases);
  }

  /**
   * Ciphers declare no modes or paddings as attributes. The JCA then asks the SPI at once, and a
   * pair that we lack fails in getInstance, where the next provider can take it.
   */
  private void addLea(String type, String name, String spi, String... aliases) {
    services.add(type, name, spi, new LeaMaker(type, name, services.provider), Map.of(), aliases);
  }
}
