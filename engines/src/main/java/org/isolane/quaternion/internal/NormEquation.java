package org.isolane.quaternion.internal;

import org.isolane.bigint.internal.fixed.Arena;
import org.isolane.bigint.internal.fixed.Divsteps;
import org.isolane.bigint.internal.fixed.Int;
import org.isolane.bigint.internal.fixed.SmallPrime;
import org.isolane.internal.ConstantTime;
import org.isolane.lattice.internal.Gaussian;
import org.isolane.lattice.internal.TwoSquares;
import org.jspecify.annotations.Nullable;

/**
 * Finds two elements of an ideal whose degrees are odd and add up to 2^e, where p + 1 is c 2^(e +
 * 2).
 *
 * <p>In the smallest equivalent ideal, of norm N, they are alpha + N (s +- d) / 2 for Gaussian s
 * and d. With alpha = (a + bj) / 2 of degree r, the equation is
 *
 * <pre>N (|s|^2 + |d|^2) / 2 = 2^e - 2r - s.a</pre>
 *
 * <p>So s is the shortest solution of a congruence, and |d|^2 must then be a prime. Odd multiples
 * of one alpha share the lattice of that congruence. As b is odd, theta is not Gaussian modulo 2,
 * and so no surface along its chain is a product.
 *
 * <p>The verdict on each try shows. So b is secret and random, and s must have a norm below N / c,
 * which is as likely for every N. The equation would allow more for a smaller N.
 */
public final class NormEquation {
  /** A solution takes fewer than five lattices on average. */
  private static final int LATTICES = 1 << 10;

  /** The multiples are primes from about 1000 on, so that few divide N. */
  private static final int FIRST_MULTIPLE = 168;

  /** So that one skewed lattice costs little. */
  private static final int MULTIPLES = 2048;

  private final InertIdeal ideal;
  private final Arena arena;
  private final int e;
  private final Int sum;
  private final int leastNormBits;

  /**
   * A solution.
   *
   * @param beta the first element
   * @param degree its norm over the ideal's
   * @param theta the second element times the conjugate of the first, over the ideal's norm
   */
  public record Solution(Quaternion beta, Int degree, Quaternion theta) {
    /** Releases all else that was made since the mark. */
    private Solution kept(int mark) {
      Arena arena = degree.arena();
      arena.keep(mark, degree);
      beta.kept(arena.mark());
      theta.kept(arena.mark());
      return this;
    }
  }

  private NormEquation(InertIdeal ideal, int e) {
    this.ideal = ideal;
    this.e = e;
    arena = ideal.p().arena();
    sum = arena.powerOfTwo(e);
    leastNormBits = ideal.p().bits() / 2 - Ideal.SKEW;
  }

  /** For any ideal. */
  public static Solution solveVarTime(Ideal ideal, int e, Draws draws) throws SearchFailure {
    int mark = ideal.norm().arena().mark();
    Ideal reduced = ideal.reduced();
    InertIdeal small = reduced.smallest();
    Solution found = solveVarTime(small, e, draws);
    Quaternion beta =
        found.beta.times(reduced.v()).over(small.norm()).narrowed(ideal.norm().bits() + e);
    SearchFailure.check(beta.arena());
    return new Solution(beta, found.degree, found.theta).kept(mark);
  }

  /** For the smallest ideal in a class. */
  public static Solution solveVarTime(InertIdeal small, int e, Draws draws) throws SearchFailure {
    NormEquation equation = new NormEquation(small, e);
    Arena arena = equation.arena;
    // In a tiny ideal, such as O0, even the first alpha is too long.
    arena.require(~small.norm().lessMask(arena.powerOfTwo(equation.leastNormBits)));
    int bits = small.p().bits() / 8 - 1;
    Int range = arena.powerOfTwo(bits);
    int mark = arena.mark();
    for (int i = 0; i < LATTICES; i++) {
      SearchFailure.check(arena);
      // The real part of a is then odd.
      Int even = draws.below(range, bits).shiftLeft(1);
      Int odd = draws.below(range, bits).shiftLeft(1).plus(1);
      Solution found = equation.search(new Gaussian(even, odd));
      if (found != null) {
        SearchFailure.check(arena);
        return found.kept(mark);
      }
      arena.release(mark);
    }
    throw new SearchFailure("the norm equation was not solved");
  }

