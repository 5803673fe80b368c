package org.isolane.bigint.internal.modular.kernel;

import org.isolane.bigint.internal.words.FixedWidth;
import org.isolane.internal.NotInlined;

/** Exponentiation by windows, on any form of {@link Residues}. Bases have no more bits than m. */
public final class Windows {
  private Windows() {}

  /** Fixed windows. The exponent is below 2^bits, and only that bound may leak. */
  @NotInlined
  public static <E> long[] pow(Residues<E> ring, long[] base, long[] exponent, int bits) {
    int width = bits > 400 ? 5 : bits > 100 ? 4 : bits > 24 ? 3 : 2;
    E table = ring.table(1 << width);
    E x = ring.one();
    E y = ring.enter(base);
    ring.put(table, 0, x);
    ring.put(table, 1, y);
    for (int i = 1; i < 1 << (width - 1); i++) {
      ring.getVarTime(table, i, x);
      ring.square(x);
      ring.put(table, 2 * i, x);
      ring.multiply(x, y);
      ring.put(table, 2 * i + 1, x);
    }
    int top = Math.max(0, bits - 1) / width * width;
    ring.select(table, (int) FixedWidth.bits(exponent, top, width), x);
    for (int at = top - width; at >= 0; at -= width) {
      ring.appendWindow(x, width, table, (int) FixedWidth.bits(exponent, at, width), y);
    }
    ring.wipe(table);
    return ring.leaveAndWipe(x, y);
  }

  /**
   * Returns the product of each base to its exponent, by sliding windows that share their
   * squarings. The exponents leak, and the bases do not.
   */
  @NotInlined
  public static <E> long[] powProductVarTime(Residues<E> ring, long[][] bases, long[][] exponents) {
    int bits = 0;
    for (long[] exponent : exponents) {
      bits = Math.max(bits, FixedWidth.bitLengthVarTime(exponent));
    }
    int width = bits > 670 ? 6 : bits > 240 ? 5 : bits > 80 ? 4 : bits > 24 ? 3 : 1;
    int entries = 1 << (width - 1);
    E table = ring.table(bases.length * entries);
    byte[][] digits = new byte[bases.length][];
    for (int k = 0; k < bases.length; k++) {
      putOddPowers(ring, bases[k], table, k * entries, entries);
      digits[k] = oddDigitsVarTime(exponents[k], bits, width);
    }
    E x = ring.one();
    E y = ring.copy(x);
    boolean started = false;
    for (int at = bits - 1; at >= 0; at--) {
      if (started) {
        ring.square(x);
      }
      for (int k = 0; k < bases.length; k++) {
        if (digits[k][at] != 0) {
          ring.getVarTime(table, k * entries + (digits[k][at] >> 1), started ? y : x);
          if (started) {
            ring.multiply(x, y);
          }
          started = true;
        }
      }
    }
    ring.wipe(table);
    return ring.leaveAndWipe(x, y);
  }

  /** R^2 is the Montgomery form of 2^radixBits. Takes that of two, and wipes it. */
  static <E> E radixSquared(Residues<E> ring, E two, int radixBits) {
    E x = ring.copy(two);
    for (int bit = Integer.highestOneBit(radixBits) >> 1; bit > 0; bit >>= 1) {
      ring.square(x);
      if ((radixBits & bit) != 0) {
        ring.multiply(x, two);
      }
    }
    ring.wipe(two);
    return x;
  }

  private static <E> void putOddPowers(Residues<E> ring, long[] base, E table, int at, int count) {
    E x = ring.enter(base);
    ring.put(table, at, x);
    if (count > 1) {
      E square = ring.copy(x);
      ring.square(square);
      for (int i = 1; i < count; i++) {
        ring.multiply(x, square);
        ring.put(table, at + i, x);
      }
      ring.wipe(square);
    }
    ring.wipe(x);
  }

  /** Writes the exponent as the sum of digit[i] * 2^i, with digits odd or zero. */
  private static byte[] oddDigitsVarTime(long[] exponent, int bits, int width) {
    byte[] digits = new byte[bits];
    int at = 0;
    while (at < bits) {
      int window = (int) FixedWidth.bits(exponent, at, width);
      digits[at] = (byte) (window * (window & 1));
      at += digits[at] == 0 ? 1 : width;
    }
    return digits;
  }
}
