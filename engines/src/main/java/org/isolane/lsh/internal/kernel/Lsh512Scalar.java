package org.isolane.lsh.internal.kernel;

import static java.lang.Long.rotateLeft;

import java.util.Arrays;
import org.isolane.internal.Endian;

/**
 * LSH-512 one word at a time. Sixteen words and a message do not fit in registers, so they stay in
 * memory, where sigma is only the address of a store. Each group has its own array: within one
 * array, C2 tries to keep the words in registers all the same, and its spills cost a sixth.
 */
final class Lsh512Scalar implements LshKernel<long[]> {
  static final int BLOCK_BYTES = 256;
  static final int STEPS = 28;
  static final int ALPHA_EVEN = 23;
  static final int BETA_EVEN = 59;
  static final int ALPHA_ODD = 7;
  static final int BETA_ODD = 3;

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

  private static final long[][] SC_BY_STEP = new long[STEPS][];

  static {
    for (int j = 0; j < STEPS; j++) {
      SC_BY_STEP[j] = Arrays.copyOfRange(SC, 8 * j, 8 * j + 8);
    }
  }

  private static long[] stepConstants(long... first) {
    long[] sc = Arrays.copyOf(first, 8 * STEPS);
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
  public void compress(long[][] work, byte[] in, int offset, int blocks) {
    long[] t = work[0];
    long[] u = work[1];
    long[] even = work[2];
    long[] odd = work[3];
    for (int block = 0; block < blocks; block++) {
      int at = offset + block * BLOCK_BYTES;
      for (int l = 0; l < 16; l++) {
        even[l] = Endian.longLe(in, at + 8 * l);
        odd[l] = Endian.longLe(in, at + 8 * (16 + l));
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
  private static void evenStep(long[] t, long[] u, long[] m, long[] sc) {
    mix(t, u, m, sc, 0, ALPHA_EVEN, BETA_EVEN, 0, 9, 12);
    mix(t, u, m, sc, 1, ALPHA_EVEN, BETA_EVEN, 16, 10, 15);
    mix(t, u, m, sc, 2, ALPHA_EVEN, BETA_EVEN, 32, 8, 14);
    mix(t, u, m, sc, 3, ALPHA_EVEN, BETA_EVEN, 48, 11, 13);
    mix(t, u, m, sc, 4, ALPHA_EVEN, BETA_EVEN, 8, 1, 4);
    mix(t, u, m, sc, 5, ALPHA_EVEN, BETA_EVEN, 24, 2, 7);
    mix(t, u, m, sc, 6, ALPHA_EVEN, BETA_EVEN, 40, 0, 6);
    mix(t, u, m, sc, 7, ALPHA_EVEN, BETA_EVEN, 56, 3, 5);
  }

  private static void oddStep(long[] t, long[] u, long[] m, long[] sc) {
    mix(t, u, m, sc, 0, ALPHA_ODD, BETA_ODD, 0, 9, 12);
    mix(t, u, m, sc, 1, ALPHA_ODD, BETA_ODD, 16, 10, 15);
    mix(t, u, m, sc, 2, ALPHA_ODD, BETA_ODD, 32, 8, 14);
    mix(t, u, m, sc, 3, ALPHA_ODD, BETA_ODD, 48, 11, 13);
    mix(t, u, m, sc, 4, ALPHA_ODD, BETA_ODD, 8, 1, 4);
    mix(t, u, m, sc, 5, ALPHA_ODD, BETA_ODD, 24, 2, 7);
    mix(t, u, m, sc, 6, ALPHA_ODD, BETA_ODD, 40, 0, 6);
    mix(t, u, m, sc, 7, ALPHA_ODD, BETA_ODD, 56, 3, 5);
  }

  private static void mix(
      long[] t,
      long[] u,
      long[] m,
      long[] sc,
      int l,
      int alpha,
      int beta,
      int gamma,
      int toX,
      int toY) {
    long y = t[l + 8] ^ m[l + 8];
    long x = t[l] ^ m[l];
    x = rotateLeft(x + y, alpha) ^ sc[l];
    y = rotateLeft(x + y, beta);
    u[toX] = x + y;
    u[toY] = rotateLeft(y, gamma);
  }

  /** Replaces M[j-2], in m, with M[j]. The last columns are tau within a quarter. */
  private static void expand(long[] m, long[] previous) {
    expandQuarter(m, previous, 0, 3, 2, 0, 1);
    expandQuarter(m, previous, 4, 3, 0, 1, 2);
    expandQuarter(m, previous, 8, 3, 2, 0, 1);
    expandQuarter(m, previous, 12, 3, 0, 1, 2);
  }

  private static void expandQuarter(long[] m, long[] previous, int at, int a, int b, int c, int d) {
    long m0 = previous[at] + m[at + a];
    long m1 = previous[at + 1] + m[at + b];
    long m2 = previous[at + 2] + m[at + c];
    long m3 = previous[at + 3] + m[at + d];
    m[at] = m0;
    m[at + 1] = m1;
    m[at + 2] = m2;
    m[at + 3] = m3;
  }
}
