package org.isolane.gaussian.internal;

import java.util.Arrays;
import org.isolane.bigint.DotInteger;
import org.isolane.bigint.internal.natural.Jacobi;
import org.isolane.bigint.internal.words.FixedWidth;
import org.isolane.bigint.internal.words.LittleEndian;

/**
 * Moves integers that are not negative into and out of other forms, and wipes the bytes between.
 */
public final class Numbers {
  private Numbers() {}

  public static long[] toWords(DotInteger x, int words) {
    byte[] bytes = x.toByteArray();
    long[] result = FixedWidth.fromBytes(bytes, words);
    Arrays.fill(bytes, (byte) 0);
    return result;
  }

  /** Wipes the words. */
  public static DotInteger of(long[] words) {
    byte[] bytes = FixedWidth.toBytes(words, 8 * words.length);
    DotInteger x = new DotInteger(1, bytes);
    Arrays.fill(bytes, (byte) 0);
    FixedWidth.wipe(words);
    return x;
  }

  /** Reads little-endian bytes. */
  public static DotInteger read(byte[] bytes, int at, int length) {
    return of(LittleEndian.unsignedWords(bytes, at, length, FixedWidth.wordsFor(8 * length)));
  }

  public static void write(DotInteger x, byte[] bytes, int at, int length) {
    long[] words = toWords(x, FixedWidth.wordsFor(8 * length));
    LittleEndian.put(words, bytes, at, length);
    FixedWidth.wipe(words);
  }

  /** Takes either sign. */
  public static double toDouble(DotInteger x) {
    int excess = Math.max(0, x.bitLength() - 62);
    return Math.scalb((double) x.shiftRight(excess).longValue(), excess);
  }

  /** The Jacobi symbol (a / n). */
  public static int jacobi(DotInteger a, DotInteger n) {
    int words = FixedWidth.wordsFor(n.bitLength());
    return Jacobi.symbolVarTime(toWords(a.mod(n), words), toWords(n, words));
  }
}
