package org.isolane.bigint.internal.modular.kernel;

import static org.isolane.bigint.internal.words.FixedWidth.toBigIntegerVarTime;

import java.math.BigInteger;
import org.isolane.bigint.internal.words.FixedWidth;
import org.isolane.internal.NotInlined;
import org.isolane.internal.dispatch.KernelPolicy;

/** Secrets go through plain Java. Public powers use {@link BigInteger}, which needs no set-up. */
final class PowScalar implements PowKernel {
  @Override
  @NotInlined
  public Residues<?> residues(WordModulus modulus) {
    boolean suits =
        modulus.bits >= MixedModulus.MIN_BITS && modulus.bits <= WordModulus.MAX_FAST_BITS;
    return suits && KernelPolicy.hasFma()
        ? new MixedResidues(modulus.mixed())
        : new ScalarResidues(modulus);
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
