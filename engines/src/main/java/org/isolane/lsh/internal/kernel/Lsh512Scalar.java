package org.isolane.lsh.internal.kernel;

import static java.lang.Long.rotateLeft;

import java.util.Arrays;
import org.isolane.internal.Words;

/**
 * LSH-512 one word at a time. The state stays in the work array, because 16 words and a message do
 * not fit in registers anyway, and sigma is then only the address of a store.
 */
final class Lsh512Scalar implements Lsh512Kernel {
  /** Step constants: eight words for each step. */
  static final long[] SC =
      stepConstants(
          0x97884283c938982aL,
          0xba1fca93533e2355L,
          0xc519a2e87aeb1c03L,
          0x9a0fc95462af17b1L,
          0xfc3dda8ab019a82bL,
          0x02825d079a895407L,
          0x79f2d0a7ee06a6f7L,
          0xd76d15eed9fdf5feL);

  // Groups of 16 words in the work array.
  private static final int STATE = 0;
  private static final int ODD_STATE = 16;
  private static final int EVEN_MESSAGE = 32;
  private static final int ODD_MESSAGE = 48;

  private static long[] stepConstants(long... first) {
    long[] sc = Arrays.copyOf(first, 8 * STEPS);
    for (int i = 8; i < sc.length; i++) {
      sc[i] = sc[i - 8] + rotateLeft(sc[i - 8], 8);
    }
    return sc;
  }

  @Override
  public void compress(long[] w, byte[] in, int offset, int blocks) {
    for (int block = 0; block < blocks; block++) {
      for (int l = 0; l < 32; l++) {
        w[EVEN_MESSAGE + l] = Words.longLe(in, offset + block * BLOCK_BYTES + 8 * l);
      }
      for (int sc = 0; sc < 8 * STEPS; sc += 16) {
        step(w, STATE, ODD_STATE, EVEN_MESSAGE, sc, ALPHA_EVEN, BETA_EVEN);
        expand(w, EVEN_MESSAGE, ODD_MESSAGE);
        step(w, ODD_STATE, STATE, ODD_MESSAGE, sc + 8, ALPHA_ODD, BETA_ODD);
        expand(w, ODD_MESSAGE, EVEN_MESSAGE);
      }
      for (int l = 0; l < 16; l++) {
        w[STATE + l] ^= w[EVEN_MESSAGE + l];
      }
    }
  }

  /** One step from group t to group u. The last columns are gamma and the inverse of sigma. */
  private static void step(long[] w, int t, int u, int m, int sc, int alpha, int beta) {
    mix(w, t + 0, m + 0, SC[sc + 0], alpha, beta, 0, u + 9, u + 12);
    mix(w, t + 1, m + 1, SC[sc + 1], alpha, beta, 16, u + 10, u + 15);
    mix(w, t + 2, m + 2, SC[sc + 2], alpha, beta, 32, u + 8, u + 14);
    mix(w, t + 3, m + 3, SC[sc + 3], alpha, beta, 48, u + 11, u + 13);
    mix(w, t + 4, m + 4, SC[sc + 4], alpha, beta, 8, u + 1, u + 4);
    mix(w, t + 5, m + 5, SC[sc + 5], alpha, beta, 24, u + 2, u + 7);
    mix(w, t + 6, m + 6, SC[sc + 6], alpha, beta, 40, u + 0, u + 6);
    mix(w, t + 7, m + 7, SC[sc + 7], alpha, beta, 56, u + 3, u + 5);
  }

  private static void mix(
      long[] w, int t, int m, long sc, int alpha, int beta, int gamma, int toX, int toY) {
    long x = w[t] ^ w[m];
    long y = w[t + 8] ^ w[m + 8];
    x = rotateLeft(x + y, alpha) ^ sc;
    y = rotateLeft(x + y, beta);
    w[toX] = x + y;
    w[toY] = rotateLeft(y, gamma);
  }

  /** Replaces M[j-2], in group m, with M[j]. The last columns are tau within a quarter. */
  private static void expand(long[] w, int m, int previous) {
    expandQuarter(w, m, previous, 3, 2, 0, 1);
    expandQuarter(w, m + 4, previous + 4, 3, 0, 1, 2);
    expandQuarter(w, m + 8, previous + 8, 3, 2, 0, 1);
    expandQuarter(w, m + 12, previous + 12, 3, 0, 1, 2);
  }

  private static void expandQuarter(long[] w, int m, int previous, int a, int b, int c, int d) {
    long m0 = w[previous] + w[m + a];
    long m1 = w[previous + 1] + w[m + b];
    long m2 = w[previous + 2] + w[m + c];
    long m3 = w[previous + 3] + w[m + d];
    w[m] = m0;
    w[m + 1] = m1;
    w[m + 2] = m2;
    w[m + 3] = m3;
  }
}
