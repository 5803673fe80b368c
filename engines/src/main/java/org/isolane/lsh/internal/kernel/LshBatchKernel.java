package org.isolane.lsh.internal.kernel;

import java.util.List;
import java.util.function.IntFunction;

/** One form of LSH on independent messages. */
public interface LshBatchKernel {
  /**
   * The fewest messages for which a layout beats what follows, and its lanes for a count of them.
   */
  record Layout(int least, IntFunction<LshLanes> lanes) {}

  /** From the widest down. What pays depends on the form that takes one message at a time. */
  List<Layout> layouts(boolean aloneIsScalar);
}
