package org.isolane.lsh.internal.kernel;

/** The permutations that both LSH families share (KS X 3262). */
final class LshConstants {
  /** Message expansion: M[j][l] = M[j-1][l] + M[j-2][TAU[l]]. The upper half repeats it. */
  static final int[] TAU = {3, 2, 0, 1, 7, 4, 5, 6};

  /** Word permutation after each step: T[l] = U[SIGMA[l]]. */
  static final int[] SIGMA = {6, 4, 5, 7, 12, 15, 14, 13, 2, 0, 1, 3, 8, 11, 10, 9};

  private LshConstants() {}
}
