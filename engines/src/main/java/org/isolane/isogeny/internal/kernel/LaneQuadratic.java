package org.isolane.isogeny.internal.kernel;

import static org.isolane.bigint.internal.kernel.DoubleLanes.LANES;
import static org.isolane.isogeny.internal.kernel.LaneColumns.addTimes;
import static org.isolane.isogeny.internal.kernel.LaneFormat.MINUS_ONE;
import static org.isolane.isogeny.internal.kernel.LaneFormat.ONE;
import static org.isolane.isogeny.internal.kernel.LaneFormat.ZERO;
import static org.isolane.isogeny.internal.kernel.LanePack.slice;

import java.util.Arrays;

/**
 * Fp2 on lanes, for a prime of one tile. Karatsuba's three products are combined as columns, so
 * only two are reduced, and both parts have weight 1 where R > 2^10 * p.
 *
 * <p>The sums a + b are not carried, so their limbs reach B, and a column reaches 3B for each limb.
 * That allows 7 limbs of 48 bits, or 15 of 47.
 */
final class LaneQuadratic extends QuadraticField {
  private final LaneField field;
  private final LaneTile tile;
  private final double[] constants;
  private final double[] x;
  private final double[] y;
  private final double[] real;
  private final double[] imaginary;
  private final double[] bd;

  LaneQuadratic(Prime prime, LaneField field) {
    super(prime, field);
    this.field = field;
    tile = field.format.tile;
    constants = field.format.constants;
    x = new double[tile.size];
    y = new double[tile.size];
    real = new double[2 * tile.size];
    imaginary = new double[real.length];
    bd = new double[real.length];
  }

  /** Leaves the columns of (a + bi)(c + di). */
  void multiply(double[] a, double[] b, double[] c, double[] d) {
    addTimes(a, ONE, b, x, constants);
    addTimes(c, ONE, d, y, constants);
    columns(a, c, real);
    columns(b, d, bd);
    columns(x, y, imaginary);
    LaneColumns.complexParts(real, bd, imaginary);
  }

  /** Leaves the columns of (a + b)(a - b) + 2abi. */
  void square(double[] a, double[] b) {
    addTimes(a, ONE, b, x, constants);
    addTimes(a, MINUS_ONE, b, y, constants);
    columns(x, y, real);
    addTimes(a, ONE, a, x, constants);
    columns(x, b, imaginary);
  }

  private void columns(double[] a, double[] b, double[] r) {
    tile.multiply(a, 0, tile.size, b, 0, r, 0, ZERO, constants);
  }

  void reduce(double[] realPart, double[] imaginaryPart) {
    field.reduce(real, realPart);
    field.reduce(imaginary, imaginaryPart);
  }

  @Override
  void product(Pair a, Pair b, Pair r) {
    for (int i = 0; i * LANES < r.lanes; i++) {
      multiply(slice(a.real, i), slice(a.imaginary, i), slice(b.real, i), slice(b.imaginary, i));
      reduce(slice(r.real, i), slice(r.imaginary, i));
    }
  }

  @Override
  void square(Pair a, Pair r) {
    for (int i = 0; i * LANES < r.lanes; i++) {
      square(slice(a.real, i), slice(a.imaginary, i));
      reduce(slice(r.real, i), slice(r.imaginary, i));
    }
  }

  @Override
  void wipeScratch() {
    for (double[] scratch : new double[][] {x, y, real, imaginary, bd}) {
      Arrays.fill(scratch, 0);
    }
  }
}
