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

  // Where the state is before an even and an odd step. That step's message is MESSAGE further on.
  private static final int EVEN = 0;
  private static final int ODD = 16;
  private static final int MESSAGE = 32;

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
        w[MESSAGE + l] = Words.longLe(in, offset + block * BLOCK_BYTES + 8 * l);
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
  private static void evenStep(long[] w, int sc) {
    mix(w, EVEN + 0, SC[sc], ALPHA_EVEN, BETA_EVEN, 0, ODD + 9, ODD + 12);
    mix(w, EVEN + 1, SC[sc + 1], ALPHA_EVEN, BETA_EVEN, 16, ODD + 10, ODD + 15);
    mix(w, EVEN + 2, SC[sc + 2], ALPHA_EVEN, BETA_EVEN, 32, ODD + 8, ODD + 14);
    mix(w, EVEN + 3, SC[sc + 3], ALPHA_EVEN, BETA_EVEN, 48, ODD + 11, ODD + 13);
    mix(w, EVEN + 4, SC[sc + 4], ALPHA_EVEN, BETA_EVEN, 8, ODD + 1, ODD + 4);
    mix(w, EVEN + 5, SC[sc + 5], ALPHA_EVEN, BETA_EVEN, 24, ODD + 2, ODD + 7);
    mix(w, EVEN + 6, SC[sc + 6], ALPHA_EVEN, BETA_EVEN, 40, ODD + 0, ODD + 6);
    mix(w, EVEN + 7, SC[sc + 7], ALPHA_EVEN, BETA_EVEN, 56, ODD + 3, ODD + 5);
    expand(w, EVEN + MESSAGE + 0, ODD + MESSAGE + 0, 3, 2, 0, 1);
    expand(w, EVEN + MESSAGE + 4, ODD + MESSAGE + 4, 3, 0, 1, 2);
    expand(w, EVEN + MESSAGE + 8, ODD + MESSAGE + 8, 3, 2, 0, 1);
    expand(w, EVEN + MESSAGE + 12, ODD + MESSAGE + 12, 3, 0, 1, 2);
  }

  private static void oddStep(long[] w, int sc) {
    mix(w, ODD + 0, SC[sc], ALPHA_ODD, BETA_ODD, 0, EVEN + 9, EVEN + 12);
    mix(w, ODD + 1, SC[sc + 1], ALPHA_ODD, BETA_ODD, 16, EVEN + 10, EVEN + 15);
    mix(w, ODD + 2, SC[sc + 2], ALPHA_ODD, BETA_ODD, 32, EVEN + 8, EVEN + 14);
    mix(w, ODD + 3, SC[sc + 3], ALPHA_ODD, BETA_ODD, 48, EVEN + 11, EVEN + 13);
    mix(w, ODD + 4, SC[sc + 4], ALPHA_ODD, BETA_ODD, 8, EVEN + 1, EVEN + 4);
    mix(w, ODD + 5, SC[sc + 5], ALPHA_ODD, BETA_ODD, 24, EVEN + 2, EVEN + 7);
    mix(w, ODD + 6, SC[sc + 6], ALPHA_ODD, BETA_ODD, 40, EVEN + 0, EVEN + 6);
    mix(w, ODD + 7, SC[sc + 7], ALPHA_ODD, BETA_ODD, 56, EVEN + 3, EVEN + 5);
    expand(w, ODD + MESSAGE + 0, EVEN + MESSAGE + 0, 3, 2, 0, 1);
    expand(w, ODD + MESSAGE + 4, EVEN + MESSAGE + 4, 3, 0, 1, 2);
    expand(w, ODD + MESSAGE + 8, EVEN + MESSAGE + 8, 3, 2, 0, 1);
    expand(w, ODD + MESSAGE + 12, EVEN + MESSAGE + 12, 3, 0, 1, 2);
  }

  private static void mix(
      long[] w, int t, long sc, int alpha, int beta, int gamma, int toX, int toY) {
    long x = w[t] ^ w[MESSAGE + t];
    long y = w[t + 8] ^ w[MESSAGE + t + 8];
    x = rotateLeft(x + y, alpha) ^ sc;
    y = rotateLeft(x + y, beta);
    w[toX] = x + y;
    w[toY] = rotateLeft(y, gamma);
  }

  /** Replaces a quarter of M[j-2], at m, with that of M[j]. */
  private static void expand(long[] w, int m, int previous, int a, int b, int c, int d) {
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
