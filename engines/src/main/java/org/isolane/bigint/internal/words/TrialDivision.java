package org.isolane.bigint.internal.words;

import java.util.Arrays;

/**
 * Looks for odd prime factors below 2^16, without dividing. A number that has none takes the same
 * path as any other such number, so only rejected candidates leak.
 */
public final class TrialDivision {
  private static final int LIMIT = 1 << 16;

  /** An odd prime p divides a word c just if c / p mod 2^64 is at most (2^64 - 1) / p. */
  private static final class Group {
    final int smallest;
    final long product;
    final long productInverse;
    final long[] inverses;
    final long[] maxQuotients;

    Group(int[] primes, long product) {
      smallest = primes[0];
      this.product = product;
      productInverse = FixedWidth.inverse(product);
      inverses = new long[primes.length];
      maxQuotients = new long[primes.length];
      for (int i = 0; i < primes.length; i++) {
        inverses[i] = FixedWidth.inverse(primes[i]);
        maxQuotients[i] = Long.divideUnsigned(-1, primes[i]);
      }
    }

    boolean divides(long[] x) {
      // From the lowest word up, subtract the multiple of the product that clears the word. What
      // is owed at the end is -x / 2^(64 * words) modulo the product, and at most the product.
      long owed = 0;
      for (long word : x) {
        long rest = word - owed;
        long quotient = rest * productInverse;
        long borrow = (~word & rest) >>> 63; // owed has no top bit.
        owed = Math.multiplyHigh(quotient, product) + ((quotient >> 63) & product) + borrow;
      }
      for (int i = 0; i < inverses.length; i++) {
        if (owed * inverses[i] + Long.MIN_VALUE <= maxQuotients[i] + Long.MIN_VALUE) {
          return true;
        }
      }
      return false;
    }
  }

  /** Runs of primes whose product is below 2^63. */
  private static final Group[] GROUPS = groups();

  private TrialDivision() {}

  /** Tries the odd primes below the limit, and up to one group beyond it. */
  public static boolean findsFactorVarTime(long[] x, int limit) {
    for (int i = 0; i < GROUPS.length && GROUPS[i].smallest < limit; i++) {
      if (GROUPS[i].divides(x)) {
        return true;
      }
    }
    return false;
  }

  private static Group[] groups() {
    int[] primes = oddPrimes();
    Group[] groups = new Group[primes.length];
    int count = 0;
    int next = 0;
    while (next < primes.length) {
      int first = next;
      long product = 1;
      while (next < primes.length && product <= Long.MAX_VALUE / primes[next]) {
        product *= primes[next++];
      }
      groups[count++] = new Group(Arrays.copyOfRange(primes, first, next), product);
    }
    return Arrays.copyOf(groups, count);
  }

  /** The sieve of Eratosthenes. */
  public static int[] oddPrimes() {
    boolean[] composite = new boolean[LIMIT];
    int[] primes = new int[LIMIT / 8];
    int count = 0;
    for (int p = 3; p < LIMIT; p += 2) {
      if (!composite[p]) {
        primes[count++] = p;
        for (int multiple = 3 * p; multiple < LIMIT; multiple += 2 * p) {
          composite[multiple] = true;
        }
      }
    }
    return Arrays.copyOf(primes, count);
  }
}
