package org.isolane.lsh.internal.kernel;

import java.util.List;
import org.isolane.internal.dispatch.KernelPolicy;

/**
 * The layouts that LshGenerator writes for vectors. The states stay in registers where they can.
 * With one message in each lane they wait for their stores, and for LSH-512 that can lose to one
 * message in a vector.
 */
final class LshBatchVector implements LshBatchKernel {
  /** The pairs and groups shift by a vector, which JDK 17 and 21 box in about one JVM of three. */
  static final boolean IN_REGISTERS = Runtime.version().feature() >= 25;

  private final List<Layout> againstScalar;
  private final List<Layout> againstVector;

  LshBatchVector(int family) {
    boolean wide = IN_REGISTERS && KernelPolicy.current().vectorBits() == 512;
    if (wide) {
      againstVector =
          family == 256
              ? List.of(
                  new Layout(4, n -> new Lsh256Groups()), new Layout(2, n -> new Lsh256Pair()))
              : List.of(
                  new Layout(3, n -> new Lsh512Groups()), new Layout(2, n -> new Lsh512Pair()));
      againstScalar = againstVector;
    } else if (family == 256) {
      Layout lanes = new Layout(6, n -> new Lsh256DoubleSteps());
      againstVector =
          IN_REGISTERS ? List.of(lanes, new Layout(2, n -> new Lsh256Pair())) : List.of(lanes);
      againstScalar = againstVector;
    } else {
      againstVector = List.of();
      againstScalar = List.of(new Layout(4, n -> new Lsh512Sliced()));
    }
  }

  @Override
  public List<Layout> layouts(boolean aloneIsScalar) {
    return aloneIsScalar ? againstScalar : againstVector;
  }
}
