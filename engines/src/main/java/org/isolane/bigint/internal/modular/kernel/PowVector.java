package org.isolane.bigint.internal.modular.kernel;

import org.isolane.bigint.internal.words.FixedWidth;
import org.isolane.internal.NotInlined;
import org.isolane.internal.dispatch.KernelPolicy;

/** Exponentiation on {@link LaneResidues}, for the sizes where lanes pay. */
final class PowVector implements PowKernel {
  /** The table costs about as much as so many squarings, so one RSA verification makes none. */
  private static final int TABLE_COST = KernelPolicy.current().forcesWidth() ? 0 : 64;

  private final PowKernel scalar = new PowScalar();

  @Override
  @NotInlined
  public Residues<?> residues(WordModulus modulus) {
    return modulus.suitsLanes() ? new LaneResidues(modulus.lanes()) : scalar.residues(modulus);
  }

  @Override
  public long[] powProductVarTime(WordModulus modulus, long[][] bases, long[][] exponents) {
    if (!modulus.suitsLanes() || !hasEarnedTable(modulus, exponents[0])) {
      return scalar.powProductVarTime(modulus, bases, exponents);
    }
    try (Residues<?> ring = residues(modulus)) {
      return Windows.powProductVarTime(ring, bases, exponents);
    }
  }

  private static boolean hasEarnedTable(WordModulus modulus, long[] exponent) {
    if (modulus.squaringsSeen < TABLE_COST) {
      modulus.squaringsSeen += Math.min(TABLE_COST, FixedWidth.bitLengthVarTime(exponent));
    }
    return modulus.squaringsSeen >= TABLE_COST;
  }
}
