package org.isolane.lsh.internal.kernel;

import java.util.List;
import org.isolane.kernels.internal.KernelPolicy;

/**
 * The layouts that LshGenerator writes for vectors. With 512 bits, one message in each lane would
 * wait for its stores, which span two cache lines, so there the states stay in registers.
 */
final class LshBatchVector implements LshBatchKernel {
  /** The pairs and groups shift by a vector, which JDK 17 and 21 box in about one JVM of three. */
  private static final boolean IN_REGISTERS = Runtime.version().feature() >= 25;

  private final List<Layout> layouts;

  LshBatchVector(int family) {
    boolean wide = IN_REGISTERS && KernelPolicy.current().vectorBits() == 512;
    if (family == 256) {
      Layout many =
          wide ? new Layout(4, n -> new Lsh256Groups()) : new Layout(6, n -> new Lsh256Sliced());
      layouts = IN_REGISTERS ? List.of(many, new Layout(2, n -> new Lsh256Pair())) : List.of(many);
    } else if (wide) {
      layouts =
          List.of(new Layout(3, n -> new Lsh512Groups()), new Layout(2, n -> new Lsh512Pair()));
    } else {
      layouts = List.of(new Layout(4, n -> new Lsh512Sliced()));
    }
  }

  @Override
  public List<Layout> layouts(boolean aloneIsScalar) {
    return layouts;
  }
}
