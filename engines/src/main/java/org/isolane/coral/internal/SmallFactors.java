package org.isolane.coral.internal;

import java.util.Arrays;
import org.isolane.bigint.internal.fixed.Arena;
import org.isolane.bigint.internal.fixed.Int;
import org.isolane.bigint.internal.words.FixedWidth;
import org.isolane.bigint.internal.words.Limbs;
import org.isolane.internal.ConstantTime;
import org.isolane.lattice.internal.Gaussian;

/**
 * A secret stack of primes below 2^20 that are 1 modulo 4. Every place holds an entry, and 1 stands
 * for none, so no branch and no address depends on the primes or on their count.
 */
final class SmallFactors {
  /** A norm has about one. One that has more, or needs more turns, is passed over. */
  private static final int PLACES = 16;

  /** A turn takes out one factor, or moves on to the next prime. */
  private static final int TURNS = 32;

  /** An entry has the prime, and above it the odd and the even root of its two squares. */
  private static final int FIELD = 20;

  private static final long FIELD_MASK = (1L << FIELD) - 1;
  private static final long ONE = 1 | (1L << FIELD);
  private static final int DIGIT_BITS = 40;
  private static final long DIGIT_MASK = (1L << DIGIT_BITS) - 1;

  private final Arena arena;
  private final long[] stack;

  /** The factor of each turn. */
  private final long[] taken;

  SmallFactors(Arena arena) {
    this.arena = arena;
    stack = arena.adopt(new long[PLACES]);
    taken = arena.adopt(new long[TURNS]);
    Arrays.fill(stack, ONE);
  }

  /** The prime is public. */
  static long entry(int prime) {
    for (int even = 2; even * even < prime; even += 2) {
      int odd = (int) Math.sqrt(prime - even * even);
      if (odd * odd + even * even == prime) {
        return prime | ((long) odd << FIELD) | ((long) even << (2 * FIELD));
      }
    }
    throw new IllegalArgumentException("Not a prime that is 1 modulo 4");
  }

  void pushIf(long mask, long entry) {
    for (int i = PLACES - 1; i > 0; i--) {
      stack[i] = ConstantTime.select(mask, stack[i - 1], stack[i]);
    }
    stack[0] = ConstantTime.select(mask, entry, stack[0]);
  }

  private void popIf(long mask) {
    for (int i = 0; i < PLACES - 1; i++) {
      stack[i] = ConstantTime.select(mask, stack[i + 1], stack[i]);
    }
    stack[PLACES - 1] = ConstantTime.select(mask, ONE, stack[PLACES - 1]);
  }

  /** Returns a positive number without any power of the primes, from the top of the stack down. */
  Int divide(Int m) {
    long[] rest = arena.adopt(Limbs.split(m.toWords(), DIGIT_BITS, m.bits() / DIGIT_BITS + 1));
    long[] quotient = arena.adopt(new long[rest.length]);
    for (int turn = 0; turn < TURNS; turn++) {
      long prime = stack[0] & FIELD_MASK;
      long inverse = FixedWidth.inverse(prime);
      // Division from the lowest digit up leaves nothing just if it is exact.
      long carry = 0;
      for (int i = 0; i < rest.length; i++) {
        quotient[i] = ((rest[i] + carry) * inverse) & DIGIT_MASK;
        carry = (rest[i] + carry - quotient[i] * prime) >> DIGIT_BITS;
      }
      long exact = ConstantTime.zeroMask(carry);
      for (int i = 0; i < rest.length; i++) {
        rest[i] = ConstantTime.select(exact, quotient[i], rest[i]);
      }
      taken[turn] = ConstantTime.select(exact, stack[0], ONE);
      popIf(~exact);
    }
    long[] words = Limbs.join(rest, DIGIT_BITS, FixedWidth.wordsFor(m.bits()));
    return arena.of(arena.adopt(words), m.bits());
  }

  /**
   * Multiplies by a Gaussian integer of the norm of each factor that {@link #divide} took. It takes
   * the conjugate unless the other leaves an imaginary part of 4 modulo 8. The result has so many
   * bits.
   */
  Gaussian multiply(Gaussian z, int bits) {
    int mark = arena.mark();
    Gaussian product = z;
    for (long entry : taken) {
      long odd = (entry >>> FIELD) & FIELD_MASK;
      long even = entry >>> (2 * FIELD);
      long imaginary = product.real().lowWord() * even + product.imaginary().lowWord() * odd;
      long conjugate = ~ConstantTime.equalMask(imaginary & 7, 4);
      Gaussian factor =
          new Gaussian(arena.of(odd, FIELD), arena.of(even, FIELD).negatedIf(conjugate));
      product = product.times(factor).narrowed(bits).kept(mark);
    }
    return product;
  }
}