  private @Nullable Solution search(Gaussian b) {
    Int n = ideal.norm();
    Int modulus = n.shiftLeft(1);
    Gaussian a = b.times(ideal.slope()).mod(modulus);
    // An odd prime divides both parts with the same chance, whether or not it divides N.
    if (Divsteps.coprimeMask(a.real(), a.imaginary()) == 0) {
      return null;
    }
    Quaternion alpha = new Quaternion(ideal.p(), a, b);
    Int twiceR = alpha.norm().over(n).shiftLeft(1).narrowed(e);
    // The congruence holds modulo 2N, so that (|s|^2 + |d|^2) / 2 is odd.
    Congruence congruence = new Congruence(a, sum.minus(n), twiceR, modulus);
    long twiceC = ideal.p().plus(1).shiftRight(e + 1).lowWord();
    int mark = arena.mark();
    for (SmallPrime m : SmallPrime.ALL.subList(FIRST_MULTIPLE, FIRST_MULTIPLE + MULTIPLES)) {
      Gaussian s = congruence.solve(m, twiceC);
      Solution found = s == null ? null : complete(alpha, twiceR, arena.constant(m.value), s);
      if (found != null) {
        return found;
      }
      arena.release(mark);
    }
    return null;
  }

  private @Nullable Solution complete(Quaternion base, Int twiceR, Int multiple, Gaussian s) {
    if (s.oddMask() == 0) {
      return null;
    }
    Int n = ideal.norm();
    Gaussian a = base.a();
    Int left = sum.minus(twiceR.times(multiple.squared()));
    Int z = left.minus(s.dot(a).times(multiple)).over(n).shiftLeft(1).minus(s.norm());
    // The degrees differ by d.(Ns + ma), which must be 2 modulo 4. And z tells d modulo 4.
    long x = n.lowWord() * s.real().lowWord() + multiple.lowWord() * a.real().lowWord();
    long y = n.lowWord() * s.imaginary().lowWord() + multiple.lowWord() * a.imaginary().lowWord();
    long even = (z.lowWord() & 4) >> 1;
    long difference = ConstantTime.select(s.real().oddMask(), x + even * y, y - even * x);
    if ((~z.negativeMask() & ConstantTime.equalMask(difference & 3, 2)) == 0) {
      return null;
    }
    Int candidate = z.narrowed(e + 2 - leastNormBits);
    Gaussian root = Primes.hasSmallFactor(candidate) ? null : TwoSquares.of(candidate);
    return root == null ? null : solution(base.times(multiple), s, matchParity(root, s));
  }

  /** Takes d with an odd real part, and makes it equal to s modulo 2. */
  private static Gaussian matchParity(Gaussian d, Gaussian s) {
    return d.timesI().replacedIf(s.real().oddMask(), d);
  }

  private Solution solution(Quaternion alpha, Gaussian s, Gaussian d) {
    Int n = ideal.norm();
    Quaternion first = shifted(alpha, s.plus(d));
    Quaternion second = shifted(alpha, s.minus(d));
    Int degree = first.norm().over(n).narrowed(e);
    arena.require(degree.oddMask() & degree.plus(second.norm().over(n)).equalMask(sum));
    return new Solution(first, degree, second.times(first.conjugate()).over(n).narrowed(2 * e));
  }

  private Quaternion shifted(Quaternion alpha, Gaussian twice) {
    Int n = ideal.norm();
    return alpha.plus(Quaternion.of(ideal.p(), twice.halved().times(n))).narrowed(n.bits() + e);
  }
}
