package org.isolane.sqisign.internal;

import org.isolane.isogeny.internal.kernel.Prime;

/**
 * One parameter set.
 *
 * @param lambda the bits of a challenge
 * @param responseBits e_rsp, the length of the response's chain
 * @param box EIBox, the bound on the coefficients of a secret ideal
 * @param cofactorBits RICofactor is the next prime after this power of 2
 */
public record SqiSet(Prime prime, int lambda, int responseBits, int box, int cofactorBits) {
  public static final int SEED_BYTES = 48;

  /** The length of the chain that takes an ideal to its curve. */
  int idealBits() {
    return prime.f - 2;
  }

  /** The exponent of the order of the bases in a signature. */
  int e() {
    return responseBits + 2;
  }

  int curveBytes() {
    return 2 * prime.bytes();
  }

  int challengeBytes() {
    return lambda / 8;
  }

  int entryBytes() {
    return (e() + 7) / 8;
  }

  public int publicKeyLength() {
    return curveBytes() + 1;
  }

  public int privateKeyLength() {
    return publicKeyLength() + 3 * prime.bytes() + 4 * challengeBytes();
  }

  public int signatureLength() {
    return curveBytes() + 4 * entryBytes() + challengeBytes() + 2;
  }

  @Override
  public String toString() {
    return "SQIsign-p" + prime.f + "-" + prime.c;
  }
}
