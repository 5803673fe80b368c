package org.isolane.rsa.internal;

import java.math.BigInteger;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.ProviderException;
import java.security.SecureRandom;
import org.jspecify.annotations.Nullable;

/** Makes keys of one size and public exponent, with the conditions of FIPS 186-5, appendix A.1. */
public final class RsaKeyGeneration {
  /** A sound generator all but never needs a second pair of primes. */
  private static final int MAX_PAIRS = 8;

  /** The primes must differ within their top so many bits. */
  private static final int DISTINCT_BITS = 100;

  /** A key's values, with p above q. */
  public record Values(
      BigInteger n,
      BigInteger e,
      BigInteger d,
      BigInteger p,
      BigInteger q,
      BigInteger dP,
      BigInteger dQ,
      BigInteger qInv) {
    @Override
    public String toString() {
      return "RSA key of " + n.bitLength() + " bits";
    }
  }

  private final int bits;
  private final BigInteger e;

  public RsaKeyGeneration(int bits, BigInteger e) throws InvalidAlgorithmParameterException {
    try {
      RsaFunction.checkBits(bits);
      RsaPublic.checkExponent(e, bits);
    } catch (InvalidKeyException cause) {
      throw new InvalidAlgorithmParameterException(cause.getMessage(), cause);
    }
    if (!e.testBit(0) || e.bitLength() >= bits) {
      throw new InvalidAlgorithmParameterException(
          "RSA public exponent must be odd, and shorter than the modulus");
    }
    this.bits = bits;
    this.e = e;
  }

  public Values generateVarTime(@Nullable SecureRandom random) {
    ProbablePrimes primes = new ProbablePrimes(e, Randomness.orDefault(random));
    int half = (bits + 1) / 2;
    for (int i = 0; i < MAX_PAIRS; i++) {
      BigInteger first = primes.nextVarTime(half);
      BigInteger second = primes.nextVarTime(bits - half);
      Values values = deriveVarTime(first.max(second), first.min(second));
      if (values != null) {
        return values;
      }
    }
    throw new ProviderException("Found no pair of RSA primes; the SecureRandom may be stuck");
  }

  /** Returns null if the primes are too close together, or d is too small. */
  @Nullable Values deriveVarTime(BigInteger p, BigInteger q) {
    int half = p.bitLength();
    if (p.subtract(q).compareTo(BigInteger.ONE.shiftLeft(half - DISTINCT_BITS)) <= 0) {
      return null;
    }
    BigInteger p1 = p.subtract(BigInteger.ONE);
    BigInteger q1 = q.subtract(BigInteger.ONE);
    BigInteger d = e.modInverse(p1.divide(p1.gcd(q1)).multiply(q1));
    if (d.bitLength() <= half) {
      return null;
    }
    return new Values(p.multiply(q), e, d, p, q, d.mod(p1), d.mod(q1), q.modInverse(p));
  }
}
