package org.isolane.provider.internal;

import static org.isolane.provider.internal.Services.ARC;
import static org.isolane.provider.internal.Services.PACKAGE;

import java.util.List;
import java.util.Map;

/** The names of a family whose keys come in named sets. The sets are in the order of their OIDs. */
record NamedServices(String family, String arc, List<String> sets) {
  static final NamedServices SQISIGN =
      new NamedServices(
          "SQIsign", ARC + ".1.", List.of("SQIsign-p324-3", "SQIsign-p500-27", "SQIsign-p664-17"));

  static final NamedServices CORAL =
      new NamedServices(
          "CORAL",
          ARC + ".2.",
          List.of("CORAL-505", "CORAL-500", "CORAL-1000", "CORAL-2000", "CORAL-4000"));

  private static final Map<String, String> SOFTWARE = Map.of("ImplementedIn", "Software");

  static void addTo(Services services) {
    for (NamedServices names : List.of(SQISIGN, CORAL)) {
      names.add(services, "KeyPairGenerator", PACKAGE + "NamedKeyPairGeneratorSpi");
      names.add(services, "KeyFactory", PACKAGE + "NamedKeyFactorySpi");
    }
    SQISIGN.add(services, "Signature", PACKAGE + "SqiSignSignatureSpi");
    CORAL.add(services, "KeyAgreement", PACKAGE + "CoralKeyAgreementSpi");
    // JDK 18 to 20 lack it, and so do early builds of 17.
    if (Class.forName(Object.class.getModule(), "javax.crypto.KEMSpi") != null) {
      CORAL.add(services, "KEM", PACKAGE + "CoralKemSpi");
    }
  }

  private void add(Services services, String type, String spi) {
    services.add(type, family, spi, new Named(family, type, family), SOFTWARE);
    for (String set : sets) {
      String oid = oid(set);
      services.add(type, set, spi, new Named(family, type, set), SOFTWARE, oid, "OID.".concat(oid));
    }
  }

  String oid(String set) {
    return arc.concat(Integer.toString(sets.indexOf(set) + 1));
  }

  private record Named(String family, String type, String name) implements Services.Factory {
    @Override
    public Object create() {
      KeySets sets =
          (family.equals(CORAL.family) ? CoralKeySet.FAMILY : SqiSignKeySet.FAMILY).servedAs(name);
      return switch (type) {
        case "KeyPairGenerator" -> new NamedKeyPairGeneratorSpi(sets);
        case "KeyFactory" -> new NamedKeyFactorySpi(sets);
        case "Signature" -> new SqiSignSignatureSpi(sets);
        case "KeyAgreement" -> new CoralKeyAgreementSpi(sets);
        default -> new CoralKemSpi(sets);
      };
    }
  }
}
