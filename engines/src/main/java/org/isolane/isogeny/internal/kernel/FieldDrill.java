package org.isolane.isogeny.internal.kernel;

import static org.isolane.bigint.internal.words.kernel.DoubleLanes.LANES;
import static org.isolane.isogeny.internal.kernel.LaneFormat.ONE;

import org.isolane.internal.dispatch.Drill;

/** The drills of one field's vector methods, on zeros. */
final class FieldDrill {
  private static final double[] NONE = {};

  private final LaneMix.Gather gather = new LaneMix(Mix.of("x", "x1")).gathers[0][0];
  private final LaneFormat format;
  private final double[] constants;
  private final int size;
  private final double[] zeros;

  FieldDrill(Prime prime) {
    format = new LaneFormat(prime);
    constants = format.constants;
    size = format.size;
    zeros = new double[2 * size];
  }

  Drill primeField() {
    LaneTile tile = format.tile;
    int topAt = format.montgomery.topIndex * LANES;
    return empty -> {
      double[] x = empty ? NONE : zeros;
      tile.multiply(x, 0, tile.size, x, 0, x, 0, ONE, constants);
      tile.square(x, 0, x, 0, constants);
      if (size > tile.size) {
        tile.addTwice(x, 0, tile.size, x, 0, x, 0, constants);
      }
      LaneColumns.subtractHalves(x, 0, 2 * LANES, x);
      LaneColumns.addMiddle(x, 0, 2 * LANES, x);
      LaneColumns.carry(x, 0, size, constants);
      LaneColumns.foldLow(x, size, topAt, constants);
      LaneColumns.foldHigh(x, size, topAt, x, constants);
      sums(x);
    };
  }

  Drill quadraticField() {
    LaneRows rows = RowTiles.of(format.montgomery.limbs);
    return empty -> {
      double[] x = empty ? NONE : zeros;
      rows.multiply(x, ONE, x, 0, x, constants);
      LaneColumns.subtractHalves(x, 0, size, x);
      LaneRows.carry(x, x, x, x, x, constants);
      sums(x);
    };
  }

  Drill batchSums() {
    return empty -> {
      double[] x = empty ? NONE : zeros;
      BatchSums.add(x, ONE, x, x, constants);
      BatchSums.hadamard(x, x, x, x, constants);
      BatchSums.swap(x, x, zeros);
    };
  }

  private void sums(double[] x) {
    LaneSums.hadamard(x, constants);
    LaneSums.move(x, gather, x, gather, x);
    LaneSums.gather(x, gather, x, gather, x, ONE, constants);
    LaneSums.swapPairs(x, zeros, 0);
    LaneSums.replace(x, x, zeros, 0);
  }
}
