package org.isolane.isogeny.internal.kernel;

import java.util.Arrays;

/**
 * Slices that lanes share, so that a move copies nothing. They go by number, since storing a
 * reference costs a barrier. The one that was freed last is taken first, and is still in the cache.
 */
final class SlicePool {
  private final LaneField field;
  private double[][] slices = new double[0][];
  private int[] users = new int[0];
  private int[] free = new int[0];
  private int freeCount;

  SlicePool(LaneField field) {
    this.field = field;
  }

  double[] get(int slice) {
    return slices[slice];
  }

  /** Returns a slice with one user. One that had a user before holds anything. */
  int take() {
    if (freeCount == 0) {
      grow();
    }
    int slice = free[--freeCount];
    users[slice] = 1;
    return slice;
  }

  private void grow() {
    int old = slices.length;
    slices = Arrays.copyOf(slices, old + 2 * Pack.MAX_LANES);
    users = Arrays.copyOf(users, slices.length);
    free = new int[slices.length];
    for (int slice = old; slice < slices.length; slice++) {
      slices[slice] = field.newSlice();
      free[freeCount++] = slice;
    }
  }

  int share(int slice) {
    users[slice]++;
    return slice;
  }

  void release(int slice) {
    if (--users[slice] == 0) {
      free[freeCount++] = slice;
    }
  }

  /** Returns the slice if it has one user, and else gives that user a copy. */
  int own(int slice) {
    if (users[slice] == 1) {
      return slice;
    }
    int copy = take();
    System.arraycopy(slices[slice], 0, slices[copy], 0, slices[copy].length);
    release(slice);
    return copy;
  }
}
