package org.isolane.lsh.internal.kernel;

import static java.lang.Integer.rotateLeft;

import java.util.Arrays;
import org.isolane.internal.Words;

/**
 * LSH-256 one word at a time. The state stays in the work array, because 16 words and a message do
 * not fit in registers anyway, and sigma is then only the address of a store.
 */
final class Lsh256Scalar implements Lsh256Kernel {
  /** Step constants: eight words for each step. */
  static final int[] SC =
      stepConstants(
          0x917caf90,
          0x6c1b10a2,
          0x6f352943,
          0xcf778243,
          0x2ceb7472,
          0x29e96ff2,
          0x8a9ba428,
          0x2eeb2642);

  // Where the state is before an even and an odd step. That step's message is MESSAGE further on.
  private static final int EVEN = 0;
  private static final int ODD = 16;
  private static final int MESSAGE = 32;

  private static int[] stepConstants(int... first) {
    int[] sc = Arrays.copyOf(first, 8 * STEPS);
    for (int i = 8; i < sc.length; i++) {
      sc[i] = sc[i - 8] + rotateLeft(sc[i - 8], 8);
    }
    return sc;
  }

  @Override
  public void compress(int[] w, byte[] in, int offset, int blocks) {
    for (int block = 0; block < blocks; block++) {
      for (int l = 0; l < 32; l++) {
        w[MESSAGE + l] = Words.intLe(in, offset + block * BLOCK_BYTES + 4 * l);
      }
      for (int sc = 0; sc < 8 * STEPS; sc += 16) {
        evenStep(w, sc);
        oddStep(w, sc + 8);
      }
      for (int l = 0; l < 16; l++) {
        w[l] ^= w[MESSAGE + l];
      }
    }
  }

  // The columns are gamma, the inverse of sigma, and tau within a quarter. The two steps are
  // written out so that every index is a constant, whether or not the JIT inlines them.
  private static void evenStep(int[] w, int sc) {
    mix(w, EVEN + 0, SC[sc], ALPHA_EVEN, BETA_EVEN, 0, ODD + 9, ODD + 12);
    mix(w, EVEN + 1, SC[sc + 1], ALPHA_EVEN, BETA_EVEN, 8, ODD + 10, ODD + 15);
    mix(w, EVEN + 2, SC[sc + 2], ALPHA_EVEN, BETA_EVEN, 16, ODD + 8, ODD + 14);
    mix(w, EVEN + 3, SC[sc + 3], ALPHA_EVEN, BETA_EVEN, 24, ODD + 11, ODD + 13);
    mix(w, EVEN + 4, SC[sc + 4], ALPHA_EVEN, BETA_EVEN, 24, ODD + 1, ODD + 4);
    mix(w, EVEN + 5, SC[sc + 5], ALPHA_EVEN, BETA_EVEN, 16, ODD + 2, ODD + 7);
    mix(w, EVEN + 6, SC[sc + 6], ALPHA_EVEN, BETA_EVEN, 8, ODD + 0, ODD + 6);
    mix(w, EVEN + 7, SC[sc + 7], ALPHA_EVEN, BETA_EVEN, 0, ODD + 3, ODD + 5);
    expand(w, EVEN + MESSAGE + 0, ODD + MESSAGE + 0, 3, 2, 0, 1);
    expand(w, EVEN + MESSAGE + 4, ODD + MESSAGE + 4, 3, 0, 1, 2);
    expand(w, EVEN + MESSAGE + 8, ODD + MESSAGE + 8, 3, 2, 0, 1);
    expand(w, EVEN + MESSAGE + 12, ODD + MESSAGE + 12, 3, 0, 1, 2);
  }

  private static void oddStep(int[] w, int sc) {
    mix(w, ODD + 0, SC[sc], ALPHA_ODD, BETA_ODD, 0, EVEN + 9, EVEN + 12);
    mix(w, ODD + 1, SC[sc + 1], ALPHA_ODD, BETA_ODD, 8, EVEN + 10, EVEN + 15);
    mix(w, ODD + 2, SC[sc + 2], ALPHA_ODD, BETA_ODD, 16, EVEN + 8, EVEN + 14);
    mix(w, ODD + 3, SC[sc + 3], ALPHA_ODD, BETA_ODD, 24, EVEN + 11, EVEN + 13);
    mix(w, ODD + 4, SC[sc + 4], ALPHA_ODD, BETA_ODD, 24, EVEN + 1, EVEN + 4);
    mix(w, ODD + 5, SC[sc + 5], ALPHA_ODD, BETA_ODD, 16, EVEN + 2, EVEN + 7);
    mix(w, ODD + 6, SC[sc + 6], ALPHA_ODD, BETA_ODD, 8, EVEN + 0, EVEN + 6);
    mix(w, ODD + 7, SC[sc + 7], ALPHA_ODD, BETA_ODD, 0, EVEN + 3, EVEN + 5);
    expand(w, ODD + MESSAGE + 0, EVEN + MESSAGE + 0, 3, 2, 0, 1);
    expand(w, ODD + MESSAGE + 4, EVEN + MESSAGE + 4, 3, 0, 1, 2);
    expand(w, ODD + MESSAGE + 8, EVEN + MESSAGE + 8, 3, 2, 0, 1);
    expand(w, ODD + MESSAGE + 12, EVEN + MESSAGE + 12, 3, 0, 1, 2);
  }

  private static void mix(
      int[] w, int t, int sc, int alpha, int beta, int gamma, int toX, int toY) {
    int x = w[t] ^ w[MESSAGE + t];
    int y = w[t + 8] ^ w[MESSAGE + t + 8];
    x = rotateLeft(x + y, alpha) ^ sc;
    y = rotateLeft(x + y, beta);
    w[toX] = x + y;
    w[toY] = rotateLeft(y, gamma);
  }

  /** Replaces a quarter of M[j-2], at m, with that of M[j]. */
  private static void expand(int[] w, int m, int previous, int a, int b, int c, int d) {
    int m0 = w[previous] + w[m + a];
    int m1 = w[previous + 1] + w[m + b];
    int m2 = w[previous + 2] + w[m + c];
    int m3 = w[previous + 3] + w[m + d];
    w[m] = m0;
    w[m + 1] = m1;
    w[m + 2] = m2;
    w[m + 3] = m3;
  }
}
