package org.isolane.bigint.internal.fixed;

import static org.isolane.bigint.internal.words.Limbs.BITS;

import org.isolane.internal.NotInlined;

/**
 * Long division by a positive secret of unknown length. Each half of a limb of the quotient is
 * estimated with {@link Reals} and may have either sign, so one correction at the end is enough.
 */
final class Division {
  private static final int HALF = BITS / 2;

  private Division() {}

  /** Returns the remainder. Sets the quotient, which is rounded down, and is as wide as x. */
  @NotInlined
  static Int divide(Int x, Int divisor, Int quotient) {
    int window = divisor.size + 1;
    Int rest = x.wrapped(BITS * (x.size + divisor.size) - 2);
    long[] limbs = rest.limbs;
    double low = divisor.scaled();
    double high = low * (1L << HALF);
    double overLow = Reals.reciprocal(low);
    double overHigh = Reals.reciprocal(high);
    for (int at = x.size - 1; at >= 0; at--) {
      // The window holds at most 1.6 * 2^60 times the divisor, and then at most 0.6 times.
      long upper = Reals.quotient(Reals.scaled(limbs, at, window), high, overHigh) << HALF;
      Int.addMultiple(limbs, at, window, -upper, divisor);
      long lower = Reals.quotient(Reals.scaled(limbs, at, window), low, overLow);
      Int.addMultiple(limbs, at, window, -lower, divisor);
      quotient.limbs[at] = upper + lower;
      limbs[at + window - 2] += limbs[at + window - 1] << BITS;
    }
    Int remainder = rest.resize(divisor.bits());
    long negative = remainder.negativeMask();
    remainder.addMultiple(-negative, divisor);
    quotient.limbs[0] += negative;
    quotient.carried();
    return remainder;
  }
}
