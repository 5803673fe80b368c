package org.isolane.isogeny.internal.kernel;

import static org.isolane.bigint.internal.words.kernel.DoubleLanes.LANES;

import java.util.Arrays;
import org.isolane.bigint.internal.words.Limbs;
import org.isolane.internal.ConstantTime;

/**
 * Elements side by side in a double array, a slice: limb j of all lanes is the vector at j * LANES.
 *
 * <p>With B = 2^width, every operation leaves signed limbs of at most B/2 + 64. A chain of products
 * {@code t = fma(x, y, h); l += fma(x, y, h - t); h = t} starts from h = 1.5 * 2^52 * B, and is
 * exact while the products add up to less than 2^51 * B. A column is l plus the high part of the
 * column below, at most 3B/4 for each product, and is exact below 2^53: that is 32B for 48 bits and
 * 64B for 47. {@link LaneProducts} stays within both bounds.
 *
 * <p>An element of weight 1 is below p in size. That holds for any product, because R > 2^9 * p.
 */
final class LaneFormat {
  // Where each vector lies in the constants.
  static final int ZERO = 0;
  static final int ONE = LANES;
  static final int TWO = 2 * LANES;
  static final int BIAS = 3 * LANES;
  static final int UNIT = 4 * LANES;
  static final int UNBIAS = 5 * LANES;
  static final int TOP = 6 * LANES;
  static final int MINUS_ONE = 7 * LANES;
  static final int INVERSE_TOP = 8 * LANES;
  static final int MINUS_BASE = 9 * LANES;

  final LaneTile tile;
  final Montgomery montgomery;

  /** The length of a slice. */
  final int size;

  /** Kernels load these, since C2 would broadcast a scalar again for each use. */
  final double[] constants = new double[10 * LANES];

  /** The numbers 1 and R^2 in every lane, which lead out of and into Montgomery form. */
  final double[] one;

  final double[] radixSquared;

  LaneFormat(Prime prime) {
    tile = FieldTiles.laneTile(prime);
    montgomery = FieldTiles.laneLimbs(prime);
    size = montgomery.limbs * LANES;
    double base = Math.scalb(1.0, montgomery.width);
    double top = (double) montgomery.top;
    double[] values = {0, 1, 2, 0x1.8p52 * base, 1 / base, -0x1.8p52, top, -1, 1 / top, -base};
    Arrays.setAll(constants, i -> values[i / LANES]);
    one = new double[size];
    Arrays.fill(one, 0, LANES, 1);
    radixSquared = new double[size];
    for (int lane = 0; lane < LANES; lane++) {
      put(montgomery.radixSquared, radixSquared, lane);
    }
  }

  /** Writes the words of a number as they are, with the lowest limb at an index. */
  void put(long[] words, double[] slice, int at) {
    for (int j = 0; j < montgomery.limbs; j++) {
      slice[at + j * LANES] = (double) Limbs.signedLimb(words, montgomery.width, j);
    }
  }

  /**
   * Returns 1 if a lane holds k * p, else 0. Signed limbs that are small can be written in only one
   * way, so these must be -k, then zeros, then k times the top of p + 1 in the last one or two.
   */
  long zeroBit(double[] slice, int lane) {
    long top = 0;
    for (int j = montgomery.limbs - 1; j >= montgomery.topIndex; j--) {
      top = (top << montgomery.width) + (long) slice[j * LANES + lane];
    }
    double excess = Math.fma(slice[lane], constants[TOP], (double) top);
    long bits = Double.doubleToRawLongBits(excess);
    for (int j = 1; j < montgomery.topIndex; j++) {
      bits |= Double.doubleToRawLongBits(slice[j * LANES + lane]);
    }
    return ConstantTime.zeroMask(bits & Long.MAX_VALUE) & 1;
  }
}
