package org.isolane.bigint.internal.kernel;

import static org.isolane.bigint.internal.kernel.DoubleLanes.LANES;

import java.util.Arrays;

/**
 * The one array in which the steps of a Montgomery product meet. With constant offsets, few range
 * checks remain. Constants are whole vectors, because C2 broadcasts a scalar again for each use.
 */
final class Scratch {
  static final int BIAS = 0;
  static final int MINUS_BIAS = LANES;

  /** 2^-w. */
  static final int UNIT = 2 * LANES;

  /** A square's weight for its vertical products, and its factor for all sums. */
  static final int HALF = 3 * LANES;

  static final int TWO = 4 * LANES;

  /** The same for another product, two vectors of ones. */
  static final int ONES = 5 * LANES;

  /** Room for the longest modulus, with zeros before it. */
  private static final int REGION = 400;

  /** h and l of the product's even and odd columns, and then of the fold's columns. */
  static final int EVEN_HIGH = 8 * LANES;

  static final int ODD_HIGH = EVEN_HIGH + REGION;
  static final int EVEN_LOW = ODD_HIGH + REGION;
  static final int ODD_LOW = EVEN_LOW + REGION;
  static final int HIGH = EVEN_HIGH;
  static final int LOW = EVEN_LOW;

  /** Limb 2i of the product is at EVEN + i, and limb 2i+1 at ODD + i. */
  static final int EVEN = ODD_LOW + REGION;

  static final int ODD = EVEN + REGION;

  private Scratch() {}

  static double[] create(LimbFormat format, int size) {
    double[] scratch = new double[ODD + size + LANES];
    double[] constants = {
      format.bias(), -format.bias(), Math.scalb(1.0, -format.width()), 0.5, 2, 1, 1
    };
    for (int i = 0; i < constants.length; i++) {
      Arrays.fill(scratch, i * LANES, (i + 1) * LANES, constants[i]);
    }
    return scratch;
  }
}
