package org.isolane.provider;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.security.GeneralSecurityException;
import java.security.KeyPair;

/** Work for the field kernel, for {@link Scenarios}. */
final class Agreements {
  private final KeyPair alice;
  private final KeyPair bob;
  private final byte[] secret;

  Agreements(String set) throws GeneralSecurityException {
    alice = CoralFixtures.pair(set);
    bob = CoralFixtures.pair(set);
    secret = CoralFixtures.agree(alice.getPrivate(), bob.getPublic());
  }

  void check() throws GeneralSecurityException {
    assertArrayEquals(secret, CoralFixtures.agree(bob.getPrivate(), alice.getPublic()));
  }

  /** One boxed vector in any kernel would add more than a megabyte. */
  void assertAllocatesAtMost(long bytes) throws GeneralSecurityException {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long allocated = Long.MAX_VALUE;
    for (int i = 0; i < 50 && allocated > bytes; i++) {
      long before = threads.getCurrentThreadAllocatedBytes();
      check();
      allocated = threads.getCurrentThreadAllocatedBytes() - before;
    }
    assertTrue(allocated <= bytes, alice.getPublic() + ": " + allocated + " bytes allocated");
  }
}
