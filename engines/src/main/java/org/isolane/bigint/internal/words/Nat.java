package org.isolane.bigint.internal.words;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.random.RandomGenerator;
import org.isolane.internal.NotInlined;

/**
 * A natural number that may be secret, in the words of {@link FixedWidth}. Its width may leak, and
 * its value does not. Closing wipes it, and no other method changes it or an argument.
 */
public final class Nat implements AutoCloseable {
  private final long[] words;

  /** Takes the array itself, and wipes it on closing. */
  public Nat(long... words) {
    this.words = words;
  }

  /** In as few words as hold the value, which is not negative. */
  public static Nat of(BigInteger value) {
    return of(value, FixedWidth.wordsFor(value.bitLength()));
  }

  /** The value is not negative, and fits in so many words. */
  public static Nat of(BigInteger value, int width) {
    return new Nat(FixedWidth.from(value, width));
  }

  /** Reads big-endian bytes. Leading bytes that do not fit in so many words are dropped. */
  public static Nat of(byte[] bytes, int width) {
    return new Nat(FixedWidth.fromBytes(bytes, width));
  }

  /** Draws whole words, in one call. */
  public static Nat random(int width, RandomGenerator random) {
    byte[] bytes = new byte[Long.BYTES * width];
    try {
      random.nextBytes(bytes);
      return of(bytes, width);
    } finally {
      Arrays.fill(bytes, (byte) 0);
    }
  }

  /** The array itself, for a kernel. */
  public long[] words() {
    return words;
  }

  /** The count of words, with any leading zeros. */
  public int width() {
    return words.length;
  }

  /** Returns a copy, without the leading words that do not fit. */
  public Nat copy(int width) {
    return new Nat(Arrays.copyOf(words, width));
  }

  /** The sum fits in this width, and the other number is no wider. */
  public Nat plus(Nat other) {
    Nat sum = copy(width());
    FixedWidth.add(words, other.words, sum.words);
    return sum;
  }

  /** The product is as wide as both together. */
  public Nat times(Nat other) {
    return new Nat(FixedWidth.multiply(words, other.words));
  }

  /** Rounds down. */
  public Nat halved() {
    long[] half = new long[words.length];
    for (int i = 0; i < half.length; i++) {
      half[i] = (words[i] >>> 1) | (Limbs.get(words, i + 1) << 63);
    }
    return new Nat(half);
  }

  /** This test and the next two show only their answer, and take any widths. */
  public boolean isZero() {
    return FixedWidth.isZero(words);
  }

  public boolean isEqualTo(Nat other) {
    return FixedWidth.equal(words, other.words);
  }

  public boolean isBelow(Nat other) {
    return FixedWidth.lessThan(words, other.words);
  }

  /** Returns the lowest bytes, big-endian. */
  public byte[] toBytes(int length) {
    return FixedWidth.toBytes(words, length);
  }

  public int bitLengthVarTime() {
    return FixedWidth.bitLengthVarTime(words);
  }

  /** The result cannot be wiped. */
  public BigInteger toBigIntegerVarTime() {
    return FixedWidth.toBigIntegerVarTime(words);
  }

  @Override
  @NotInlined
  public void close() {
    Arrays.fill(words, 0);
  }
}
