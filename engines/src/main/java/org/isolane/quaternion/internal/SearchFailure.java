package org.isolane.quaternion.internal;

import org.isolane.bigint.internal.fixed.Arena;

/** A search met its bound, or its input was degenerate. New randomness gives a new chance. */
public final class SearchFailure extends Exception {
  private static final long serialVersionUID = 1;

  /** The message names the search, and holds nothing secret. */
  public SearchFailure(String message) {
    super(message);
  }

  /** Ends an attempt in which an exact check has failed, without telling which. */
  public static void check(Arena arena) throws SearchFailure {
    if (!arena.isSound()) {
      throw new SearchFailure("an ideal failed an exact check");
    }
  }
}
