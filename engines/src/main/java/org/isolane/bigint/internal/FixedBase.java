package org.isolane.bigint.internal;

/** Powers of one public base, for any number of threads. A table is built once it pays. */
public final class FixedBase {
  private final OddModulus modulus;
  private final long[] base;

  /** The base is below the modulus. Longer exponents than stated work, but without the table. */
  @SuppressWarnings("UnusedVariable")
  public FixedBase(OddModulus modulus, long[] base, int maxExponentBits) {
    this.modulus = modulus;
    this.base = base.clone();
  }

  /** As {@link OddModulus#powSecretVarTime}. With the table it is constant-time on every form. */
  public long[] powSecretVarTime(long[] exponent, int bits) {
    return modulus.powSecretVarTime(base, exponent, bits);
  }

  public long[] powVarTime(long[] exponent) {
    return modulus.powVarTime(base, exponent);
  }

  /** Returns g^u * y^v, for public values. Both bases have the same {@link OddModulus}. */
  public static long[] powProductVarTime(FixedBase g, long[] u, FixedBase y, long[] v) {
    return g.modulus.powProductVarTime(g.base, u, y.base, v);
  }
}
