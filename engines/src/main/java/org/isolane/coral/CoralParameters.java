package org.isolane.coral;

import java.math.BigInteger;
import org.isolane.coral.internal.CoralSet;
import org.isolane.coral.internal.Ideal;
import org.isolane.isogeny.internal.kernel.Prime;

/**
 * The five sets of CORAL. Each offers about 128 bits against the best known classical attacks. Only
 * a larger prime helps against quantum ones, and the estimates for those are disputed.
 */
public enum CoralParameters {
  /** p = 27 * 2^500 - 1. For tests and comparison: far below NIST level 1. */
  CORAL_505(new CoralSet("505", Prime.P505, 394, 390)),
  /** p = 33 * 2^503 - 1. For tests and comparison: far below NIST level 1. */
  CORAL_500(new CoralSet("500", Prime.P509, 396, 391)),
  /** p = 15 * 2^1004 - 1. Below NIST level 1. */
  CORAL_1000(new CoralSet("1000", Prime.P1008, 646, 642)),
  /** p = 51 * 2^2026 - 1. The default. No NIST level is claimed for it. */
  CORAL_2000(new CoralSet("2000", Prime.P2032, 1159, 1155)),
  /** p = 63 * 2^4084 - 1. For long-lived secrets. */
  CORAL_4000(new CoralSet("4000", Prime.P4090, 2189, 2185));

  @SuppressWarnings("ImmutableEnumChecker") // A record of immutable values.
  final CoralSet set;

  CoralParameters(CoralSet set) {
    this.set = set;
  }

  /** {@return the name in the JCA, such as {@code CORAL-2000}} */
  public String algorithm() {
    return set.toString();
  }

  /** {@return the prime p} */
  public BigInteger prime() {
    return set.prime().value;
  }

  /** {@return the size of a public key and of an encapsulation, in bytes} */
  public int publicKeyLength() {
    return set.length();
  }

  /** {@return the size of a private key, in bytes} */
  public int privateKeyLength() {
    return Ideal.length(set) + set.length();
  }
}
