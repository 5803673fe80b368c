package org.isolane.lattice.internal;

import java.util.Arrays;
import org.isolane.bigint.internal.fixed.Int;
import org.isolane.bigint.internal.fixed.Reals;
import org.isolane.internal.ConstantTime;
import org.isolane.internal.NotInlined;

/**
 * One pass of {@link Reduce4}: fixed rounds of the greedy reduction, on a Gram matrix of doubles.
 */
final class Shortening implements AutoCloseable {
  static final int RANK = 4;

  /** The width of an entry of the change of basis. */
  static final int BITS = 30;

  /** For each count of vectors, every choice of coefficients 1, 0 and -1. */
  static final int[][][] SIGNS = {signs(0), signs(1), signs(2), signs(3)};

  private static final int ROUNDS = 14;

  /**
   * So much of the trace is added to the diagonal. It hides the errors of rounding, and keeps the
   * change of basis near 20 bits.
   */
  private static final double BLUR = 0x1p-40;

  /** A sorting network. */
  private static final int[] PAIRS = {0, 1, 2, 3, 0, 2, 1, 3, 1, 2};

  /** The new vectors in terms of the old. */
  final long[][] basis = new long[RANK][RANK];

  /** The same for the dual vectors. */
  final long[][] dual = new long[RANK][RANK];

  private final double[][] gram = new double[RANK][RANK];

  private static int[][] signs(int vectors) {
    int[][] all = new int[(int) Math.pow(3, vectors)][vectors];
    for (int digits = 0; digits < all.length; digits++) {
      for (int i = 0, rest = digits; i < vectors; i++, rest /= 3) {
        all[digits][i] = rest % 3 - 1;
      }
    }
    return all;
  }

  /** Finds the next change of basis. The mask says whether its two matrices are exact. */
  long find(Int[][] exact, boolean blurred) {
    double trace = 0;
    for (int i = 0; i < RANK; i++) {
      for (int j = 0; j < RANK; j++) {
        gram[i][j] = exact[i][j].scaled();
        basis[i][j] = i == j ? 1 : 0;
        dual[i][j] = basis[i][j];
      }
      trace += gram[i][i];
    }
    for (int i = 0; blurred && i < RANK; i++) {
      gram[i][i] += BLUR * trace;
    }
    for (int round = 0; round < ROUNDS; round++) {
      sort();
      for (int i = 1; i < RANK; i++) {
        for (int j = i - 1; j >= 0; j--) {
          subtract(i, Reals.quotient(gram[i][j], gram[j][j]), j);
        }
      }
      subtractBestSum(2);
      subtractBestSum(3);
    }
    sort();
    return smallMask(basis) & smallMask(dual);
  }

  /** The matrices are inverse transposes modulo 2^64, and so exactly if their entries are small. */
  private static long smallMask(long[][] matrix) {
    long excess = 0;
    for (long[] row : matrix) {
      for (long entry : row) {
        excess |= (entry + (1L << BITS)) >> (BITS + 1);
      }
    }
    return ConstantTime.zeroMask(excess);
  }

  @NotInlined
  private void sort() {
    for (int at = 0; at < PAIRS.length; at += 2) {
      int i = PAIRS[at];
      int j = PAIRS[at + 1];
      long swap = Reals.lessMask(gram[j][j], gram[i][i]);
      for (int k = 0; k < RANK; k++) {
        swapIf(swap, gram[i], k, gram[j], k);
        swapIf(swap, basis[i], basis[j], k);
        swapIf(swap, dual[i], dual[j], k);
      }
      for (double[] row : gram) {
        swapIf(swap, row, i, row, j);
      }
    }
  }

  private static void swapIf(long mask, double[] a, int i, double[] b, int j) {
    double first = a[i];
    a[i] = Reals.select(mask, b[j], first);
    b[j] = Reals.select(mask, first, b[j]);
  }

  private static void swapIf(long mask, long[] a, long[] b, int at) {
    long difference = mask & (a[at] ^ b[at]);
    a[at] ^= difference;
    b[at] ^= difference;
  }

  /** Tries every sum of the vectors before the last. */
  @NotInlined
  private void subtractBestSum(int last) {
    double least = 0;
    long best = 0;
    for (int[] signs : SIGNS[last]) {
      double change = 0;
      long packed = 0;
      for (int i = 0; i < last; i++) {
        double row = -2 * gram[i][last];
        for (int j = 0; j < last; j++) {
          row += signs[j] * gram[i][j];
        }
        change += signs[i] * row;
        packed |= (signs[i] & 0xffL) << (Byte.SIZE * i);
      }
      long better = Reals.lessMask(change, least);
      least = Reals.select(better, change, least);
      best = ConstantTime.select(better, packed, best);
    }
    for (int i = 0; i < last; i++) {
      subtract(last, (byte) (best >> (Byte.SIZE * i)), i);
    }
  }

  /** Takes a multiple of vector j from vector i, and keeps the two bases dual. */
  @NotInlined
  private void subtract(int i, long times, int j) {
    double factor = (double) times;
    for (int k = 0; k < RANK; k++) {
      gram[i][k] -= factor * gram[j][k];
      basis[i][k] -= times * basis[j][k];
      dual[j][k] += times * dual[i][k];
    }
    gram[i][i] -= factor * gram[i][j];
    for (int k = 0; k < RANK; k++) {
      gram[k][i] = gram[i][k];
    }
  }

  @Override
  public void close() {
    for (int i = 0; i < RANK; i++) {
      Arrays.fill(gram[i], 0);
      Arrays.fill(basis[i], 0);
      Arrays.fill(dual[i], 0);
    }
  }
}
