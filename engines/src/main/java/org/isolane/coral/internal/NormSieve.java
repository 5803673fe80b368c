package org.isolane.coral.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.isolane.bigint.internal.fixed.Int;
import org.isolane.bigint.internal.words.FixedWidth;
import org.isolane.bigint.internal.words.Limbs;
import org.isolane.isogeny.internal.kernel.Prime;
import org.jspecify.annotations.Nullable;

/**
 * Finds the small prime factors of M = 4^(e - 1) - p y^2 from y, which is far shorter than M. It
 * does not divide, and every y that passes takes the same path.
 */
final class NormSieve {
  private static final Map<String, NormSieve> SIEVES = new ConcurrentHashMap<>();

  /** A prime has at most 20 bits, so four digits times as many residues fit in a word. */
  private static final int DIGIT_BITS = 40;

  /** The y of every set has fewer than 150 bits. */
  private static final int DIGITS = 4;

  /**
   * A prime l modulo which p has a root. It divides M just if y times that root, over 2^(e - 1), is
   * 1 or -1. And it divides a positive word just if their quotient modulo 2^64 is small.
   *
   * @param inverse of l, modulo 2^64
   * @param most the largest quotient of a positive word by l
   * @param w0 the residue that the lowest digit of y stands for, times the inverse; and so on
   */
  private record Row(int l, long inverse, long most, long w0, long w1, long w2, long w3) {
    static Row of(int l, long root) {
      long inverse = FixedWidth.inverse(l);
      long[] w = new long[DIGITS];
      long residue = root;
      for (int i = 0; i < DIGITS; i++) {
        w[i] = residue * inverse;
        residue = (residue << DIGIT_BITS) % l;
      }
      return new Row(l, inverse, Long.MAX_VALUE / l, w[0], w[1], w[2], w[3]);
    }

    long dividesMask(long[] y) {
      long quotient = y[0] * w0 + y[1] * w1 + y[2] * w2 + y[3] * w3;
      long above = quotient + inverse;
      long below = quotient - inverse;
      return ~((above | (most - above)) & (below | (most - below))) >> 63;
    }
  }

  /** The primes that are 3 modulo 4, and so no sums of two squares. */
  private final Row[] fatal;

  /** The others: those that are 5 modulo 8 from the largest down, and then the rest upwards. */
  private final Row[] split;

  private final long[] squares;

  /** Larger primes. With one of them, what the small ones leave of M is not prime. */
  private final Row[] large;

  /**
   * The small primes decide the keys. The large ones end where they spare no more than they cost.
   */
  private NormSieve(CoralSet set) {
    Prime prime = set.prime();
    int small = set.e() * set.e() / 8;
    int limit = Math.min(5 * small, 1 << 20);
    BitSet composite = new BitSet(limit);
    List<Row> threes = new ArrayList<>();
    List<Row> fives = new ArrayList<>();
    List<Row> ones = new ArrayList<>();
    List<Row> larger = new ArrayList<>();
    for (int l = 3; l < limit; l += 2) {
      if (composite.get(l)) {
        continue;
      }
      for (int multiple = 3 * l; multiple < limit; multiple += 2 * l) {
        composite.set(multiple);
      }
      long p = (prime.c * power(2, prime.f, l) + l - 1) % l;
      if (power(p, l / 2, l) == 1) {
        long root = sqrt(p, l) * power((l + 1) / 2, set.e() - 1, l) % l;
        (l >= small ? larger : l % 4 == 3 ? threes : l % 8 == 5 ? fives : ones)
            .add(Row.of(l, root));
      }
    }
    fatal = threes.toArray(new Row[0]);
    large = larger.toArray(new Row[0]);
    Collections.reverse(fives);
    fives.addAll(ones);
    split = fives.toArray(new Row[0]);
    squares = new long[split.length];
    Arrays.setAll(squares, i -> SmallFactors.entry(split[i].l));
  }

  static NormSieve of(CoralSet set) {
    return SIEVES.computeIfAbsent(set.name(), unused -> new NormSieve(set));
  }

  private static long power(long base, int exponent, int modulus) {
    long result = 1;
    for (int bit = Integer.highestOneBit(exponent); bit > 0; bit >>= 1) {
      result = result * result * ((exponent & bit) == 0 ? 1 : base) % modulus;
    }
    return result;
  }

  /** Cipolla's root of a square: (a + w)^((l + 1) / 2), where w^2 = a^2 - square has no root. */
  private static long sqrt(long square, int l) {
    if (l % 4 == 3) {
      return power(square, (l + 1) / 4, l);
    }
    long a = 1;
    while (power((a * a + l - square) % l, l / 2, l) != l - 1) {
      a++;
    }
    long ww = (a * a + l - square) % l;
    long x = 1;
    long y = 0;
    for (int bit = Integer.highestOneBit((l + 1) / 2); bit > 0; bit >>= 1) {
      long plain = (x * x + y * y * ww) % l;
      long withW = 2 * x * y % l;
      boolean set = (((l + 1) / 2) & bit) != 0;
      x = set ? (plain * a + withW * ww) % l : plain;
      y = set ? (plain + withW * a) % l : withW;
    }
    return x;
  }

  /**
   * Returns the small primes that divide M, or null if one of them is no sum of two squares, if
   * none is 5 modulo 8, or if a large one divides it too.
   */
  @Nullable SmallFactors factorsVarTime(Int y) {
    long[] ofY = y.arena().adopt(Limbs.split(y.toWords(), DIGIT_BITS, DIGITS));
    if (anyDivides(fatal, ofY)) {
      return null;
    }
    SmallFactors factors = new SmallFactors(y.arena());
    long all = 0;
    for (int i = 0; i < split.length; i++) {
      long divides = split[i].dividesMask(ofY);
      factors.pushIf(divides, squares[i]);
      all |= divides & split[i].l;
    }
    return (all & 4) == 0 || anyDivides(large, ofY) ? null : factors;
  }

  private static boolean anyDivides(Row[] rows, long[] y) {
    for (Row row : rows) {
      if (row.dividesMask(y) != 0) {
        return true;
      }
    }
    return false;
  }
}
