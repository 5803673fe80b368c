package org.isolane.quaternion.internal;

import org.isolane.bigint.internal.fixed.Arena;
import org.isolane.bigint.internal.fixed.Divsteps;
import org.isolane.bigint.internal.fixed.Int;
import org.isolane.lattice.internal.Gaussian;
import org.isolane.lattice.internal.Reduce4;

/**
 * RandomBoundedElement in conj(I) J. Its basis is the dual of a Minkowski-reduced basis of the dual
 * lattice. Both are kept only as far as they are needed: the dual one as its Gram matrix.
 */
final class ResponseLattice {
  private static final int RANK = 4;

  /** About one draw in ten lies in the ball and has an odd norm. */
  private static final int DRAWS = 1 << 14;

  private final Arena arena;
  private final Int p;
  private final Int norm;
  private final Quaternion[] basis = new Quaternion[RANK];

  /** The inner products of the dual basis, times 2 * norm * p, which makes them whole. */
  private final Int[][] gram;

  /** An element of conj(I) J, and its norm over those of the ideals. */
  record Element(Quaternion alpha, Int degree) {}

  /**
   * Draws an element of odd degree below 2^bits. Equivalent ideals give similar lattices, so any of
   * them gives the same isogeny, and a small one whose norm is coprime to J's serves for I.
   *
   * @param left I, on a reduced basis
   */
  static Element sampleVarTime(Ideal left, InertIdeal right, int bits, Draws draws)
      throws SearchFailure {
    Arena arena = left.norm().arena();
    int mark = arena.mark();
    Ideal coprime = left.startingCoprimeTo(right.norm());
    InertIdeal small = coprime.equivalent();
    Element drawn = new ResponseLattice(small, right).drawVarTime(bits, draws);
    Quaternion alpha = coprime.v().conjugate().times(drawn.alpha).over(small.norm());
    Quaternion narrow = alpha.narrowed(left.norm().bits() + right.norm().bits() + bits).kept(mark);
    return new Element(narrow, arena.keep(arena.mark(), drawn.degree));
  }

  /** For coprime norms the product is the intersection, so it has a triangular basis. */
  private ResponseLattice(InertIdeal left, InertIdeal right) {
    p = left.p();
    arena = p.arena();
    norm = left.norm().times(right.norm());
    Int modulus = norm.shiftLeft(1);
    // This is 1 modulo the left norm, which is odd, and 0 modulo the right one.
    Int toLeft = Divsteps.inverse(right.norm(), left.norm()).times(right.norm());
    Gaussian mirrored = left.slope().conjugate();
    Gaussian slope = right.slope();
    Gaussian third = slope.minus(mirrored.plus(slope).times(toLeft)).mod(modulus);
    Gaussian fourth = slope.plus(mirrored.minus(slope).times(toLeft)).timesI().mod(modulus);
    Quaternion plain = Quaternion.of(p, Gaussian.of(norm));
    Quaternion[] triangular = {
      plain,
      plain.turned(),
      new Quaternion(p, third, Gaussian.of(arena, 1, 0)),
      new Quaternion(p, fourth, Gaussian.of(arena, 0, 1))
    };
    // The entries are below 16 norm + 2p / norm, and their determinant is 4p^2.
    int bits = Math.max(norm.bits(), p.bits()) + 5;
    Reduce4 reduced = Reduce4.of(dualGram(third, fourth, bits), bits - p.bits() / 2);
    gram = reduced.gram();
    for (int i = 0; i < RANK; i++) {
      int mark = arena.mark();
      basis[i] = combination(triangular, reduced.dual()[i]).kept(mark);
    }
  }

  private Int[][] dualGram(Gaussian third, Gaussian fourth, int bits) {
    Gaussian ofP = Gaussian.of(p);
    Quaternion timesJ = Quaternion.of(p, Gaussian.of(arena, 0, 0), Gaussian.of(norm));
    // The dual basis, times norm * p / 2.
    Quaternion[] dual = {
      new Quaternion(p, ofP, new Gaussian(third.real(), fourth.real()).negated()),
      new Quaternion(
          p, ofP.timesI(), new Gaussian(third.imaginary(), fourth.imaginary()).negated()),
      timesJ,
      timesJ.turned()
    };
    Int scale = norm.times(p);
    Int[][] products = new Int[RANK][RANK];
    for (int i = 0; i < RANK; i++) {
      for (int j = 0; j <= i; j++) {
        int mark = arena.mark();
        Int product = dual[i].dot(dual[j]).shiftLeft(1).over(scale);
        products[i][j] = arena.keep(mark, product.narrowed(bits));
        products[j][i] = products[i][j];
      }
    }
    return products;
  }

  private static Quaternion combination(Quaternion[] vectors, Int[] coefficients) {
    Quaternion sum = vectors[0].times(coefficients[0]);
    for (int i = 1; i < RANK; i++) {
      sum = sum.plus(vectors[i].times(coefficients[i]));
    }
    return sum;
  }

  /**
   * The box holds the ball. The order of the draws and the signs reach the signature's bytes. The
   * chance of each try follows the lattice's shape.
   */
  private Element drawVarTime(int bits, Draws draws) throws SearchFailure {
    Int most = arena.powerOfTwo(bits).plus(-1);
    Int[] box = new Int[RANK];
    for (int i = 0; i < RANK; i++) {
      Int square = most.times(gram[i][i]).floorDiv(p.shiftLeft(1));
      box[i] = square.narrowed(2 * Draws.BOUND_BITS - 2).sqrt();
      // The reference draws nothing there, which would show. It takes a skew of 2^15 or more.
      arena.require(~box[i].zeroMask());
    }
    SearchFailure.check(arena);
    Int[] x = new Int[RANK];
    int mark = arena.mark();
    for (int tries = 0; tries < DRAWS; tries++) {
      for (int i = RANK - 1; i >= 0; i--) {
        x[i] = draws.within(box[i]).negatedIf(gram[0][i].negativeMask());
      }
      Quaternion alpha = combination(basis, x);
      Int degree = alpha.norm().over(norm);
      if ((degree.oddMask() & ~most.lessMask(degree)) != 0) {
        return new Element(alpha.narrowed(norm.bits() + bits), degree.narrowed(bits));
      }
      arena.release(mark);
    }
    throw new SearchFailure("no response was found");
  }
}
