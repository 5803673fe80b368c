package org.isolane.rsa.internal;

import java.math.BigInteger;
import java.util.Queue;
import java.util.concurrent.ArrayBlockingQueue;
import javax.crypto.BadPaddingException;
import org.isolane.bigint.internal.OddModulus;
import org.isolane.bigint.internal.kernel.FixedWidth;
import org.isolane.bigint.internal.kernel.WordModulus;
import org.isolane.bigint.internal.kernel.WordResidues;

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

  /**
   * Random numbers with u^d * v = 1 mod n, so that (x * u)^d * v = x^d. They are kept in
   * Montgomery's form, which halves the cost of each product with them.
   */
  final class Pair implements AutoCloseable {
    private final long[] u;
    private final long[] v;
    private final int usesLeft;

    private Pair(long[] u, long[] v, int usesLeft) {
      this.u = u;
      this.v = v;
      this.usesLeft = usesLeft;
    }

    long[] blind(long[] x) {
      return times(x, u);
    }

    long[] unblind(long[] x) {
      return times(x, v);
    }

    private long[] times(long[] x, long[] factor) {
      try (WordResidues ring = new WordResidues(modulus)) {
        long[] product = x.clone();
        ring.multiply(product, factor);
        return product;
      }
    }

    private Pair squared() {
      try (WordResidues ring = new WordResidues(modulus)) {
        Pair next = new Pair(u.clone(), v.clone(), usesLeft - 1);
        ring.square(next.u);
        ring.square(next.v);
        return next;
      }
    }

    @Override
    public void close() {
      FixedWidth.wipe(u, v);
    }
  }

  private final BigInteger n;

  /** Not the key's own, which may grow large tables that a cached object should not hold. */
  private final WordModulus modulus;

  private final Queue<Pair> idle = new ArrayBlockingQueue<>(KEPT_PAIRS);

  Blinding(BigInteger n) {
    this.n = n;
    modulus = new WordModulus(FixedWidth.from(n, FixedWidth.wordsFor(n.bitLength())));
  }

  /** Returns a pair that no other call gets. */
  Pair take(RsaPrivate key) throws BadPaddingException {
    Pair pair = idle.poll();
    if (pair == null) {
      pair = draw(key);
    }
    if (pair.usesLeft > 1) {
      Pair next = pair.squared();
      if (!idle.offer(next)) {
        next.close();
      }
    }
    return pair;
  }

  /** Inversion takes variable time, so it sees only r * s, and 1/r = s / (r * s). */
  private Pair draw(RsaPrivate key) throws BadPaddingException {
    OddModulus ring = key.modulus;
    for (int i = 0; i < MAX_DRAWS; i++) {
      long[] r = Randomness.residue(ring, Randomness.orDefault(null));
      long[] s = Randomness.residue(ring, Randomness.orDefault(null));
      long[] inverse = {};
      try {
        BigInteger masked = FixedWidth.toBigIntegerVarTime(ring.multiply(r, s));
        inverse = ring.multiply(FixedWidth.from(masked.modInverse(n), r.length), s);
        return first(key.blinderOf(r), key.unblinderOf(inverse));
      } catch (ArithmeticException e) {
        // There is no inverse, which happens if n has a small factor. Draw again.
      } finally {
        FixedWidth.wipe(r, s, inverse);
      }
    }
    throw new BadPaddingException("RSA cannot be blinded; the modulus has many small factors");
  }

  /** Wipes its arguments. */
  private Pair first(long[] u, long[] v) {
    try (WordResidues ring = new WordResidues(modulus)) {
      return new Pair(ring.enter(u), ring.enter(v), USES_PER_DRAW);
    } finally {
      FixedWidth.wipe(u, v);
    }
  }
}
