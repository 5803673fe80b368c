package org.isolane.sqisign.internal;

/** A curve, a basis or a kernel failed a check. In verification, the signature is invalid. */
final class Degenerate extends Exception {
  private static final long serialVersionUID = 1;

  Degenerate(String message) {
    super(message, null, false, false);
  }

  static void check(boolean holds, String otherwise) throws Degenerate {
    if (!holds) {
      throw new Degenerate(otherwise);
    }
  }
}
