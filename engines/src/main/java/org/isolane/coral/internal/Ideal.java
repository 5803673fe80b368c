package org.isolane.coral.internal;

import java.math.BigInteger;
import java.security.InvalidKeyException;
import org.isolane.bigint.internal.fixed.Int;
import org.isolane.bigint.internal.words.FixedWidth;
import org.isolane.bigint.internal.words.LittleEndian;

/**
 * A secret key: the ideal (q, x - y pi), where q (2^e - q) = x^2 + p y^2 and pi is Frobenius. The
 * checks of a valid one leak only e and v.
 */
public final class Ideal implements AutoCloseable {
  private static final int E_BYTES = 2;

  private final CoralSet set;
  private final int e;
  private final long[] q;
  private final long[] x;
  private final long[] y;

  private Ideal(CoralSet set, int e, long[] q, long[] x, long[] y) {
    this.set = set;
    this.e = e;
    this.q = q;
    this.x = x;
    this.y = y;
  }

  /** The bytes that e, q, x and y take. */
  public static int length(CoralSet set) {
    return E_BYTES + 3 * set.length();
  }

  /** Reads the first {@link #length} bytes. */
  public static Ideal decode(CoralSet set, byte[] encoded) {
    int length = set.length();
    int words = set.prime().words();
    return new Ideal(
        set,
        (encoded[0] & 0xff) | ((encoded[1] & 0xff) << 8),
        LittleEndian.signedWords(encoded, E_BYTES, length, words),
        LittleEndian.signedWords(encoded, E_BYTES + length, length, words),
        LittleEndian.signedWords(encoded, E_BYTES + 2 * length, length, words));
  }

  /** Copies a new key, whose e is the set's. */
  static Ideal of(CoralSet set, Int q, Int x, Int y) {
    int words = set.prime().words();
    return new Ideal(
        set, set.e(), q.toWords(words).clone(), x.toWords(words).clone(), y.toWords(words).clone());
  }

  public static Ideal ofVarTime(CoralSet set, int e, BigInteger q, BigInteger x, BigInteger y)
      throws InvalidKeyException {
    if (Math.max(q.bitLength(), Math.max(x.bitLength(), y.bitLength())) >= 8 * set.length()) {
      throw invalid(set, "q, x or y is too long");
    }
    int words = set.prime().words();
    return new Ideal(
        set,
        e,
        LittleEndian.wordsVarTime(q, words),
        LittleEndian.wordsVarTime(x, words),
        LittleEndian.wordsVarTime(y, words));
  }

  /** Writes the first {@link #length} bytes. */
  void encode(byte[] encoded) {
    int length = set.length();
    LittleEndian.put(new long[] {e}, encoded, 0, E_BYTES);
    LittleEndian.put(q, encoded, E_BYTES, length);
    LittleEndian.put(x, encoded, E_BYTES + length, length);
    LittleEndian.put(y, encoded, E_BYTES + 2 * length, length);
  }

  /** Checks that the action is defined for this key, and returns what the action needs of it. */
  public KernelScalars scalars(int leastE) throws InvalidKeyException {
    int mostE = set.prime().f - 3;
    if (e < leastE || e > mostE) {
      throw invalid(set, "e is " + e + ", and must be from " + leastE + " to " + mostE);
    } else if ((q[0] & y[0] & 1) == 0) {
      throw invalid(set, "q and y must be odd");
    } else if (FixedWidth.isZero(x)) {
      throw invalid(set, "x is zero");
    }
    int v = 0;
    while (FixedWidth.bits(x, v + 1, 1) == 0 && v <= e - 4) {
      v++;
    }
    if (v > e - 4) {
      throw invalid(set, "x is divisible by 2^(e - 2)");
    } else if (!hasItsNorm()) {
      throw invalid(set, "the norm equation q (2^e - q) = x^2 + p y^2 does not hold");
    }
    return KernelScalars.of(e, v, q, x, y);
  }

  /** Three times the words hold p y^2, so nothing wraps round. Modulo 8, it makes 4 divide x. */
  private boolean hasItsNorm() {
    try (Integers z = new Integers(3 * q.length)) {
      long[] norm = z.multiply(z.of(q), z.subtract(z.powerOfTwo(e), z.of(q)));
      long[] py = z.multiply(z.of(set.prime().modulus()), z.of(y));
      return FixedWidth.equal(norm, z.add(z.multiply(z.of(x), z.of(x)), z.multiply(py, z.of(y))));
    }
  }

  public static InvalidKeyException invalid(CoralSet set, String cause) {
    return new InvalidKeyException("Invalid " + set + " private key: " + cause);
  }

  @Override
  public void close() {
    FixedWidth.wipe(q, x, y);
  }
}
