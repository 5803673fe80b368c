package org.isolane.provider.spec;

import java.security.spec.AlgorithmParameterSpec;

/**
 * Makes a SQIsign or DSA {@link java.security.Signature} take its source's bytes as they are, so
 * that a test can replay official known answers. It holds until {@code setParameter(null)}.
 *
 * <p><b>Never use it with a real key.</b> The same bytes for two messages then reveal that key.
 */
public final class KnownAnswerSpec implements AlgorithmParameterSpec {
  /** Creates the spec. */
  public KnownAnswerSpec() {}
}
