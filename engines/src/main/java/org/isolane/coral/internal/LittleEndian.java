package org.isolane.coral.internal;

import java.math.BigInteger;
import org.isolane.bigint.internal.kernel.FixedWidth;

/** The integers of CORAL's encodings. Only lengths leak, unless a name says VarTime. */
public final class LittleEndian {
  private LittleEndian() {}

  /** Reads two's complement into so many words, which hold at least that many bytes. */
  static long[] signedWords(byte[] bytes, int at, int length, int words) {
    long[] x = new long[words];
    long sign = bytes[at + length - 1] >> 7;
    for (int i = 0; i < 8 * words; i++) {
      x[i >>> 3] |= ((i < length ? bytes[at + i] : sign) & 0xff) << (8 * i);
    }
    return x;
  }

  /** Writes the lowest bytes of x. */
  static void put(long[] x, byte[] bytes, int at, int length) {
    for (int i = 0; i < length; i++) {
      bytes[at + i] = (byte) (x[i >>> 3] >>> (8 * i));
    }
  }

  /** Returns the lowest words of two's complement. */
  static long[] wordsVarTime(BigInteger value, int words) {
    return FixedWidth.from(value.mod(BigInteger.ONE.shiftLeft(64 * words)), words);
  }

  public static BigInteger unsignedVarTime(byte[] bytes) {
    byte[] reversed = new byte[bytes.length];
    for (int i = 0; i < bytes.length; i++) {
      reversed[i] = bytes[bytes.length - 1 - i];
    }
    return new BigInteger(1, reversed);
  }
}
