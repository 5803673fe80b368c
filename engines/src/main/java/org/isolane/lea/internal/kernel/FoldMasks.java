package org.isolane.lea.internal.kernel;

import java.util.Arrays;

/**
 * The factors y^(128k - 1) mod m of {@link GhashFold}, as a mask for each coefficient of each leaf
 * of Karatsuba's method. A polynomial is two words, whose top bit has the highest degree. All of
 * this is as secret as H, and no branch or address depends on it.
 */
final class FoldMasks {
  /** Five levels take 128 coefficients to 243 leaves of four. */
  private static final int LEAVES = 243;

  /** The masks of one leaf: four for each chunk, the farthest from the message's end first. */
  static final int LEAF_BYTES = 4 * GhashFold.MAX_CHUNKS;

  static final int BYTES = LEAVES * LEAF_BYTES;

  private FoldMasks() {}

  static byte[] of(GhashKey key) {
    byte[] masks = new byte[BYTES];
    long[] m = annihilator(key);
    long high = Long.MIN_VALUE; // y^127
    long low = 0;
    for (int at = LEAF_BYTES - 4; at >= 0; at -= 4) {
      for (int i = 0; i < 128; i++) {
        long overflow = high >> 63;
        high = (high << 1 | low >>> 63) ^ (m[0] & overflow);
        low = low << 1 ^ (m[1] & overflow);
      }
      int next = expand(high, 64, masks, at);
      expand(high ^ low, 64, masks, expand(low, 64, masks, next));
    }
    Arrays.fill(m, 0);
    return masks;
  }

  /** Writes the leaves of a word's top n bits, and returns the place of the next leaf. */
  private static int expand(long factor, int n, byte[] masks, int at) {
    if (n == 4) {
      for (int i = 0; i < 4; i++) {
        masks[at + i] = (byte) (factor << i >> 63);
      }
      return at + LEAF_BYTES;
    }
    long second = factor << (n / 2);
    int next = expand(factor, n / 2, masks, at);
    return expand(factor ^ second, n / 2, masks, expand(second, n / 2, masks, next));
  }

  /**
   * Returns m - y^128, for an m over GF(2) of degree 128 with m(H) = 0. This is Berlekamp and
   * Massey's algorithm on one bit of each power of H. If H lies in a subfield, m is its minimal
   * polynomial times a power of y.
   */
  private static long[] annihilator(GhashKey key) {
    long[] power = {Long.MIN_VALUE, 0}; // One.
    long[] connection = new long[2];
    long[] correction = {Long.MIN_VALUE, 0};
    long[] history = new long[2];
    long length = 0;
    for (int n = 0; n < 256; n++) {
      long bit = power[0] >>> 63;
      long sum = (connection[0] & history[0]) ^ (connection[1] & history[1]);
      long wrong = -((bit ^ Long.bitCount(sum)) & 1);
      long grows = wrong & ((2 * length - n - 1) >> 63);
      for (int i = 0; i < 2; i++) {
        long before = connection[i];
        connection[i] ^= correction[i] & wrong;
        correction[i] ^= (correction[i] ^ before) & grows;
      }
      length += (n + 1 - 2 * length) & grows;
      shiftIn(correction, grows & 1);
      shiftIn(history, bit);
      GhashScalar.multiply(key, power);
    }
    for (long[] secret : new long[][] {power, correction, history}) {
      Arrays.fill(secret, 0);
    }
    return connection;
  }

  private static void shiftIn(long[] register, long bit) {
    register[1] = register[1] >>> 1 | register[0] << 63;
    register[0] = register[0] >>> 1 | bit << 63;
  }
}
