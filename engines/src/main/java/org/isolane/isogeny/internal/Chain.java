package org.isolane.isogeny.internal;

import org.isolane.isogeny.internal.kernel.Pack;

/** A chain of isogenies of one degree. Its sequence of operations depends only on its length. */
public final class Chain {
  /** A curve or a surface that moves along the chain. */
  public interface Domain {
    /** Returns room for the generators of a kernel. */
    Pack newPoints();

    /** Multiplies points so that they can drive so many steps fewer. */
    void descend(Pack points, int steps);

    /** Moves to the next codomain. The points can drive one step, and are lost. */
    void step(Pack kernel);

    /** Sends points through the last step. */
    void evaluate(Pack points);
  }

  private Chain() {}

  /** Moves the domain and the passengers along all steps that the generators drive. */
  public static void walk(Domain domain, Pack generators, int steps, Pack... passengers) {
    Strategy strategy = Strategy.upTo(steps);
    // Multiples of the generators, each with the number of steps that it can still drive.
    Pack[] stack = new Pack[strategy.depth(steps)];
    int[] heights = new int[stack.length];
    for (int i = 0; i < stack.length; i++) {
      stack[i] = domain.newPoints();
    }
    stack[0].set(generators);
    heights[0] = steps;
    for (int top = 0; top >= 0; top--) {
      while (heights[top] > 1) {
        int doublings = strategy.doublings(heights[top]);
        domain.descend(stack[top + 1].set(stack[top]), doublings);
        heights[top + 1] = heights[top] - doublings;
        top++;
      }
      domain.step(stack[top]);
      for (int i = 0; i < top; i++) {
        domain.evaluate(stack[i]);
        heights[i]--;
      }
      for (Pack passenger : passengers) {
        domain.evaluate(passenger);
      }
    }
  }
}
