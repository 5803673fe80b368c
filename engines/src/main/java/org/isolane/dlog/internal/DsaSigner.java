package org.isolane.dlog.internal;

import java.math.BigInteger;
import java.security.InvalidKeyException;
import java.security.SecureRandom;
import java.security.SignatureException;
import org.isolane.bigint.internal.OddModulus;
import org.isolane.bigint.internal.kernel.FixedWidth;
import org.jspecify.annotations.Nullable;

/** Signs as in FIPS 186-4, 4.6. It holds the private value, so it is never cached. */
public final class DsaSigner {
  /** With sound parameters, an attempt fails with a probability near 2 / q. */
  private static final int ATTEMPTS = 32;

  private final DsaDomain domain;
  private final long[] x;

  public DsaSigner(DsaDomain domain, BigInteger x) throws InvalidKeyException {
    this.domain = domain;
    this.x = Group.privateValue(x, domain.q, "q");
  }

  /** Only the exponentiation may leak, and only where it has neither lanes nor a table. */
  public DsaSignature signVarTime(byte[] digest, SecureRandom random) throws SignatureException {
    long[] z = domain.moduloQ.reduce(FixedWidth.fromBytes(domain.truncate(digest)));
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
      long[] k = domain.scalars.draw(random);
      try {
        DsaSignature signature = signVarTime(z, k, random);
        if (signature != null) {
          return signature;
        }
      } finally {
        FixedWidth.wipe(k);
      }
    }
    throw new SignatureException("The key's parameters give no signature; p, q or g is unsound");
  }

  /** r = (g^k mod p) mod q and s = (z + x r) / k mod q, or null if that is no signature. */
  private @Nullable DsaSignature signVarTime(long[] z, long[] k, SecureRandom random) {
    OddModulus q = domain.moduloQ;
    long[] r = q.reduce(domain.powBlindedVarTime(k, random));
    long[] inverse = invert(k, random);
    long[] product = q.multiply(x, r);
    long[] sum = q.add(z, product);
    long[] s = q.multiply(inverse, sum);
    FixedWidth.wipe(inverse, product, sum);
    if (FixedWidth.isZero(r) || FixedWidth.isZero(s)) {
      return null;
    }
    return new DsaSignature(FixedWidth.toBigIntegerVarTime(r), FixedWidth.toBigIntegerVarTime(s));
  }

  /**
   * Returns 1 / k as b / (k b) for a random b. BigInteger sees only k b, which is uniform whatever
   * k is. The result is zero if there is no inverse, which needs a q that is not prime.
   */
  private long[] invert(long[] k, SecureRandom random) {
    OddModulus q = domain.moduloQ;
    long[] b = domain.scalars.draw(random);
    try {
      BigInteger masked = FixedWidth.toBigIntegerVarTime(q.multiply(k, b));
      return q.multiply(b, domain.words(masked.modInverse(domain.q)));
    } catch (ArithmeticException e) {
      return new long[q.words()];
    } finally {
      FixedWidth.wipe(b);
    }
  }

  /** The signer must not be used afterwards. */
  public void wipe() {
    FixedWidth.wipe(x);
  }
}
