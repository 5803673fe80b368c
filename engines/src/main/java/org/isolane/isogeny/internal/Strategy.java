package org.isolane.isogeny.internal;

/**
 * The cheapest way to walk a chain of 2-isogenies. A point of height h can drive h steps. It is
 * kept, and a copy of it is doubled some times and drives the steps that remain to that copy.
 */
final class Strategy {
  // In tenths of a layer of products, with a square at six.
  private static final int DOUBLING = 32;
  private static final int EVALUATION = 16;

  /** Before its first doubling, a surface needs constants. */
  private static final int PREPARATION = 22;

  /** The longest so far. A shorter chain is a part of it, and threads that race make equal ones. */
  private static volatile Strategy longest = new Strategy(1);

  private final int[] doublings;
  private final int[] depth;

  private Strategy(int height) {
    doublings = new int[height + 1];
    depth = new int[height + 1];
    int[] cost = new int[height + 1];
    depth[1] = 1;
    for (int h = 2; h <= height; h++) {
      cost[h] = Integer.MAX_VALUE;
      // Doubling costs more than evaluation, so more than half of the height never pays.
      for (int d = 1; d <= h / 2; d++) {
        int resumed = d > 1 ? PREPARATION + cost[d] : 0;
        int total = d * DOUBLING + cost[h - d] + (h - d) * EVALUATION + resumed;
        if (total < cost[h]) {
          cost[h] = total;
          doublings[h] = d;
        }
      }
      depth[h] = Math.max(1 + depth[h - doublings[h]], depth[doublings[h]]);
    }
  }

  static Strategy upTo(int height) {
    Strategy known = longest;
    if (known.doublings.length <= height) {
      known = new Strategy(height);
      longest = known;
    }
    return known;
  }

  /** How often to double a copy of a point whose height is above 1. */
  int doublings(int height) {
    return doublings[height];
  }

  /** The most points that are ever kept together. */
  int depth(int height) {
    return depth[height];
  }
}
