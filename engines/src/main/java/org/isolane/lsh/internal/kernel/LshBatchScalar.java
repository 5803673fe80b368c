package org.isolane.lsh.internal.kernel;

import java.util.List;

/** Plain loops over many messages, which the JIT vectorises. */
final class LshBatchScalar implements LshBatchKernel {
  /** Shorter loops spend their time before and after their vectors. */
  private static final int LEAST = 48;

  private static final int MOST = 256;

  private final int family;

  LshBatchScalar(int family) {
    this.family = family;
  }

  /** It is no faster than one message in a vector. */
  @Override
  public List<Layout> layouts(boolean aloneIsScalar) {
    return aloneIsScalar ? List.of(new Layout(LEAST, this::lanes)) : List.of();
  }

  private LshLanes lanes(int messages) {
    int count = Math.min(MOST, messages);
    return family == 256 ? new Lsh256Loops(count) : new Lsh512Loops(count);
  }
}
