package org.isolane.cli;

import java.io.PrintWriter;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.Provider;
import java.security.Security;
import java.util.Locale;
import javax.crypto.KeyAgreement;
import org.isolane.provider.IsolaneProvider;

/** Times one set of CORAL. The JDK has nothing to compare it with. */
final class CoralSpeed {
  private static final String COLUMNS = "%-34s%10s%10s%n";

  private CoralSpeed() {}

  static boolean isName(String name) {
    return name.toUpperCase(Locale.ROOT).startsWith("CORAL")
        && Security.getProvider(IsolaneProvider.NAME).getService("KeyAgreement", name) != null;
  }

  static void printHeading(PrintWriter out) {
    out.printf(COLUMNS, "operations/s", "key pair", "agreement");
  }

  /** A key pair is a search, so its figure settles only over many of them. */
  static void print(PrintWriter out, String name, double seconds) throws GeneralSecurityException {
    Provider isolane = Security.getProvider(IsolaneProvider.NAME);
    KeyPairGenerator generator = KeyPairGenerator.getInstance(name, isolane);
    KeyPair own = generator.generateKeyPair();
    KeyPair peer = generator.generateKeyPair();
    PublicKeySpeed.Operation agreement =
        by -> AgreementExhibit.agree(KeyAgreement.getInstance(name, by), own, peer);
    PublicKeySpeed.measure(agreement, isolane, seconds); // The JIT meets these paths.
    double pairs = PublicKeySpeed.measure(by -> generator.generateKeyPair(), isolane, seconds);
    out.printf(
        COLUMNS,
        own.getPublic().getAlgorithm(),
        String.format(Locale.ROOT, "%.1f", pairs),
        String.format(Locale.ROOT, "%.1f", PublicKeySpeed.measure(agreement, isolane, seconds)));
  }
}
