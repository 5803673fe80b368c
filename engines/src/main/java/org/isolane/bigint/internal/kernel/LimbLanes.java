package org.isolane.bigint.internal.kernel;

import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorShape;
import jdk.incubator.vector.VectorShuffle;
import jdk.incubator.vector.VectorSpecies;
import org.isolane.kernels.internal.KernelPolicy;

/** The vectors of the add and multiply kernels: four or eight lanes, a constant to the JIT. */
final class LimbLanes {
  static final VectorSpecies<Long> LONGS =
      VectorSpecies.of(long.class, VectorShape.forBitSize(KernelPolicy.current().vectorBits()));
  static final VectorSpecies<Double> DOUBLES = LONGS.withLanes(double.class);
  static final int LANES = LONGS.length();
  static final VectorShuffle<Long> ROTATE_UP =
      VectorShuffle.fromOp(LONGS, i -> (i + LANES - 1) % LANES);
  static final VectorMask<Long> FIRST = VectorMask.fromLong(LONGS, 1);

  // The exact classes, for casts: see "Writing a vector kernel" in docs/architecture.md.
  static final Class<? extends LongVector> L = LongVector.zero(LONGS).getClass();
  static final Class<? extends DoubleVector> D = DoubleVector.zero(DOUBLES).getClass();

  private LimbLanes() {}
}
