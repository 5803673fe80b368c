package org.isolane.quaternion.internal;

/** A search met its bound, or its input was degenerate. New randomness gives a new chance. */
public final class SearchFailure extends Exception {
  private static final long serialVersionUID = 1;

  /** The message names the search, and holds nothing secret. */
  public SearchFailure(String message) {
    super(message);
  }
}
