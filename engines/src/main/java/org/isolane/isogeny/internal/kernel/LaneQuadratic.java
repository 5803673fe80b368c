package org.isolane.isogeny.internal.kernel;

import static org.isolane.isogeny.internal.kernel.LaneFormat.MINUS_ONE;
import static org.isolane.isogeny.internal.kernel.LaneFormat.ONE;
import static org.isolane.isogeny.internal.kernel.LaneFormat.ZERO;

/**
 * Fp2 on lanes. A slice holds the limbs of the real parts and then those of the imaginary ones. No
 * carry leaves a last limb, so a sum takes both in one pass.
 */
final class LaneQuadratic extends LaneField {
  private final LaneRows rows;
  private final int size;
  private final double[] constants;
  private final double[] none = newSlice();
  private final double[] shared = newSlice();
  private final double[] first = newSlice();
  private final double[] second = newSlice();

  LaneQuadratic(LaneFormat format) {
    super(format, 2);
    rows = RowTiles.of(format.montgomery.limbs);
    size = format.size;
    constants = format.constants;
  }

  /** (a + bi)(c + di) is (c - d)b + (a - b)c, and i times (c - d)b + (a + b)d. */
  @Override
  void multiply(double[] ab, double[] cd, double[] r) {
    rows.multiply(cd, MINUS_ONE, ab, size, shared, constants);
    rows.multiply(ab, MINUS_ONE, cd, 0, first, constants);
    rows.multiply(ab, ONE, cd, size, second, constants);
    LaneRows.carry(shared, first, shared, second, r, constants);
  }

  /** (a + b)(a - b) + 2abi. A product goes first, and hides the wait for the cache. */
  @Override
  void square(double[] ab, double[] r) {
    rows.multiply(ab, ZERO, ab, size, second, constants);
    LaneColumns.subtractHalves(ab, 0, size, shared);
    rows.multiply(ab, ONE, shared, 0, first, constants);
    LaneRows.carry(first, none, second, second, r, constants);
  }

  @Override
  void multiplyReal(double[] a, double[] b, double[] r) {
    rows.multiply(a, ZERO, b, 0, first, constants);
    LaneRows.carry(first, none, none, none, r, constants);
  }

  @Override
  void scale(double[] a, double[] factor, double[] r) {
    System.arraycopy(a, size, shared, 0, size);
    rows.multiply(a, ZERO, factor, 0, first, constants);
    rows.multiply(shared, ZERO, factor, 0, second, constants);
    LaneRows.carry(first, none, second, none, r, constants);
  }
}
