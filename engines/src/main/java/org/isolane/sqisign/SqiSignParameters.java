package org.isolane.sqisign;

import org.isolane.isogeny.internal.kernel.Prime;
import org.isolane.sqisign.internal.SqiSet;

/** The three sets of SQIsign round 3. */
public enum SqiSignParameters {
  /** p = 3 * 2^324 - 1, for NIST category I. The default. */
  P324_3(new SqiSet(Prime.P326, 128, 196, 15, 146)),
  /** p = 27 * 2^500 - 1, for NIST category III. */
  P500_27(new SqiSet(Prime.P505, 192, 302, 19, 220)),
  /** p = 17 * 2^664 - 1, for NIST category V. */
  P664_17(new SqiSet(Prime.P669, 256, 400, 22, 286));

  @SuppressWarnings("ImmutableEnumChecker") // A record of immutable values.
  final SqiSet set;

  SqiSignParameters(SqiSet set) {
    this.set = set;
  }

  /** {@return the name in the JCA, such as {@code SQIsign-p324-3}} */
  public String algorithm() {
    return set.toString();
  }

  /** {@return the size of a public key, in bytes} */
  public int publicKeyLength() {
    return set.publicKeyLength();
  }

  /** {@return the size of a private key, in bytes} */
  public int privateKeyLength() {
    return set.privateKeyLength();
  }

  /** {@return the size of a signature, in bytes} */
  public int signatureLength() {
    return set.signatureLength();
  }
}
