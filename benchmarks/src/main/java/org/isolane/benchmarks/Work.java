package org.isolane.benchmarks;

import java.security.GeneralSecurityException;

/** One contender's way to do an operation. The result goes to JMH, so that it must be computed. */
interface Work {
  Object run() throws GeneralSecurityException;

  /** Runs for three seconds. */
  default void warmUp() throws GeneralSecurityException {
    for (long start = System.nanoTime(); System.nanoTime() - start < 3_000_000_000L; ) {
      run();
    }
  }
}
