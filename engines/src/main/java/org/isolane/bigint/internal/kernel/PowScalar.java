package org.isolane.bigint.internal.kernel;

import static org.isolane.bigint.internal.kernel.FixedWidth.toBigIntegerVarTime;

import java.math.BigInteger;

/** {@link BigInteger#modPow} has an intrinsic that plain Java cannot match. It is variable-time. */
final class PowScalar implements PowKernel {
  @Override
  public Residues<?> residues(WordModulus modulus) {
    return new ScalarResidues(modulus);
  }

  @Override
  public long[] powSecretVarTime(WordModulus modulus, long[] base, long[] exponent, int bits) {
    return FixedWidth.from(powVarTime(modulus, base, exponent), modulus.words());
  }

  @Override
  public long[] powProductVarTime(WordModulus modulus, long[][] bases, long[][] exponents) {
    BigInteger product = powVarTime(modulus, bases[0], exponents[0]);
    for (int k = 1; k < bases.length; k++) {
      BigInteger power = powVarTime(modulus, bases[k], exponents[k]);
      product = product.multiply(power).mod(modulus.valueVarTime());
    }
    return FixedWidth.from(product, modulus.words());
  }

  private static BigInteger powVarTime(WordModulus modulus, long[] base, long[] exponent) {
    return toBigIntegerVarTime(base).modPow(toBigIntegerVarTime(exponent), modulus.valueVarTime());
  }
}
