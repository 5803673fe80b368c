package org.isolane.lsh.internal.kernel;

import java.util.List;
import org.isolane.kernels.internal.KernelPolicy;

/**
 * The layouts that LshGenerator writes for vectors. With 512 bits, one message in each lane would
 * wait for its stores, which span two cache lines, so there the states stay in registers.
 */
final class LshBatchVector implements LshBatchKernel {
  private final List<Layout> layouts;

  LshBatchVector(int family) {
    boolean wide = KernelPolicy.current().vectorBits() == 512;
    if (family == 256) {
      layouts =
          List.of(
              wide
                  ? new Layout(4, n -> new Lsh256Groups())
                  : new Layout(6, n -> new Lsh256Sliced()),
              new Layout(2, n -> new Lsh256Pair()));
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
