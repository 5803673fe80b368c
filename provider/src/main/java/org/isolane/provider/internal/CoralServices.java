package org.isolane.provider.internal;

import static org.isolane.provider.internal.Services.ARC;
import static org.isolane.provider.internal.Services.PACKAGE;

import java.util.List;
import java.util.Map;

/** The names of CORAL. */
final class CoralServices {
  static final String FAMILY = "CORAL";

  /** In the order of their OIDs. */
  private static final List<String> SETS =
      List.of("CORAL-505", "CORAL-500", "CORAL-1000", "CORAL-2000", "CORAL-4000");

  private static final Map<String, String> SOFTWARE = Map.of("ImplementedIn", "Software");

  private CoralServices() {}

  static void addTo(Services services) {
    add(services, "KeyPairGenerator", PACKAGE + "NamedKeyPairGeneratorSpi");
    add(services, "KeyFactory", PACKAGE + "NamedKeyFactorySpi");
    add(services, "KeyAgreement", PACKAGE + "CoralKeyAgreementSpi");
    // JDK 18 to 20 lack it, and so do early builds of 17.
    if (Class.forName(Object.class.getModule(), "javax.crypto.KEMSpi") != null) {
      add(services, "KEM", PACKAGE + "CoralKemSpi");
    }
  }

  private static void add(Services services, String type, String spi) {
    services.add(type, FAMILY, spi, new Coral(type, FAMILY), SOFTWARE);
    for (String set : SETS) {
      String oid = oid(set);
      services.add(type, set, spi, new Coral(type, set), SOFTWARE, oid, "OID.".concat(oid));
    }
  }

  static String oid(String set) {
    return (ARC + ".2.").concat(Integer.toString(SETS.indexOf(set) + 1));
  }

  private record Coral(String type, String name) implements Services.Factory {
    @Override
    public Object create() {
      KeySets sets = CoralKeySet.FAMILY.servedAs(name);
      return switch (type) {
        case "KeyPairGenerator" -> new NamedKeyPairGeneratorSpi(sets);
        case "KeyFactory" -> new NamedKeyFactorySpi(sets);
        case "KeyAgreement" -> new CoralKeyAgreementSpi(sets);
        default -> new CoralKemSpi(sets);
      };
    }
  }
}
