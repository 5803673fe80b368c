package org.isolane.rsa.internal;

import java.math.BigInteger;
import java.util.Queue;
import java.util.concurrent.ArrayBlockingQueue;
import javax.crypto.BadPaddingException;
import org.isolane.bigint.internal.OddModulus;
import org.isolane.bigint.internal.kernel.FixedWidth;

/**
 * The blinding pairs of one key. Each is used once, and its square is the next. They come from a
 * generator of our own, so that the caller's gives only what the padding draws.
 */
final class Blinding {
  /** Drawing costs about as much as one operation, so this adds a thousandth. */
  static final int USES_PER_DRAW = 1024;

  /** A thread holds a pair only while it squares it, so few are needed. */
  private static final int KEPT_PAIRS = 8;

  private static final int MAX_DRAWS = 256;

  /** Random numbers with u^d * v = 1 mod n, so that (x * u)^d * v = x^d. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared, and wiped by whoever takes it.
  record Pair(long[] u, long[] v, int usesLeft) {
    static Pair first(long[] u, long[] v) {
      return new Pair(u, v, USES_PER_DRAW);
    }
  }

  private final Queue<Pair> idle = new ArrayBlockingQueue<>(KEPT_PAIRS);

  /** Returns a pair that no other call gets. The caller wipes it. */
  Pair take(RsaPrivate key) throws BadPaddingException {
    Pair pair = idle.poll();
    if (pair == null) {
      pair = draw(key);
    }
    if (pair.usesLeft() > 1) {
      long[] u = key.modulus.multiply(pair.u(), pair.u());
      long[] v = key.modulus.multiply(pair.v(), pair.v());
      if (!idle.offer(new Pair(u, v, pair.usesLeft() - 1))) {
        FixedWidth.wipe(u, v);
      }
    }
    return pair;
  }

  /** Inversion takes variable time, so it sees only r * s, and 1/r = s / (r * s). */
  private static Pair draw(RsaPrivate key) throws BadPaddingException {
    OddModulus modulus = key.modulus;
    BigInteger n = FixedWidth.toBigIntegerVarTime(key.n);
    for (int i = 0; i < MAX_DRAWS; i++) {
      long[] r = Randomness.residue(modulus, Randomness.orDefault(null));
      long[] s = Randomness.residue(modulus, Randomness.orDefault(null));
      long[] inverse = {};
      try {
        BigInteger masked = FixedWidth.toBigIntegerVarTime(modulus.multiply(r, s));
        inverse = modulus.multiply(FixedWidth.from(masked.modInverse(n), r.length), s);
        return key.pairOf(r, inverse);
      } catch (ArithmeticException e) {
        // There is no inverse, which happens if n has a small factor. Draw again.
      } finally {
        FixedWidth.wipe(r, s, inverse);
      }
    }
    throw new BadPaddingException("RSA cannot be blinded; the modulus has many small factors");
  }
}
