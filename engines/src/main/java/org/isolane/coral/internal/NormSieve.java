package org.isolane.coral.internal;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.isolane.isogeny.internal.kernel.Prime;
import org.jspecify.annotations.Nullable;

/** Finds the small prime factors of M = 4^(e - 1) - p y^2 from y, which is far shorter than M. */
final class NormSieve {
  private static final Map<String, NormSieve> SIEVES = new ConcurrentHashMap<>();

  /** A remainder has 20 bits, so a digit has 43. */
  private static final int DIGIT_BITS = 43;

  /** Triples of a prime l, p mod l and 4^(e - 1) mod l. Only where p is a square can l divide M. */
  private final int[] table;

  /** At e^2 / 8, the sieve takes about a tenth of the time of the exponentiation that follows. */
  private NormSieve(CoralSet set) {
    Prime prime = set.prime();
    int limit = set.e() * set.e() / 8;
    BitSet composite = new BitSet(limit);
    int[] triples = new int[limit / 2];
    int size = 0;
    for (int l = 3; l < limit; l += 2) {
      if (composite.get(l)) {
        continue;
      }
      for (int multiple = 3 * l; multiple < limit; multiple += 2 * l) {
        composite.set(multiple);
      }
      long p = (prime.c * power(2, prime.f, l) + l - 1) % l;
      if (power(p, l / 2, l) == 1) {
        triples[size++] = l;
        triples[size++] = (int) p;
        triples[size++] = (int) power(4, set.e() - 1, l);
      }
    }
    table = Arrays.copyOf(triples, size);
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

  /** Returns the small primes that divide M, or null if one of them is no sum of two squares. */
  @Nullable List<Integer> factorsVarTime(BigInteger y) {
    long[] digits = new long[y.bitLength() / DIGIT_BITS + 1];
    for (int i = 0; i < digits.length; i++) {
      digits[i] = y.shiftRight(i * DIGIT_BITS).longValue() & ((1L << DIGIT_BITS) - 1);
    }
    List<Integer> factors = new ArrayList<>();
    try {
      for (int at = 0; at < table.length; at += 3) {
        int l = table[at];
        long rest = digits[digits.length - 1];
        for (int i = digits.length - 2; i >= 0; i--) {
          rest = ((rest % l) << DIGIT_BITS) + digits[i];
        }
        rest %= l;
        if (rest * rest * table[at + 1] % l == table[at + 2]) {
          if (l % 4 == 3) {
            return null;
          }
          factors.add(l);
        }
      }
      return factors;
    } finally {
      Arrays.fill(digits, 0);
    }
  }
}
