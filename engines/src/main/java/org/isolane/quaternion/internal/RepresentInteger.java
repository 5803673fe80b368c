package org.isolane.quaternion.internal;

import org.isolane.bigint.internal.fixed.Arena;
import org.isolane.bigint.internal.fixed.Int;
import org.isolane.bigint.internal.fixed.SmallPrime;
import org.isolane.lattice.internal.Gaussian;
import org.isolane.lattice.internal.TwoSquares;

/**
 * Finds x + yi + zj + tk whose norm T is the auxiliary norm times RICofactor. All of it is public:
 * pairings give that norm from the signature, and the randomiser hides which solution was used.
 */
final class RepresentInteger {
  /** More than one in 2000 of the candidates is a prime that is 1 modulo 4. */
  private static final int TRIES = 1 << 18;

  /** For each bit of p. */
  private static final int SIEVE_PRIMES = 5;

  private final Algebra algebra;
  private final SmallPrime[] primes;

  /** For each prime, what turns its residue of T into T / p. */
  private final int[] overP;

  private final int bits;

  RepresentInteger(Algebra algebra, int normBits) {
    this.algebra = algebra;
    bits = normBits + algebra.cofactor.bitLength();
    primes =
        SmallPrime.ALL.subList(0, SIEVE_PRIMES * algebra.p.bitLength()).toArray(SmallPrime[]::new);
    overP = new int[primes.length];
    try (Arena arena = new Arena()) {
      Int p = algebra.p(arena).narrowed(bits);
      for (int i = 0; i < primes.length; i++) {
        overP[i] = (int) primes[i].invert(primes[i].residue(p));
      }
    }
  }

  Quaternion solveVarTime(Int publicNorm, Draws draws) throws SearchFailure {
    Arena arena = publicNorm.arena();
    Int p = algebra.p(arena);
    Int target = publicNorm.times(Algebra.constant(arena, algebra.cofactor)).narrowed(bits);
    // A prime divides T - pk just if it divides k plus its offset.
    int[] offsets = new int[primes.length];
    for (int i = 0; i < primes.length; i++) {
      offsets[i] = primes[i].value - (int) primes[i].reduce(primes[i].residue(target) * overP[i]);
    }
    // The cofactor puts this between 2^15 and 2^20.
    long ratio = target.floorDiv(p).lowWord();
    int mark = arena.mark();
    for (int i = 0; i < TRIES; i++) {
      int z = drawRoot(ratio - 1, draws);
      int t = drawRoot(ratio - (long) z * z, draws);
      long k = (long) z * z + (long) t * t;
      boolean hopeful = ((target.lowWord() + k) & 3) == 1 && passesSieve(k, offsets);
      Gaussian xy =
          hopeful ? TwoSquares.of(target.minus(p.times(arena.constant(k))).narrowed(bits)) : null;
      if (xy != null) {
        Gaussian sorted = xy.mirroredIf(xy.imaginary().lessMask(xy.real()));
        return Quaternion.of(p, sorted, Gaussian.of(arena, z, t));
      }
      arena.release(mark);
    }
    throw new SearchFailure("no quaternion of the auxiliary norm was found");
  }

  /** Draws from 1 up to the root of a positive number. */
  private static int drawRoot(long square, Draws draws) throws SearchFailure {
    int most = (int) Math.sqrt((double) square);
    return draws.positiveVarTime(most, Integer.SIZE - Integer.numberOfLeadingZeros(most) + 1);
  }

  private boolean passesSieve(long k, int[] offsets) {
    for (int i = 0; i < primes.length; i++) {
      if (primes[i].reduce(k + offsets[i]) == 0) {
        return false;
      }
    }
    return true;
  }
}
