package org.isolane.bigint.internal.modular.kernel;

import org.isolane.bigint.internal.words.FixedWidth;
import org.isolane.bigint.internal.words.Limbs;
import org.isolane.internal.ConstantTime;

/**
 * Powers of 2 to a secret exponent. The factor for a digit is a single bit, so it needs no table,
 * and a digit may be twice as long as in {@link Windows}. That factor is not converted, and so also
 * divides by R, which the exponent makes up for beforehand.
 */
public final class PowersOfTwo {
  private PowersOfTwo() {}

  /** The modulus has 64 bits or more. The exponent is below 2^bits, and only that may leak. */
  public static <E> long[] pow(Residues<E> ring, WordModulus modulus, long[] exponent, int bits) {
    int width = Integer.numberOfTrailingZeros(Integer.highestOneBit(modulus.bits));
    long[] digits = Limbs.split(exponent, width, (bits + width - 1) / width);
    long carry = 0;
    for (int i = 0; i < digits.length; i++) {
      carry += digits[i] + ring.radixBits();
      digits[i] = carry & ((1L << width) - 1);
      carry >>= width;
    }
    long[] factor = new long[modulus.words()];
    E x = ring.enter(oneBit(carry, factor));
    for (int i = digits.length - 1; i >= 0; i--) {
      for (int j = 0; j < width; j++) {
        ring.square(x);
      }
      E y = ring.plain(oneBit(digits[i], factor));
      ring.multiply(x, y);
      ring.wipe(y);
    }
    long[] power = ring.leave(x);
    ring.wipe(x);
    FixedWidth.wipe(digits, factor);
    return power;
  }

  private static long[] oneBit(long position, long[] words) {
    for (int i = 0; i < words.length; i++) {
      words[i] = (1L << position) & ConstantTime.equalMask(i, position >>> 6);
    }
    return words;
  }
}
