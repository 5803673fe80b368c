package org.isolane.isogeny.internal.kernel;

import static org.isolane.bigint.internal.kernel.DoubleLanes.LANES;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The vector form's products, and every slice that it has given out. */
final class LaneField implements Field {
  final LaneFormat format;

  /** For {@link LaneSums#swapPairs}. */
  final double[] choices = new double[Pack.MAX_LANES];

  private final LaneProducts products;
  private final double[] columns;
  private final int topAt;
  private final List<double[]> slices = new ArrayList<>();

  LaneField(LaneFormat format) {
    this.format = format;
    products = new LaneProducts(format, format.size);
    columns = new double[2 * format.size];
    topAt = format.montgomery.topIndex * LANES;
  }

  @Override
  public Pack pack(int lanes) {
    return new LanePack(this, lanes);
  }

  /** Returns zeros for so many lanes. */
  double[][] slices(int lanes) {
    double[][] made = new double[(lanes + LANES - 1) / LANES][format.size];
    slices.addAll(Arrays.asList(made));
    return made;
  }

  void multiply(double[] a, double[] b, double[] r) {
    products.multiply(a, 0, b, 0, columns, 0);
    reduce(columns, r);
  }

  void square(double[] a, double[] r) {
    products.square(a, 0, columns, 0);
    reduce(columns, r);
  }

  /** The columns are lost. */
  void reduce(double[] columns, double[] r) {
    LaneColumns.foldLow(columns, format.size, topAt, format.constants);
    LaneColumns.foldHigh(columns, format.size, topAt, r, format.constants);
  }

  @Override
  public void close() {
    products.wipe();
    Arrays.fill(columns, 0);
    Arrays.fill(choices, 0);
    for (double[] slice : slices) {
      Arrays.fill(slice, 0);
    }
  }
}
