package org.isolane.lsh.internal.kernel;

import static java.lang.Integer.rotateLeft;

import java.util.Arrays;
import org.isolane.internal.Endian;

/**
 * LSH-256 one word at a time. Sixteen words and a message do not fit in registers, so they stay in
 * memory, where sigma is only the address of a store. Each group has its own array: within one
 * array, C2 tries to keep the words in registers all the same, and its spills cost a sixth.
 */
final class Lsh256Scalar implements LshKernel<int[]> {
  static final int BLOCK_BYTES = 128;
  static final int STEPS = 26;
  static final int ALPHA_EVEN = 29;
  static final int BETA_EVEN = 1;
  static final int ALPHA_ODD = 5;
  static final int BETA_ODD = 17;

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

  private static final int[][] SC_BY_STEP = new int[STEPS][];

  static {
    for (int j = 0; j < STEPS; j++) {
      SC_BY_STEP[j] = Arrays.copyOfRange(SC, 8 * j, 8 * j + 8);
    }
  }

  private static int[] stepConstants(int... first) {
    int[] sc = Arrays.copyOf(first, 8 * STEPS);
    for (int i = 8; i < sc.length; i++) {
      sc[i] = sc[i - 8] + rotateLeft(sc[i - 8], 8);
    }
    return sc;
  }

  @Override
  public boolean usesScratch() {
    return true;
  }

  @Override
  public void compress(int[][] work, byte[] in, int offset, int blocks) {
    int[] t = work[0];
    int[] u = work[1];
    int[] even = work[2];
    int[] odd = work[3];
    for (int block = 0; block < blocks; block++) {
      int at = offset + block * BLOCK_BYTES;
      for (int l = 0; l < 16; l++) {
        even[l] = Endian.intLe(in, at + 4 * l);
        odd[l] = Endian.intLe(in, at + 4 * (16 + l));
      }
      for (int j = 0; j < STEPS; j += 2) {
        evenStep(t, u, even, SC_BY_STEP[j]);
        expand(even, odd);
        oddStep(u, t, odd, SC_BY_STEP[j + 1]);
        expand(odd, even);
      }
      for (int l = 0; l < 16; l++) {
        t[l] ^= even[l];
      }
    }
  }

  // The last columns are gamma and the inverse of sigma. Both steps are written out, so that the
  // rotations are constants whether or not the JIT inlines a step.
  private static void evenStep(int[] t, int[] u, int[] m, int[] sc) {
    mix(t, u, m, sc, 0, ALPHA_EVEN, BETA_EVEN, 0, 9, 12);
    mix(t, u, m, sc, 1, ALPHA_EVEN, BETA_EVEN, 8, 10, 15);
    mix(t, u, m, sc, 2, ALPHA_EVEN, BETA_EVEN, 16, 8, 14);
    mix(t, u, m, sc, 3, ALPHA_EVEN, BETA_EVEN, 24, 11, 13);
    mix(t, u, m, sc, 4, ALPHA_EVEN, BETA_EVEN, 24, 1, 4);
    mix(t, u, m, sc, 5, ALPHA_EVEN, BETA_EVEN, 16, 2, 7);
    mix(t, u, m, sc, 6, ALPHA_EVEN, BETA_EVEN, 8, 0, 6);
    mix(t, u, m, sc, 7, ALPHA_EVEN, BETA_EVEN, 0, 3, 5);
  }

  private static void oddStep(int[] t, int[] u, int[] m, int[] sc) {
    mix(t, u, m, sc, 0, ALPHA_ODD, BETA_ODD, 0, 9, 12);
    mix(t, u, m, sc, 1, ALPHA_ODD, BETA_ODD, 8, 10, 15);
    mix(t, u, m, sc, 2, ALPHA_ODD, BETA_ODD, 16, 8, 14);
    mix(t, u, m, sc, 3, ALPHA_ODD, BETA_ODD, 24, 11, 13);
    mix(t, u, m, sc, 4, ALPHA_ODD, BETA_ODD, 24, 1, 4);
    mix(t, u, m, sc, 5, ALPHA_ODD, BETA_ODD, 16, 2, 7);
    mix(t, u, m, sc, 6, ALPHA_ODD, BETA_ODD, 8, 0, 6);
    mix(t, u, m, sc, 7, ALPHA_ODD, BETA_ODD, 0, 3, 5);
  }

  private static void mix(
      int[] t,
      int[] u,
      int[] m,
      int[] sc,
      int l,
      int alpha,
      int beta,
      int gamma,
      int toX,
      int toY) {
    int y = t[l + 8] ^ m[l + 8];
    int x = t[l] ^ m[l];
    x = rotateLeft(x + y, alpha) ^ sc[l];
    y = rotateLeft(x + y, beta);
    u[toX] = x + y;
    u[toY] = rotateLeft(y, gamma);
  }

  /** Replaces M[j-2], in m, with M[j]. The last columns are tau within a quarter. */
  private static void expand(int[] m, int[] previous) {
    expandQuarter(m, previous, 0, 3, 2, 0, 1);
    expandQuarter(m, previous, 4, 3, 0, 1, 2);
    expandQuarter(m, previous, 8, 3, 2, 0, 1);
    expandQuarter(m, previous, 12, 3, 0, 1, 2);
  }

  private static void expandQuarter(int[] m, int[] previous, int at, int a, int b, int c, int d) {
    int m0 = previous[at] + m[at + a];
    int m1 = previous[at + 1] + m[at + b];
    int m2 = previous[at + 2] + m[at + c];
    int m3 = previous[at + 3] + m[at + d];
    m[at] = m0;
    m[at + 1] = m1;
    m[at + 2] = m2;
    m[at + 3] = m3;
  }
}
