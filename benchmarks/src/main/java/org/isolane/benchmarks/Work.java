package org.isolane.benchmarks;

import java.security.GeneralSecurityException;

/** One contender's way to do an operation. The result goes to JMH, so that it must be computed. */
interface Work {
  Object run() throws GeneralSecurityException;
}
