package org.isolane.isogeny.internal;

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

  /** The most entries that a chain of this length ever holds. */
  public int depth(int steps) {
    return upTo(steps).depth[steps];
  }

  public void walk(Chain chain, int steps) {
    Plan plan = upTo(steps);
    int[] heights = new int[plan.depth[steps]];
    heights[0] = steps;
    for (int top = 0; top >= 0; top--) {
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

    Plan(int height) {
      descents = new int[height + 1];
      depth = new int[height + 1];
      int[] cost = new int[height + 1];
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
