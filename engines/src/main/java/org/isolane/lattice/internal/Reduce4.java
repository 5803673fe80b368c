package org.isolane.lattice.internal;

import static org.isolane.lattice.internal.Shortening.RANK;

import org.isolane.bigint.internal.fixed.Arena;
import org.isolane.bigint.internal.fixed.Int;

/**
 * Minkowski's reduction of rank 4, in a fixed count of passes. In each, a {@link Shortening} works
 * on the leading bits of the Gram matrix, and its small change of basis is then applied exactly.
 *
 * <p>The count rests on measurement. The result is checked exactly, and a wrong one spoils the
 * arena.
 *
 * @param gram that of the reduced basis, from the shortest vector up
 * @param dual its rows give the dual of that basis in terms of the dual of the old one
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record Reduce4(Int[][] gram, Int[][] dual) {
  /** A pass takes about 20 bits off the entries. */
  private static final int GAIN = 16;

  private static final int SPARE_PASSES = 2;

  /** A skewed lattice has a short vector, and so larger coefficients. */
  private static final int SPARE_BITS = 40;

  /** The entries are at most 2^fall times the fourth root of the determinant. */
  public static Reduce4 of(Int[][] gram, int fall) {
    Arena arena = gram[0][0].arena();
    int bits = 0;
    for (int i = 0; i < RANK; i++) {
      bits = Math.max(bits, gram[i][i].bits() + 1);
    }
    Reduce4 basis = new Reduce4(new Int[RANK][RANK], new Int[RANK][RANK]);
    for (int i = 0; i < RANK; i++) {
      for (int j = 0; j < RANK; j++) {
        basis.gram[i][j] = gram[i][j].narrowed(bits);
        basis.dual[i][j] = arena.of(i == j ? 1 : 0, fall / 2 + SPARE_BITS);
      }
    }
    try (Shortening change = new Shortening()) {
      for (int left = fall / GAIN + SPARE_PASSES; left >= 0; left--) {
        arena.require(change.find(basis.gram, left > 0));
        basis.apply(change);
      }
    }
    arena.require(basis.reducedMask());
    return basis;
  }

  private void apply(Shortening change) {
    Arena arena = gram[0][0].arena();
    int mark = arena.mark();
    Int[][] nextGram = timesTransposed(change.basis, timesTransposed(change.basis, gram));
    Int[][] nextDual = timesTransposed(change.dual, dual);
    for (int i = 0; i < RANK; i++) {
      for (int j = 0; j < RANK; j++) {
        gram[i][j].set(nextGram[i][j]);
        dual[i][j].set(nextDual[j][i]);
      }
    }
    arena.release(mark);
  }

  /** Returns the transpose of the product. */
  private static Int[][] timesTransposed(long[][] small, Int[][] large) {
    Int[][] product = new Int[RANK][RANK];
    for (int i = 0; i < RANK; i++) {
      for (int j = 0; j < RANK; j++) {
        product[j][i] = large[0][0].arena().zero(large[0][0].bits() + Shortening.BITS + 2);
        for (int k = 0; k < RANK; k++) {
          product[j][i].addMultiple(small[i][k], large[k][j]);
        }
      }
    }
    return product;
  }

  /** Up to rank 4, a sorted basis is reduced if no sum with signs shortens a vector. */
  private long reducedMask() {
    Arena arena = gram[0][0].arena();
    int mark = arena.mark();
    long reduced = -1;
    for (int last = 1; last < RANK; last++) {
      reduced &= ~gram[last][last].lessMask(gram[last - 1][last - 1]);
      for (int[] signs : Shortening.SIGNS[last]) {
        Int change = arena.zero(gram[0][0].bits() + RANK);
        for (int i = 0; i < last; i++) {
          change.addMultiple(-2L * signs[i], gram[i][last]);
          for (int j = 0; j < last; j++) {
            change.addMultiple((long) signs[i] * signs[j], gram[i][j]);
          }
        }
        reduced &= ~change.negativeMask();
        arena.release(mark);
      }
    }
    return reduced;
  }
}
