package org.isolane.coral.internal;

import static org.isolane.bigint.internal.words.Limbs.BITS;
import static org.isolane.bigint.internal.words.Limbs.MASK;
import static org.isolane.internal.ConstantTime.select;

import org.isolane.bigint.internal.fixed.Arena;
import org.isolane.bigint.internal.fixed.Int;
import org.isolane.bigint.internal.modular.OddModulus;
import org.isolane.bigint.internal.words.FixedWidth;
import org.isolane.bigint.internal.words.Limbs;
import org.isolane.bigint.internal.words.Nat;
import org.isolane.internal.ConstantTime;
import org.isolane.lattice.internal.Gaussian;
import org.isolane.lattice.internal.TwoSquares;
import org.jspecify.annotations.Nullable;

/**
 * {@link TwoSquares} for CORAL's primes, which are too long for its divisions, and long enough for
 * the kernels of {@link OddModulus}. Only the verdict shows, and not the length of the prime.
 */
final class Cornacchia {
  private Cornacchia() {}

  /**
   * Takes m = 1 modulo 4 and above 1, at a width of 64 bits or more, and returns null unless it
   * seems prime. The real part of the result is odd, and neither part is negative.
   */
  static @Nullable Gaussian of(Int m) {
    Int root = rootOfMinusOne(m);
    if (root == null) {
      return null;
    }
    Int a = firstRemainderUpTo(m.sqrt(), root, m).wrapped(m.bits() / 2 + 1);
    Int b = m.minus(a.squared()).wrapped(m.bits()).sqrt();
    Gaussian z = new Gaussian(a, b).replacedIf(b.oddMask(), new Gaussian(b, a));
    return z.norm().equalMask(m) == 0 ? null : z;
  }

  /**
   * For a non-residue z, that is z^((m - 1) / 4). Fermat's test to the base 2 costs less, and comes
   * first. A modulus shows its length, so both are taken modulo km, where k = 2^s + 1 or 2^s - 1
   * brings every m to the same one.
   */
  private static @Nullable Int rootOfMinusOne(Int m) {
    Arena arena = m.arena();
    int bits = m.bits() + 2;
    Int k = arena.of(1, bits);
    Int shifted = m.wrapped(bits);
    int mark = arena.mark();
    for (int step = Integer.highestOneBit(bits); step > 0; step >>= 1) {
      long fits = shifted.shiftRight(bits - step).zeroMask();
      shifted.set(shifted.replacedIf(fits, shifted.shiftLeft(step)));
      k.set(k.replacedIf(fits, k.shiftLeft(step)));
      arena.release(mark);
    }
    // As s is at least 2, a step towards the middle of the range stays within it.
    k.set(k.plus(arena.constant(1).negatedIf(shifted.shiftRight(bits - 2).oddMask())));
    int words = FixedWidth.wordsFor(bits);
    Nat cofactor = new Nat(k.toWords(words));
    try (OddModulus ring = new OddModulus(new Nat(k.times(m).toWords(words)));
        Nat fermat = ring.powOfTwo(new Nat(m.plus(-1).toWords()), m.bits());
        Nat scaled = ring.multiply(fermat, cofactor)) {
      if (!scaled.isEqualTo(cofactor)) {
        return null;
      }
      Nat base = new Nat(TwoSquares.nonResidue(m).toWords(words));
      Nat root = ring.pow(base, new Nat(m.shiftRight(2).toWords()), m.bits() - 2);
      return arena.of(arena.adopt(root.words()), bits);
    }
  }

  /**
   * Euclid's algorithm, with one shift or one subtraction in a turn. The divisor moves up until it
   * is over half the dividend, and back down as the bits of the quotient are taken.
   *
   * <p>A quotient of n bits takes 2n - 1 turns. Reducing x so takes two for each bit that it is
   * longer than m. Then the remainders lose half of the bits of m, at under 3.5 turns for each.
   */
  private static Int firstRemainderUpTo(Int bound, Int x, Int m) {
    int size = x.bits() / BITS + 1;
    long[] a = limbs(x, size);
    long[] divisor = limbs(m, size + 1);
    long[] most = limbs(bound, size);
    long[] rest = x.arena().adopt(new long[size]);
    long shift = 0;
    long running = -1;
    for (int turn = 0; turn < 2 * x.bits() + 8; turn++) {
      long below = 0;
      long belowTwice = 0;
      long above = 0;
      for (int i = 0; i < size; i++) {
        below += a[i] - divisor[i];
        rest[i] = below & MASK;
        below >>= BITS;
        belowTwice = (belowTwice + a[i] - 2 * divisor[i]) >> BITS;
        above = (above + most[i] - divisor[i]) >> BITS;
      }
      long home = ConstantTime.zeroMask(shift);
      running &= ~home | above;
      long up = running & ~(belowTwice >> 63);
      long down = running & ~up & ~home;
      long swap = running & ~up & home;
      long subtract = (down | swap) & ~below;
      shift += down - up;
      long previous = 0;
      for (int i = 0; i < size; i++) {
        long d = divisor[i];
        long left = select(subtract, rest[i], a[i]);
        long doubled = (d << 1) | (previous >>> (BITS - 1));
        long halved = (d >>> 1) | (divisor[i + 1] << (BITS - 1));
        divisor[i] = ((doubled & up) | (halved & down) | (left & swap) | (d & ~running)) & MASK;
        a[i] = select(swap, d, left);
        previous = d;
      }
    }
    return joined(x.arena(), divisor, x.bits());
  }

  private static long[] limbs(Int x, int size) {
    return x.arena().adopt(Limbs.split(x.toWords(), BITS, size));
  }

  private static Int joined(Arena arena, long[] limbs, int bits) {
    return arena.of(arena.adopt(Limbs.join(limbs, BITS, FixedWidth.wordsFor(bits))), bits);
  }
}
