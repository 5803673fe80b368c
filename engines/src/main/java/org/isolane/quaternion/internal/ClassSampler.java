package org.isolane.quaternion.internal;

import org.isolane.bigint.internal.fixed.Arena;
import org.isolane.bigint.internal.fixed.Int;
import org.isolane.bigint.internal.modular.OddModulus;
import org.isolane.bigint.internal.words.Nat;
import org.isolane.internal.ConstantTime;
import org.isolane.lattice.internal.Form;
import org.isolane.lattice.internal.Form.Vector;
import org.isolane.lattice.internal.Gaussian;
import org.isolane.lattice.internal.Reduce2;

/** UniformO0ClassSampling: a random ideal of a large prime norm, and a small one in its class. */
public final class ClassSampler {
  /** Half of all numbers are squares. */
  private static final int SQUARE_TRIES = 512;

  /** More than one in 500 of the norms is prime. */
  private static final int PRIME_TRIES = 1 << 17;

  private static final int COEFFICIENT_WIDTH = 33;

  private static final int COEFFICIENT_BITS = 5;

  /** So the degree of an element has at most so many bits more than those of the basis. */
  static final int GROWTH = 2 * COEFFICIENT_BITS + 3;

  private final Algebra algebra;
  private final OddModulus ring;
  private final int width;

  /** The count of factors 2 in Dmix - 1. */
  private final int twos;

  public ClassSampler(Algebra algebra) {
    this.algebra = algebra;
    try (Arena arena = new Arena()) {
      Int norm = algebra.mixNorm(arena);
      ring = new OddModulus(new Nat(norm.toWords()));
      width = norm.bits() + 2;
      twos = Long.numberOfTrailingZeros(norm.lowWord() - 1);
    }
  }

  /** The second stream picks a root, where Dmix is 1 modulo 4. */
  public InertIdeal mix(Arena arena, Draws draws, Draws defaults) throws SearchFailure {
    int start = arena.mark();
    Int p = algebra.p(arena);
    Int norm = algebra.mixNorm(arena);
    int mark = arena.mark();
    for (int i = 0; i < SQUARE_TRIES; i++) {
      Int x = draws.below(norm, width);
      Int t = x.squared().shiftLeft(2).plus(p).negated().mod(norm);
      Int power = power(t, norm.shiftRight(twos + 1));
      Int root = power.times(t).mod(norm);
      Int error = power.times(root).mod(norm);
      if (squared(error, twos - 1, norm).oneMask() != 0) {
        root = twos == 1 ? root : corrected(root, error, norm, defaults);
        Int odd = root.plus(norm).replacedIf(root.oddMask(), root);
        long negate = draws.below(arena.constant(2), 2).oddMask();
        Int y = odd.replacedIf(negate, norm.shiftLeft(1).minus(odd)).shiftRight(1);
        return new InertIdeal(p, norm, x, y.narrowed(norm.bits())).kept(start);
      }
      arena.release(mark);
    }
    throw new SearchFailure("no mixing ideal was found");
  }

  private Int power(Int base, Int publicExponent) {
    Nat exponent = new Nat(publicExponent.toWords());
    try (Nat power = ring.powPublicExponent(new Nat(base.toWords(ring.width())), exponent)) {
      return base.arena().of(power.words(), ring.bits());
    }
  }

  private static Int squared(Int x, int times, Int norm) {
    return times == 0 ? x : squared(x.squared().mod(norm), times - 1, norm);
  }

  /** Tonelli and Shanks. The root's square is off by the error, whose order is a power of 2. */
  private Int corrected(Int firstRoot, Int firstError, Int norm, Draws defaults)
      throws SearchFailure {
    Int root = firstRoot;
    Int error = firstError;
    Int unity = rootOfUnity(norm, defaults);
    for (int order = twos - 1; order > 0; order--) {
      Int next = squared(unity, 1, norm);
      long wrong = ~squared(error, order - 1, norm).oneMask();
      root = root.replacedIf(wrong, root.times(unity).mod(norm));
      error = error.replacedIf(wrong, error.times(next).mod(norm));
      unity = next;
    }
    return root;
  }

  /** The first non-residue, to the odd part of Dmix - 1. */
  private Int rootOfUnity(Int norm, Draws defaults) throws SearchFailure {
    int mark = norm.arena().mark();
    for (int i = 0; i < SQUARE_TRIES; i++) {
      Int z = defaults.positive(norm.plus(-1), width);
      Int unity = power(z, norm.shiftRight(twos));
      if (squared(unity, twos - 1, norm).oneMask() == 0) {
        return unity;
      }
      norm.arena().release(mark);
    }
    throw new SearchFailure("no non-residue was found");
  }

  /**
   * EquivalentCoprimeIdeal, for a prime norm. Its coefficients lie within a box. The chance of each
   * try depends a little on the class.
   */
  public static InertIdeal primeEquivalentVarTime(Ideal ideal, int box, Draws draws, Draws defaults)
      throws SearchFailure {
    Arena arena = ideal.norm().arena();
    Ideal basis = ideal.reduced().oriented();
    Form form = basis.form();
    int bits = basis.degreeBits() + GROWTH;
    SearchFailure.check(arena);
    int mark = arena.mark();
    for (int i = 0; i < PRIME_TRIES; i++) {
      Vector beta = primitive(arena, box, draws);
      if (Primes.isPrime(form.at(beta).shiftRight(2).narrowed(bits), defaults)) {
        // The degree is prime, so the coefficients are coprime, and Euclid completes the basis.
        Vector ofGcd = Reduce2.euclid(beta.x(), beta.y()).longer();
        return basis.on(beta, new Vector(ofGcd.y().negated(), ofGcd.x()), bits).equivalent();
      }
      arena.release(mark);
    }
    throw new SearchFailure("no ideal of prime norm was found");
  }

  /** Draws four coefficients, and divides them by their gcd. */
  private static Vector primitive(Arena arena, int box, Draws draws) throws SearchFailure {
    long[] c = new long[4];
    for (int j = 0; j < c.length; j++) {
      c[j] = draws.below(arena.constant(2L * box + 1), COEFFICIENT_WIDTH).lowWord() - box;
    }
    for (int divisor = box; divisor > 1; divisor--) {
      long remainders = 0;
      for (long x : c) {
        remainders |= x - divisor * nearest(x, divisor);
      }
      for (int j = 0; j < c.length; j++) {
        c[j] = ConstantTime.select(ConstantTime.zeroMask(remainders), nearest(c[j], divisor), c[j]);
      }
    }
    Int[] parts = new Int[c.length];
    for (int j = 0; j < c.length; j++) {
      parts[j] = arena.of(c[j], COEFFICIENT_BITS);
      c[j] = 0;
    }
    return new Vector(new Gaussian(parts[0], parts[1]), new Gaussian(parts[2], parts[3]));
  }

  /** The quotient of a small secret by a small public number. */
  private static long nearest(long x, int divisor) {
    return (x * ((1 << 16) / divisor) + (1 << 15)) >> 16;
  }
}
