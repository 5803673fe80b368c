package org.isolane.quaternion.model;

import static org.isolane.bigint.DotInteger.ONE;
import static org.isolane.bigint.DotInteger.TWO;
import static org.isolane.bigint.DotInteger.ZERO;

import org.isolane.bigint.DotInteger;
import org.isolane.gaussian.internal.Gaussian;
import org.isolane.quaternion.internal.SearchFailure;

/**
 * RandomBoundedElement in conj(I) J. Its basis is the dual of a Minkowski-reduced basis of the dual
 * lattice. Both are kept only as far as they are needed: the dual one as its Gram matrix.
 */
public final class ResponseLattice {
  private static final int RANK = 4;

  /** About one draw in ten lies in the ball and has an odd norm. */
  private static final int DRAWS = 1 << 14;

  /** A reduction takes about one round for each bit of p. */
  private static final int ROUNDS = 1 << 14;

  /** Most equivalent ideals have a norm that is coprime to a given one. */
  private static final int EQUIVALENTS = 1 << 12;

  private final DotInteger p;
  private final DotInteger norm;
  private final Quaternion[] basis;

  /** The inner products of the dual basis, times 2 * norm * p, which makes them whole. */
  private final DotInteger[][] gram = new DotInteger[RANK][RANK];

  /** An element of conj(I) J, and its norm over those of the ideals. */
  public record Response(Quaternion alpha, DotInteger degree) {}

  /**
   * Draws an element of odd degree up to the most. Equivalent ideals give similar lattices, so any
   * of them gives the same isogeny, and a small one whose norm is coprime to J's serves for I.
   */
  public static Response sample(Ideal left, InertIdeal right, DotInteger most, Draws draws)
      throws SearchFailure {
    Ideal reduced = left.reduced();
    for (int i = 0; i < EQUIVALENTS; i++) {
      Quaternion beta =
          i == 0 ? reduced.v() : reduced.element(Gaussian.of(i / 4, i % 4), Gaussian.of(1, 0));
      DotInteger norm = reduced.degree(beta);
      if (norm.gcd(right.norm()).equals(ONE)) {
        Response small = new ResponseLattice(reduced.equivalent(beta), right).draw(most, draws);
        return new Response(beta.conjugate().times(small.alpha).over(norm), small.degree);
      }
    }
    throw new SearchFailure("no ideal of coprime norm was found");
  }

  /** For coprime norms the product is the intersection, so it has a triangular basis. */
  private ResponseLattice(InertIdeal left, InertIdeal right) throws SearchFailure {
    p = left.p();
    norm = left.norm().multiply(right.norm());
    DotInteger modulus = norm.shiftLeft(1);
    // This is 1 modulo the left norm, and 0 modulo the right one.
    DotInteger toLeft = right.norm().modInverse(left.norm()).multiply(right.norm());
    Gaussian mirrored = left.slope().conjugate();
    Gaussian slope = right.slope();
    Gaussian third = slope.minus(mirrored.plus(slope).times(toLeft)).mod(modulus);
    Gaussian fourth = slope.plus(mirrored.minus(slope).times(toLeft)).timesI().mod(modulus);
    Gaussian zero = Gaussian.of(0, 0);
    basis =
        new Quaternion[] {
          new Quaternion(p, Gaussian.of(modulus), zero),
          new Quaternion(p, Gaussian.of(modulus).timesI(), zero),
          new Quaternion(p, third, Gaussian.of(1, 0)),
          new Quaternion(p, fourth, Gaussian.of(0, 1))
        };
    // The dual basis, times norm * p / 2.
    Quaternion[] dual = {
      new Quaternion(p, Gaussian.of(p), new Gaussian(third.real(), fourth.real()).negated()),
      new Quaternion(
          p, new Gaussian(ZERO, p), new Gaussian(third.imaginary(), fourth.imaginary()).negated()),
      new Quaternion(p, zero, Gaussian.of(modulus)),
      new Quaternion(p, zero, Gaussian.of(modulus).timesI())
    };
    for (int i = 0; i < RANK; i++) {
      for (int j = 0; j < RANK; j++) {
        gram[i][j] = dual[i].dot(dual[j]).shiftLeft(1).divide(norm.multiply(p));
      }
    }
    reduce();
  }

