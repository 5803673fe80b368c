package org.isolane.bigint.internal.words;

import java.math.BigInteger;
import java.util.Arrays;
import org.isolane.internal.Endian;
import org.isolane.internal.NotInlined;

/**
 * Natural numbers as little-endian unsigned words. The count of words is public and may include
 * leading zeros. No branch and no address depends on the value.
 */
public final class FixedWidth {
  private FixedWidth() {}

  public static int wordsFor(int bits) {
    return (bits + 63) >>> 6;
  }

  /** Reads big-endian bytes into as few words as hold that many bytes. */
  public static long[] fromBytes(byte[] bytes) {
    return fromBytes(bytes, (bytes.length + 7) >>> 3);
  }

  /** Reads big-endian bytes. Leading bytes that do not fit are dropped. */
  @NotInlined
  public static long[] fromBytes(byte[] bytes, int words) {
    long[] x = new long[words];
    int whole = Math.min(words, bytes.length >>> 3);
    for (int i = 0; i < whole; i++) {
      x[i] = Endian.longBe(bytes, bytes.length - 8 - 8 * i);
    }
    for (int i = 0; whole < words && i < (bytes.length & 7); i++) {
      x[whole] = (x[whole] << 8) | (bytes[i] & 0xff);
    }
    return x;
  }

  /** Writes exactly so many big-endian bytes. Leading bytes that do not fit are dropped. */
  @NotInlined
  public static byte[] toBytes(long[] x, int length) {
    byte[] bytes = new byte[length];
    int whole = Math.min(x.length, length >>> 3);
    for (int i = 0; i < whole; i++) {
      Endian.putLongBe(bytes, length - 8 - 8 * i, x[i]);
    }
    int rest = whole < x.length ? length & 7 : 0;
    for (int i = 0; i < rest; i++) {
      bytes[rest - 1 - i] = (byte) (x[whole] >>> (8 * i));
    }
    return bytes;
  }

  /** The value is not negative, and fits. A {@code BigInteger} shows its length by its nature. */
  public static long[] from(BigInteger value, int words) {
    byte[] bytes = value.toByteArray();
    long[] x = fromBytes(bytes, words);
    Arrays.fill(bytes, (byte) 0);
    return x;
  }

  /** Leaks the count of leading zeros, and the result cannot be wiped. */
  public static BigInteger toBigIntegerVarTime(long[] x) {
    byte[] bytes = toBytes(x, 8 * x.length);
    BigInteger value = new BigInteger(1, bytes);
    Arrays.fill(bytes, (byte) 0);
    return value;
  }

  public static int bitLengthVarTime(long[] x) {
    int top = x.length - 1;
    while (top >= 0 && x[top] == 0) {
      top--;
    }
    return top < 0 ? 0 : 64 * (top + 1) - Long.numberOfLeadingZeros(x[top]);
  }

  /** Returns count bits, 1 to 63, from a public position. Bits beyond the last word are zero. */
  public static long bits(long[] x, int from, int count) {
    int at = from >>> 6;
    long pair = (Limbs.get(x, at) >>> from) | (Limbs.get(x, at + 1) << 1 << ~from);
    return pair & ((1L << count) - 1);
  }

  /** Sets out to a + b, and returns the carry. b may be shorter, and out may be a or b. */
  public static long add(long[] a, long[] b, long[] out) {
    return addIf(-1, a, b, out);
  }

  /** Sets out to a - b, and returns the borrow. b may be shorter, and out may be a or b. */
  public static long subtract(long[] a, long[] b, long[] out) {
    return subtractIf(-1, a, b, out);
  }

  /** As {@link #add} where the mask is all ones. Where it is zero, b counts as zero. */
  public static long addIf(long mask, long[] a, long[] b, long[] out) {
    long carry = 0;
    for (int i = 0; i < a.length; i++) {
      long x = a[i];
      long y = Limbs.get(b, i) & mask;
      out[i] = x + y + carry;
      carry = carryOf(x, y, out[i]);
    }
    return carry;
  }

  /** As {@link #subtract} where the mask is all ones. Where it is zero, b counts as zero. */
  public static long subtractIf(long mask, long[] a, long[] b, long[] out) {
    long borrow = 0;
    for (int i = 0; i < a.length; i++) {
      long x = a[i];
      long y = Limbs.get(b, i) & mask;
      out[i] = x - y - borrow;
      borrow = carryOf(out[i], y, x);
    }
    return borrow;
  }

  /** Returns the product, in as many words as both factors have together. */
  public static long[] multiply(long[] a, long[] b) {
    long[] product = new long[a.length + b.length];
    for (int i = 0; i < a.length; i++) {
      product[i + b.length] = multiplyAdd(product, i, b, b.length, a[i]);
    }
    return product;
  }

  /** Adds the first words of x, times y, to as many words of sum. Returns the word carried out. */
  public static long multiplyAdd(long[] sum, int at, long[] x, int words, long y) {
    long carry = 0;
    for (int i = 0; i < words; i++) {
      long low = x[i] * y;
      long partial = low + sum[at + i];
      long high = multiplyHighUnsigned(x[i], y) + carryOf(low, sum[at + i], partial);
      long total = partial + carry;
      sum[at + i] = total;
      carry = high + carryOf(partial, carry, total);
    }
    return carry;
  }

  /** Leaves the top bits out: until it is compiled, JDK 17's multiplyHigh branches on signs. */
  private static long multiplyHighUnsigned(long x, long y) {
    long u = x & Long.MAX_VALUE;
    long v = y & Long.MAX_VALUE;
    long middle = ((x >> 63) & v) + ((y >> 63) & u) + ((u * v) >>> 63);
    return Math.multiplyHigh(u, v) + (middle >>> 1) + ((x & y) >>> 63 << 62);
  }

  /** Modulo 2^64. Newton's iteration doubles the 3 bits in which odd is its own inverse. */
  public static long inverse(long odd) {
    long inverse = odd;
    for (int i = 0; i < 5; i++) {
      inverse *= 2 - odd * inverse;
    }
    return inverse;
  }

  /** The carry out of sum = x + y + (0 or 1). */
  public static long carryOf(long x, long y, long sum) {
    return ((x & y) | ((x | y) & ~sum)) >>> 63;
  }

  /** The answer is the caller's to keep secret or not; the words that gave it do not show. */
  public static boolean isZero(long[] x) {
    long any = 0;
    for (long word : x) {
      any |= word;
    }
    return any == 0;
  }

  /** The counts of words may differ. */
  public static boolean equal(long[] a, long[] b) {
    long difference = 0;
    for (int i = 0; i < Math.max(a.length, b.length); i++) {
      difference |= Limbs.get(a, i) ^ Limbs.get(b, i);
    }
    return difference == 0;
  }

  /** The counts of words may differ. */
  public static boolean lessThan(long[] a, long[] b) {
    return lessThanBit(a, b) != 0;
  }

  /** Returns 1 if a is below b, else 0. */
  public static long lessThanBit(long[] a, long[] b) {
    long borrow = 0;
    for (int i = 0; i < Math.max(a.length, b.length); i++) {
      long x = Limbs.get(a, i);
      long y = Limbs.get(b, i);
      borrow = carryOf(x - y - borrow, y, x);
    }
    return borrow;
  }

  public static void wipe(long[]... numbers) {
    for (long[] x : numbers) {
      Arrays.fill(x, 0);
    }
  }
}
