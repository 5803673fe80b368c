package org.isolane.lsh.internal.kernel;

import java.util.List;
import java.util.function.IntFunction;

/** One form of LSH on independent messages. */
public interface LshBatchKernel {
  /**
   * The fewest messages, and bytes in all, for which a layout beats what follows, and its lanes for
   * a count of messages.
   */
  record Layout(int least, int leastBytes, IntFunction<LshLanes> lanes) {
    Layout(int least, IntFunction<LshLanes> lanes) {
      this(least, 0, lanes);
    }
  }

  /** From the widest down. What pays depends on the form that takes one message at a time. */
  List<Layout> layouts(boolean aloneIsScalar);
}