  /** Up to rank 4, a sorted basis is Minkowski-reduced if no sum with signs shortens a vector. */
  private void reduce() throws SearchFailure {
    for (int round = 0; round < ROUNDS; round++) {
      sort();
      if (!reducePairs() && !reduceSums(2) && !reduceSums(3)) {
        return;
      }
    }
    throw new SearchFailure("the response lattice was not reduced");
  }

  private void sort() {
    for (int i = 1; i < RANK; i++) {
      for (int j = i; j > 0 && gram[j][j].compareTo(gram[j - 1][j - 1]) < 0; j--) {
        swap(basis, j);
        swap(gram, j);
        for (DotInteger[] row : gram) {
          swap(row, j);
        }
      }
    }
  }

  private static <T> void swap(T[] items, int withPrevious) {
    T item = items[withPrevious];
    items[withPrevious] = items[withPrevious - 1];
    items[withPrevious - 1] = item;
  }

  private boolean reducePairs() {
    boolean changed = false;
    for (int i = 1; i < RANK; i++) {
      for (int j = i - 1; j >= 0; j--) {
        DotInteger quotient = Gaussian.nearest(gram[i][j], gram[j][j]);
        changed |= quotient.signum() != 0;
        subtract(i, quotient, j);
      }
    }
    return changed;
  }

  /** Tries every sum of the vectors before the last, with coefficients 1, 0 and -1. */
  private boolean reduceSums(int last) {
    DotInteger[] c = new DotInteger[last];
    for (int digits = 0; digits < (last == 2 ? 9 : 27); digits++) {
      DotInteger change = ZERO;
      for (int i = 0, rest = digits; i < last; i++, rest /= 3) {
        c[i] = DotInteger.valueOf(rest % 3 - 1L);
        DotInteger row = gram[i][i].multiply(c[i]).subtract(gram[i][last].shiftLeft(1));
        for (int j = 0; j < i; j++) {
          row = row.add(gram[i][j].multiply(c[j]).shiftLeft(1));
        }
        change = change.add(row.multiply(c[i]));
      }
      if (change.signum() < 0) {
        for (int i = 0; i < last; i++) {
          subtract(last, c[i], i);
        }
        return true;
      }
    }
    return false;
  }

  /** Takes a multiple of dual vector j from dual vector i, and keeps the two bases dual. */
  private void subtract(int i, DotInteger times, int j) {
    if (times.signum() == 0) {
      return;
    }
    DotInteger before = gram[i][j];
    for (int k = 0; k < RANK; k++) {
      if (k != i) {
        gram[i][k] = gram[i][k].subtract(times.multiply(gram[j][k]));
        gram[k][i] = gram[i][k];
      }
    }
    gram[i][i] = gram[i][i].subtract(times.multiply(before.add(gram[i][j])));
    basis[j] = basis[j].plus(basis[i].times(times));
  }

  /** The box holds the ball. The order of the draws and the signs reach the signature's bytes. */
  private Response draw(DotInteger most, Draws draws) throws SearchFailure {
    DotInteger[] box = new DotInteger[RANK];
    for (int i = 0; i < RANK; i++) {
      box[i] = most.multiply(gram[i][i]).divide(p.multiply(TWO)).sqrt();
    }
    for (int tries = 0; tries < DRAWS; tries++) {
      Quaternion alpha = Quaternion.of(p, Gaussian.of(0, 0));
      for (int i = RANK - 1; i >= 0; i--) {
        DotInteger x = box[i].signum() == 0 ? ZERO : draws.signed(box[i], box[i].bitLength() + 2);
        alpha = alpha.plus(basis[i].times(gram[0][i].signum() < 0 ? x.negate() : x));
      }
      DotInteger degree = alpha.norm().divide(norm);
      if (degree.testBit(0) && degree.compareTo(most) <= 0) {
        return new Response(alpha, degree);
      }
    }
    throw new SearchFailure("no response was found");
  }
}
