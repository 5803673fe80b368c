package org.isolane.isogeny.internal;

import org.isolane.isogeny.internal.kernel.Field;
import org.isolane.isogeny.internal.kernel.Pack;

/** A chain of (2,2)-isogenies. Its sequence of operations depends only on its length. */
public final class ThetaChain {
  private ThetaChain() {}

  /**
   * Changes the null point into that of the last surface. The two generators have order 2^(steps +
   * 2). Returns 1 if the chain degenerated, else 0.
   */
  public static long walk(Field field, Pack nullPoint, Pack generators, int steps) {
    Strategy strategy = Strategy.upTo(steps);
    ThetaSurface surface = new ThetaSurface(field, nullPoint);
    // Multiples of the generators, each with the number of steps that it can still drive.
    Pack[] stack = new Pack[strategy.depth(steps)];
    int[] heights = new int[stack.length];
    for (int i = 0; i < stack.length; i++) {
      stack[i] = field.pack(8);
    }
    stack[0].set(generators);
    heights[0] = steps;
    for (int top = 0; top >= 0; top--) {
      while (heights[top] > 1) {
        int doublings = strategy.doublings(heights[top]);
        surface.doubleTimes(stack[top + 1].set(stack[top]), doublings);
        heights[top + 1] = heights[top] - doublings;
        top++;
      }
      surface.step(stack[top]);
      for (int i = 0; i < top; i++) {
        surface.evaluate(stack[i]);
        heights[i]--;
      }
    }
    return surface.failedBit();
  }
}
