package org.isolane.fuzz;

import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.SecureRandom;
import java.util.Objects;
import org.isolane.provider.IsolaneProvider;
import org.jspecify.annotations.Nullable;

/** What the targets share. */
public final class Checks {
  static final String ISOLANE = IsolaneProvider.NAME;

  private Checks() {}

  /** Ends the run with a finding unless the claim holds. */
  public static void check(boolean holds, String claim) {
    if (!holds) {
      throw new AssertionError("Not so: " + claim);
    }
  }

  /** Arrays are compared by content. */
  public static void checkSame(@Nullable Object expected, @Nullable Object actual, String what) {
    check(Objects.deepEquals(expected, actual), what + " is as expected");
  }

  /** A refusal must name its cause. Returns false, for "not accepted". */
  public static boolean refused(Exception e) {
    if (e.getMessage() == null || e.getMessage().isBlank()) {
      throw new AssertionError("A refusal has no message", e);
    }
    return false;
  }

  /** Gives the same bytes every time, so that a finding can be repeated. */
  public static SecureRandom seeded() throws GeneralSecurityException {
    SecureRandom random = SecureRandom.getInstance("SHA1PRNG");
    random.setSeed(1);
    return random;
  }

  /** The same pair every time. A parameter set takes -1 for the bits. */
  public static KeyPair pair(String algorithm, int bits) throws GeneralSecurityException {
    KeyPairGenerator generator = KeyPairGenerator.getInstance(algorithm, ISOLANE);
    generator.initialize(bits, seeded());
    return generator.generateKeyPair();
  }
}
