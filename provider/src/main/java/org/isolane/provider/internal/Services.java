package org.isolane.provider.internal;

import java.security.InvalidParameterException;
import java.security.NoSuchAlgorithmException;
import java.security.Provider;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.isolane.lsh.LshVariant;
import org.jspecify.annotations.Nullable;

/** Every name that the provider registers. */
public final class Services {
  /** Isolane's arc, derived from a UUID. */
  private static final String ARC = "2.25.136280252079361503472534647967818212959";

  private final Provider provider;
  private final List<Provider.Service> services = new ArrayList<>();

  private Services(Provider provider) {
    this.provider = provider;
  }

  public static List<Provider.Service> of(Provider provider) {
    Services all = new Services(provider);
    all.addLsh(LshVariant.LSH_256_224, ".3.2", "LSH-224");
    all.addLsh(LshVariant.LSH_256_256, ".3.3", "LSH-256");
    all.addLsh(LshVariant.LSH_512_224, ".3.4");
    all.addLsh(LshVariant.LSH_512_256, ".3.5");
    all.addLsh(LshVariant.LSH_512_384, ".3.6", "LSH-384");
    all.addLsh(LshVariant.LSH_512_512, ".3.7", "LSH-512");
    all.addLea();
    RsaServices.addTo(all);
    DlogServices.addTo(all);
    return all.services;
  }

  private void addLsh(LshVariant variant, String keyOid, String... aliases) {
    String hash = variant.algorithm();
    String hmac = "Hmac" + hash;
    String hmacAlias = "HMAC-" + hash;
    add("MessageDigest", hash, LshDigestSpi.class, () -> new LshDigestSpi(variant), aliases);
    add("Mac", hmac, HmacLshSpi.class, () -> new HmacLshSpi(variant), hmacAlias);
    add(
        "KeyGenerator",
        hmac,
        SecretKeyGeneratorSpi.class,
        () -> SecretKeyGeneratorSpi.hmac(hmac, variant.digestLength()),
        hmacAlias,
        ARC + keyOid,
        "OID." + ARC + keyOid);
  }

  private void addLea() {
    add("Cipher", "LEA", LeaCipherSpi.class, () -> new LeaCipherSpi(provider, false));
    add("Cipher", "LEA-GCM", LeaCipherSpi.class, () -> new LeaCipherSpi(provider, true));
    // PKCS12 stores a secret key only if its algorithm's name has an "OID." alias.
    String keyOid = ARC + ".3.1";
    Supplier<SecretKeyGeneratorSpi> keys = SecretKeyGeneratorSpi::lea;
    add("KeyGenerator", "LEA", SecretKeyGeneratorSpi.class, keys, keyOid, "OID." + keyOid);
    add("KeyGenerator", "LEA-GCM", SecretKeyGeneratorSpi.class, keys);
    add("SecretKeyFactory", "LEA", LeaKeyFactorySpi.class, LeaKeyFactorySpi::new);
    add("AlgorithmParameters", "LEA", IvParametersSpi.class, IvParametersSpi::new);
    add("AlgorithmParameters", "LEA-GCM", GcmParametersSpi.class, GcmParametersSpi::new);
  }

  /**
   * Ciphers declare no modes or paddings as attributes. The JCA then asks the SPI at once, and a
   * pair that we lack fails in getInstance, where the next provider can take it.
   */
  private <T> void add(
      String type, String algorithm, Class<T> spi, Supplier<T> factory, String... aliases) {
    add(type, algorithm, spi.getName(), factory::get, Map.of(), aliases);
  }

  /** Makes an SPI, which may need a service of another provider. */
  interface Factory {
    Object create() throws NoSuchAlgorithmException;
  }

  /** The SPI's class is given by name, so that a cold JVM loads it only when it is used. */
  void add(
      String type,
      String algorithm,
      String spi,
      Factory factory,
      Map<String, String> attributes,
      String... aliases) {
    services.add(
        new Provider.Service(provider, type, algorithm, spi, List.of(aliases), attributes) {
          @Override
          public Object newInstance(@Nullable Object parameter) throws NoSuchAlgorithmException {
            if (parameter != null) {
              throw new InvalidParameterException(type + " takes no constructor parameter");
            }
            return factory.create();
          }
        });
  }
}
