package org.isolane.bigint.internal.fixed;

import static java.lang.Double.doubleToRawLongBits;
import static java.lang.Double.longBitsToDouble;

import org.isolane.bigint.internal.words.Limbs;
import org.isolane.internal.ConstantTime;
import org.isolane.internal.NotInlined;

/**
 * Estimates of secret quotients, to about 50 bits. Doubles are only added and multiplied, and stay
 * clear of the subnormal range, since a division or a subnormal operand can take longer.
 */
public final class Reals {
  /** A scaled 1. The scale lets a double hold integers of 32 limbs. */
  private static final double UNIT = 0x1p-900;

  private static final double LIMB = 0x1p60;

  /** Far below any scaled integer but 0, which it replaces as a divisor. */
  private static final double TINY = 0x1p-990;

  /** A sum with this has its integer part in its lowest bits. */
  private static final double ROUNDER = 0x1.8p52;

  private static final long MOST = doubleToRawLongBits(0x1p50);

  /** Taking the bits of x from these gives 1 / x to about one part in 20. */
  private static final long RECIPROCAL = 0x7fde623822fc16e6L;

  private Reals() {}

  /** Sums the limbs of the magnitude, so that nothing cancels. */
  @NotInlined
  static double scaled(long[] limbs, int at, int count) {
    long sign = limbs[at + count - 1] >> 63;
    double sum = -sign * UNIT;
    double weight = UNIT;
    for (int i = 0; i < count - 1; i++) {
      sum += (double) ((limbs[at + i] ^ sign) & Limbs.MASK) * weight;
      weight *= LIMB;
    }
    sum += (double) (limbs[at + count - 1] ^ sign) * weight;
    return longBitsToDouble(doubleToRawLongBits(sum) | (sign << 63));
  }

  /** Newton's iteration, for a positive number. */
  public static double reciprocal(double x) {
    double y = longBitsToDouble(RECIPROCAL - doubleToRawLongBits(x));
    for (int i = 0; i < 4; i++) {
      y += y * (1 - x * y);
    }
    return y;
  }

  /** The nearest integer to x / y, capped near 2^50. Here y is not negative, and 0 / 0 is 0. */
  public static long quotient(double x, double y) {
    return quotient(x, y + TINY, reciprocal(y + TINY));
  }

  /** Adding y first keeps the product from being tiny. */
  static long quotient(double x, double y, double reciprocal) {
    long ratio = doubleToRawLongBits((x + y) * reciprocal);
    long beyond = (MOST - (ratio & Long.MAX_VALUE)) >> 63;
    long capped = ConstantTime.select(beyond, (ratio & Long.MIN_VALUE) | MOST, ratio);
    return doubleToRawLongBits(longBitsToDouble(capped) + ROUNDER)
        - doubleToRawLongBits(ROUNDER + 1);
  }

  public static long lessMask(double x, double y) {
    return doubleToRawLongBits(x - y) >> 63;
  }

  public static double select(long mask, double yes, double no) {
    return longBitsToDouble(
        ConstantTime.select(mask, doubleToRawLongBits(yes), doubleToRawLongBits(no)));
  }
}
