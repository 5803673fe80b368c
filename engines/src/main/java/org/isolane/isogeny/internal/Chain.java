package org.isolane.isogeny.internal;

/**
 * A chain of isogenies of one degree, as a stack of multiples of its generators, which are entry 0.
 * Its sequence of operations depends only on its length.
 */
public interface Chain {
  /** Sets the next entry to the multiple of this one that can drive so many steps fewer. */
  void descend(int entry, int steps);

  /** Takes the step that the top entry drives, and sends those below it along. */
  void step(int top);
}
