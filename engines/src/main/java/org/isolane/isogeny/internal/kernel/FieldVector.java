package org.isolane.isogeny.internal.kernel;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** One element in each lane of a vector, on limbs in doubles. */
final class FieldVector implements FieldKernel {
  private final Map<Prime, LaneFormat> formats = new ConcurrentHashMap<>();

  @Override
  public Field open(Prime prime) {
    return new LanePrimeField(format(prime));
  }

  @Override
  public Field openQuadratic(Prime prime) {
    return new LaneQuadratic(format(prime));
  }

  @Override
  public BatchField openBatch(Prime prime, int degree) {
    LaneFormat format = format(prime);
    return new BatchField(degree == 1 ? new LanePrimeField(format) : new LaneQuadratic(format));
  }

  private LaneFormat format(Prime prime) {
    return formats.computeIfAbsent(prime, LaneFormat::new);
  }
}
