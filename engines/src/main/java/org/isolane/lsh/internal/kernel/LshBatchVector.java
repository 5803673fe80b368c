package org.isolane.lsh.internal.kernel;

import java.util.List;
import java.util.function.IntFunction;
import org.isolane.internal.dispatch.KernelPolicy;

/**
 * The layouts that LshGenerator writes for vectors. The states stay in registers where they can.
 * With one message in each lane they wait for their stores, and that can lose to one message in a
 * vector.
 */
final class LshBatchVector implements LshBatchKernel {
  /** The pairs and groups shift by a vector, which JDK 17 and 21 box in about one JVM of three. */
  static final boolean IN_REGISTERS = Runtime.version().feature() >= 25;

  /** Four lanes of LSH-512 gain only a fifth, so they take long to pay for their arrays. */
  private static final int FOUR_LANES_BYTES = 32 << 10;

  private final List<Layout> againstScalar;
  private final List<Layout> againstVector;

  LshBatchVector(int family) {
    int bits = KernelPolicy.current().vectorBits();
    if (IN_REGISTERS && bits == 512) {
      againstVector =
          family == 256
              ? List.of(
                  new Layout(4, n -> new Lsh256Groups()), new Layout(2, n -> new Lsh256Pair()))
              : List.of(
                  new Layout(3, n -> new Lsh512Groups()), new Layout(2, n -> new Lsh512Pair()));
      againstScalar = againstVector;
    } else if (family == 256 && bits > 128) {
      Layout lanes = new Layout(6, n -> new Lsh256DoubleSteps());
      againstVector =
          IN_REGISTERS ? List.of(lanes, new Layout(2, n -> new Lsh256Pair())) : List.of(lanes);
      againstScalar = againstVector;
    } else {
      IntFunction<LshLanes> four =
          n -> family == 256 ? new Lsh256DoubleSteps() : new Lsh512DoubleSteps();
      // One message is the faster at 128 bits, and has rotations with AVX-512. JDK 21 boxes these
      // lanes once the form for one message has shifted by a vector.
      int jdk = Runtime.version().feature();
      boolean gains = bits == 256 && (jdk < 21 || jdk >= 25);
      againstVector = gains ? List.of(new Layout(4, FOUR_LANES_BYTES, four)) : List.of();
      againstScalar = List.of(new Layout(4, four));
    }
  }

  @Override
  public List<Layout> layouts(boolean aloneIsScalar) {
    return aloneIsScalar ? againstScalar : againstVector;
  }
}
