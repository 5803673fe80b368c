package org.isolane.cli;

import java.io.PrintWriter;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.Provider;
import java.security.Security;
import java.security.Signature;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import javax.crypto.KeyAgreement;
import org.isolane.cli.PublicKeySpeed.Operation;
import org.isolane.provider.IsolaneProvider;

/** Times one set of SQIsign or CORAL. The JDK has nothing to compare them with. */
final class PostQuantumSpeed {
  private static final String COLUMNS = "%-34s%10s%n";

  private PostQuantumSpeed() {}

  static boolean isName(String name) {
    return isSqiSign(name) || isServed("KeyAgreement", "CORAL", name);
  }

  static boolean isSqiSign(String name) {
    return isServed("Signature", "SQISIGN", name);
  }

  private static boolean isServed(String type, String family, String name) {
    return name.toUpperCase(Locale.ROOT).startsWith(family)
        && Security.getProvider(IsolaneProvider.NAME).getService(type, name) != null;
  }

  static void printHeading(PrintWriter out) {
    out.printf(COLUMNS, "operations/s", "Isolane");
  }

  /** A key pair is a search, so its figure settles only over many of them. */
  static void print(PrintWriter out, String name, double seconds) throws GeneralSecurityException {
    Provider isolane = Security.getProvider(IsolaneProvider.NAME);
    KeyPairGenerator generator = KeyPairGenerator.getInstance(name, isolane);
    KeyPair own = generator.generateKeyPair();
    Map<String, Operation> rows = new LinkedHashMap<>();
    rows.put("key pair", by -> generator.generateKeyPair());
    if (isSqiSign(name)) {
      byte[] signature = PublicKeySpeed.sign(Signature.getInstance(name, isolane), own);
      rows.put("sign", by -> PublicKeySpeed.sign(Signature.getInstance(name, by), own));
      rows.put(
          "verify", by -> PublicKeySpeed.verify(Signature.getInstance(name, by), own, signature));
    } else {
      KeyPair peer = generator.generateKeyPair();
      rows.put(
          "agreement", by -> AgreementExhibit.agree(KeyAgreement.getInstance(name, by), own, peer));
    }
    for (Map.Entry<String, Operation> row : rows.entrySet()) {
      PublicKeySpeed.measure(row.getValue(), isolane, seconds); // The JIT meets these paths.
      double rate = PublicKeySpeed.measure(row.getValue(), isolane, seconds);
      out.printf(
          COLUMNS,
          own.getPublic().getAlgorithm() + " " + row.getKey(),
          String.format(Locale.ROOT, "%.1f", rate));
    }
  }
}
