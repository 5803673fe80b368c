package org.isolane.quaternion.internal;

import org.isolane.bigint.internal.fixed.Arena;
import org.isolane.bigint.internal.fixed.Divsteps;
import org.isolane.bigint.internal.fixed.Int;
import org.isolane.bigint.internal.fixed.SmallPrime;
import org.isolane.internal.ConstantTime;
import org.isolane.lattice.internal.Form;
import org.isolane.lattice.internal.Form.Vector;
import org.isolane.lattice.internal.Gaussian;
import org.isolane.lattice.internal.Reduce2;
import org.jspecify.annotations.Nullable;

/**
 * Short Gaussian s with s.a = c / m - d m modulo M, for many small primes m. The parts of a are
 * coprime, and the real one is odd.
 *
 * <p>Babai's rounding needs only the fractional parts of a solution's coordinates in a reduced
 * basis. Words give those well enough to refuse most m, with no long division.
 */
final class Congruence {
  /** The bits of a fraction. An m has at most 15, so both fit what a small prime divides. */
  private static final int POINT = 30;

  /** The bits of a fraction in the estimate of a length. */
  private static final int COARSE = 16;

  private final Arena arena;
  private final Int modulus;

  /** A reduced basis of the solutions for 0. Its determinant is M. */
  private final Gaussian first;

  private final Gaussian second;
  private final Coordinate alongFirst;
  private final Coordinate alongSecond;

  /** Short solutions for c and for d. */
  private final Gaussian ofC;

  private final Gaussian ofD;

  /** A variable, so that a try allocates nothing. */
  private final Gaussian sum;

  /** That of the basis, over M. One too skewed for these words only wastes its tries. */
  private final long[] gram;

  Congruence(Gaussian a, Int c, Int d, Int modulus) {
    arena = modulus.arena();
    this.modulus = modulus;
    int bits = modulus.bits() + 1;
    Int y = Divsteps.inverse(a.imaginary(), a.real());
    Int x = y.times(a.imaginary()).plus(-1).negated().over(a.real()).narrowed(bits);
    Gaussian ofOne = new Gaussian(x, y);
    Gaussian v = a.timesI();
    Gaussian far = ofOne.times(modulus);
    Gaussian w = far.minus(v.times(far.dot(v).floorDiv(v.norm()))).narrowed(bits);
    Form form = new Form(v.norm(), w.norm(), Gaussian.of(v.dot(w)));
    Reduce2 basis = Reduce2.overIntegers(form, bits + Ideal.SKEW + 2);
    first = combination(basis.shorter(), v, w).narrowed(bits);
    Gaussian longer = combination(basis.longer(), v, w).narrowed(bits);
    second = longer.replacedIf(determinant(first, longer).negativeMask(), longer.negated());
    alongFirst = new Coordinate(determinant(ofOne, second), c, d);
    alongSecond = new Coordinate(determinant(first, ofOne), c, d);
    ofC = point(alongFirst.ofC, alongSecond.ofC);
    ofD = point(alongFirst.ofD, alongSecond.ofD);
    sum = ofC.narrowed(modulus.bits() + 2 * COARSE + 2);
    gram = arena.adopt(new long[3]);
    gram[0] = fraction(first.norm(), COARSE);
    gram[1] = fraction(first.dot(second), COARSE + 1);
    gram[2] = fraction(second.norm(), COARSE);
  }

  private static Gaussian combination(Vector u, Gaussian v, Gaussian w) {
    return v.times(u.x().real()).plus(w.times(u.y().real()));
  }

  private static Int determinant(Gaussian v, Gaussian w) {
    return v.timesI().dot(w);
  }

  private Gaussian point(Int x, Int y) {
    return first.times(x).plus(second.times(y)).over(modulus).narrowed(modulus.bits() + 2);
  }

  private long fraction(Int x, int bits) {
    return x.shiftLeft(bits).floorDiv(modulus).lowWord();
  }

  /**
   * Returns null if m divides M, or if the norm would be above about M over the divisor. The next
   * call overwrites the result.
   */
  @Nullable Gaussian solve(SmallPrime m, long divisor) {
    long inverse = m.invert(m.residue(modulus));
    long x = alongFirst.remainder(m, inverse);
    long y = alongSecond.remainder(m, inverse);
    long u = alongFirst.position(m, x);
    long v = alongSecond.position(m, y);
    long offU = (u - (rounded(u) << POINT)) >> (POINT - COARSE);
    long offV = (v - (rounded(v) << POINT)) >> (POINT - COARSE);
    long norm = offU * offU * gram[0] + offU * offV * gram[1] + offV * offV * gram[2];
    long fits = ((norm >>> 1) - (1L << (3 * COARSE - 1)) / divisor) >> 63;
    if ((fits & ~ConstantTime.zeroMask(inverse)) == 0) {
      return null;
    }
    // The sum becomes ms.
    sum.real().set(ofC.real());
    sum.imaginary().set(ofC.imaginary());
    addToSum(-(long) m.value * m.value, ofD);
    addToSum(x - m.value * rounded(u), first);
    addToSum(y - m.value * rounded(v), second);
    sum.real().set(m.quotient(sum.real()));
    sum.imaginary().set(m.quotient(sum.imaginary()));
    return sum;
  }

  private static long rounded(long position) {
    return (position + (1L << (POINT - 1))) >> POINT;
  }

  private void addToSum(long factor, Gaussian z) {
    sum.real().addMultiple(factor, z.real());
    sum.imaginary().addMultiple(factor, z.imaginary());
  }

  /** One coordinate of the solutions for c and d, times M. */
  private final class Coordinate {
    private final Int ofC;
    private final Int ofD;
    private final long[] fractions = arena.adopt(new long[2]);

    Coordinate(Int ofOne, Int c, Int d) {
      ofC = c.times(ofOne).mod(modulus);
      ofD = d.times(ofOne).mod(modulus);
      fractions[0] = fraction(ofC, POINT);
      fractions[1] = fraction(ofD, POINT + COARSE);
    }

    /** Dividing by m modulo M first adds the multiple of M that makes it exact. */
    long remainder(SmallPrime m, long inverse) {
      return m.reduce((m.value - m.residue(ofC)) * inverse);
    }

    long position(SmallPrime m, long remainder) {
      return m.divide(fractions[0] + (remainder << POINT)) - ((fractions[1] * m.value) >> COARSE);
    }
  }
}
