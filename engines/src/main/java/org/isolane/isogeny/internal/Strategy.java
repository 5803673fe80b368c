package org.isolane.isogeny.internal;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The cheapest way to walk a {@link Chain}. A point of height h can drive h steps. It is kept, and
 * a copy of it descends some steps and drives those that remain to that copy.
 */
public final class Strategy {
  private final int descent;
  private final int evaluation;
  private final int preparation;

  /** The longest so far. A shorter chain is a part of it, and threads that race make equal ones. */
  private volatile Plan longest = new Plan(1);

  /**
   * Takes the costs of moving an entry down by one step, of sending it through one, which is no
   * more, and of the first descent on each codomain.
   */
  public Strategy(int descent, int evaluation, int preparation) {
    this.descent = descent;
    this.evaluation = evaluation;
    this.preparation = preparation;
  }

  /** The most entries that a chain ever holds, if it starts with entries of these heights. */
  public int depth(int... given) {
    Plan plan = upTo(given[0]);
    int depth = 0;
    for (int i = 0; i < given.length; i++) {
      depth = Math.max(depth, i + plan.depth[given[i] - (i + 1 < given.length ? given[i + 1] : 0)]);
    }
    return depth;
  }

  /** The best heights to start with, from the chain's length down, if each entry has this price. */
  public int[] heights(int steps, int price) {
    int[] alone = upTo(steps).cost;
    int[] cost = new int[steps + 1];
    int[] next = new int[steps + 1];
    for (int h = 1; h <= steps; h++) {
      cost[h] = Integer.MAX_VALUE;
      for (int d = 1; d <= h; d++) {
        int resumed = d > 1 ? preparation + alone[d] : 0;
        int total = price + cost[h - d] + (h - d) * evaluation + resumed;
        if (total < cost[h]) {
          cost[h] = total;
          next[h] = h - d;
        }
      }
    }
    return IntStream.iterate(steps, h -> h > 0, h -> next[h]).toArray();
  }

  /** Starts with entries of these heights, of which the first is the length of the chain. */
  public void walk(Chain chain, int... given) {
    Plan plan = upTo(given[0]);
    int[] heights = Arrays.copyOf(given, depth(given));
    for (int top = given.length - 1; top >= 0; top--) {
      while (heights[top] > 1) {
        int down = plan.descents[heights[top]];
        chain.descend(top, down);
        heights[top + 1] = heights[top] - down;
        top++;
      }
      chain.step(top);
      for (int i = 0; i < top; i++) {
        heights[i]--;
      }
    }
  }

  private Plan upTo(int height) {
    Plan known = longest;
    if (known.depth.length <= height) {
      known = new Plan(height);
      longest = known;
    }
    return known;
  }

  private final class Plan {
    final int[] descents;
    final int[] depth;
    final int[] cost;

    Plan(int height) {
      descents = new int[height + 1];
      depth = new int[height + 1];
      cost = new int[height + 1];
      depth[1] = 1;
      for (int h = 2; h <= height; h++) {
        cost[h] = Integer.MAX_VALUE;
        // Descent costs more than evaluation, so more than half of the height never pays.
        for (int d = 1; d <= h / 2; d++) {
          int resumed = d > 1 ? preparation + cost[d] : 0;
          int total = d * descent + cost[h - d] + (h - d) * evaluation + resumed;
          if (total < cost[h]) {
            cost[h] = total;
            descents[h] = d;
          }
        }
        depth[h] = Math.max(1 + depth[h - descents[h]], depth[descents[h]]);
      }
    }
  }
}
