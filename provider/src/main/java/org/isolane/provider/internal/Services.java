package org.isolane.provider.internal;

import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidParameterException;
import java.security.NoSuchAlgorithmException;
import java.security.Provider;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Every name that the provider registers. A lambda or a string {@code +} is linked at run time,
 * which is slow in a cold JVM, so registration uses neither.
 */
public final class Services {
  /** Isolane's arc, derived from a UUID. */
  static final String ARC = "2.25.136280252079361503472534647967818212959";

  static final String PACKAGE = "org.isolane.provider.internal.";

  final Provider provider;
  private final List<Provider.Service> services = new ArrayList<>();

  private Services(Provider provider) {
    this.provider = provider;
  }

  public static List<Provider.Service> of(Provider provider) {
    Services all = new Services(provider);
    SymmetricServices.addTo(all);
    RsaServices.addTo(all);
    DlogServices.addTo(all);
    NamedServices.addTo(all);
    return all.services;
  }

  /** Makes an SPI, which may need a service of another provider. */
  interface Factory {
    Object create() throws NoSuchAlgorithmException;
  }

  /** Registers a service of the JDK's, which goes with one of ours. */
  void passOn(String type, String algorithm, String... aliases) {
    add(
        type,
        algorithm,
        PACKAGE + "JdkServices",
        new JdkServices.PassedOn(type, algorithm),
        Map.of(),
        aliases);
  }

  /**
   * The SPI's class is given by name, so that a cold JVM loads it only when it is used. Never
   * switch on that name: relocation changes it, but not the hash code that the switch has built in.
   */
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
              String refusal = type + " takes no constructor parameter";
              if (type.equals("KDF")) { // KDF.getInstance throws the cause.
                throw new NoSuchAlgorithmException(new InvalidAlgorithmParameterException(refusal));
              }
              throw new InvalidParameterException(refusal);
            }
            return factory.create();
          }
        });
  }
}
