package org.isolane.rsa.internal;

import java.math.BigInteger;

/** The private function from d alone. Without e, its result cannot be checked. */
final class RsaPlain extends RsaPrivate {
  private final long[] d;
  private final int exponentBits;

  /** The only secret is d. */
  RsaPlain(BigInteger n, long[][] secrets, Blinding blinding) {
    super(n, secrets, blinding);
    d = secrets[0];
    exponentBits = runLength(d, bits());
  }

  @Override
  long[] raiseBlinded(long[] x) {
    return modulus.pow(x, d, exponentBits);
  }

  @Override
  long[] blinderOf(long[] r) {
    return r.clone();
  }

  @Override
  long[] unblinderOf(long[] rInverse) {
    return raiseBlinded(rInverse);
  }
}
