package org.isolane.isogeny.internal.kernel;

/**
 * A scalar product modulo the prime of 2032 bits that sums each column twice: exactly modulo 2^64,
 * and roughly by FMA. The two together give the whole sum, so no term needs a high product. The
 * scratch space holds pairs, a long and the bits of a double.
 *
 * <p>The 40 limbs have 51 bits, so two levels of Karatsuba's method need no carry, and their sums
 * are exact as doubles. Count errors in 2^53. A column of the largest tile has ten products below
 * 2^106 and is off by 55. The other eight tiles add 5/4 of that, a column takes two entries from
 * each, and recombining costs less than 200. That is below 2^62.
 */
final class MixedSteps extends ScalarSteps {
  private static final int LIMBS = 40;
  static final int WIDTH = 51;
  static final long LIMB_MASK = (1L << WIDTH) - 1;
  static final int SHIFT = Prime.P2032.f - WIDTH * (LIMBS - 1);
  static final int COFACTOR = Prime.P2032.c;

  /** The longs of a tile's operand. Its product has twice as many. */
  private static final int TILE = 2 * MixedTiles.HEIGHT;

  // Nine operands of each factor, and their nine products. The low limbs later take the start.
  private static final int FIRST = 0;
  private static final int SECOND = 9 * TILE;
  static final int PRODUCTS = 18 * TILE;

  /** Where the lower level leaves the product of the halves' sums. */
  static final int MIDDLE = PRODUCTS + 8 * TILE;

  /** Added to a rough sum, it leaves that sum in units of 2^60 in the low bits. */
  static final double ROUNDER = 0x1.8p112;

  static final ScalarSteps STEPS = new MixedSteps();

  private MixedSteps() {
    super(Prime.P2032, WIDTH, LIMBS, LIMBS);
  }

  @Override
  int columns() {
    return 36 * TILE;
  }

  @Override
  void multiplyTile(long[] a, long[] b, long[] w) {
    MixedTiles.spread(a, w, FIRST);
    MixedTiles.spread(b, w, SECOND);
    for (int at = 0; at < 9 * TILE; at += TILE) {
      MixedTiles.multiply(w, FIRST + at, SECOND + at, PRODUCTS + 2 * at);
    }
  }

  @Override
  void squareTile(long[] a, long[] w) {
    MixedTiles.spread(a, w, FIRST);
    for (int at = 0; at < 9 * TILE; at += TILE) {
      MixedTiles.square(w, FIRST + at, PRODUCTS + 2 * at);
    }
  }

  @Override
  void reduce(long[] w, long[] r) {
    for (int i = 0; i < 3; i++) {
      MixedTiles.recombine(w, PRODUCTS + 4 * TILE * i, PRODUCTS + 2 * TILE * (6 + i));
    }
    long carry = MixedTiles.reduce1(w, r, MixedTiles.reduce0(w, r, 0));
    r[LIMBS - 1] = MixedTiles.reduce3(w, r, MixedTiles.reduce2(w, r, carry));
  }
}
