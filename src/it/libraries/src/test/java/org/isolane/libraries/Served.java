package org.isolane.libraries;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.security.Security;
import java.util.List;
import java.util.Set;
import org.isolane.provider.IsolaneProvider;
import org.isolane.tripwire.Tripwire;
import org.junit.jupiter.api.function.Executable;

/** The proof that Isolane did some work. */
final class Served {
  private Served() {}

  /** Without Isolane the work must reach the tripwire for each service, and with it for none. */
  static void assertIsolaneServes(Executable work, String... services) throws Throwable {
    IsolaneProvider isolane = new IsolaneProvider();
    Tripwire tripwire = new Tripwire(isolane);
    Security.insertProviderAt(tripwire, 1);
    try {
      work.execute();
      assertTrue(tripwire.asked().containsAll(List.of(services)), tripwire.asked()::toString);
      tripwire.asked().clear();
      Security.insertProviderAt(isolane, 1);
      work.execute();
      assertEquals(Set.of(), tripwire.asked());
    } finally {
      Security.removeProvider(isolane.getName());
      Security.removeProvider(tripwire.getName());
    }
  }
}
