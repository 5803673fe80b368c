package org.isolane.bigint.internal;

import static org.isolane.bigint.internal.Naturals.add;
import static org.isolane.bigint.internal.Naturals.lowBits;
import static org.isolane.bigint.internal.Naturals.shiftLeft;
import static org.isolane.bigint.internal.Naturals.shiftRight;
import static org.isolane.bigint.internal.Naturals.subtract;

/** The integer square root of one of the {@link Naturals}, by Zimmermann's recursion. */
public final class SquareRoot {
  /** Up to here a double gives the root within 2^3, so 64 bits hold the remainder. */
  private static final int DOUBLE_BITS = 108;

  public final long[] root;
  public final long[] remainder;

  private SquareRoot(long[] root, long[] remainder) {
    this.root = root;
    this.remainder = remainder;
  }

  /**
   * With a = (top, a1, a0) in pieces of k bits, one Newton step extends the root of top by k bits.
   * That root is at least 2^(k - 1), so the result is too large by one at most.
   */
  public static SquareRoot of(long[] a) {
    long bits = Naturals.bitLength(a);
    if (bits <= DOUBLE_BITS) {
      return small(a);
    }
    int k = (int) ((bits + 1) / 4);
    SquareRoot top = of(shiftRight(a, 2 * k));
    long[] low = lowBits(a, 2 * k);
    Division step =
        Division.of(add(shiftLeft(top.remainder, k), shiftRight(low, k)), shiftLeft(top.root, 1));
    long[] root = add(shiftLeft(top.root, k), step.quotient);
    long[] rest = add(shiftLeft(step.remainder, k), lowBits(low, k));
    long[] owed = Products.multiply(step.quotient, step.quotient);
    if (Naturals.compare(rest, owed) >= 0) {
      return new SquareRoot(root, subtract(rest, owed));
    }
    long[] less = subtract(root, Naturals.ONE);
    return new SquareRoot(less, subtract(add(add(rest, root), less), owed));
  }

  private static SquareRoot small(long[] a) {
    long root =
        (long) Math.sqrt(0x1p60 * (double) Naturals.limb(a, 1) + (double) Naturals.limb(a, 0));
    long rest = Packing.word(a, 0) - root * root;
    while (rest < 0) {
      root--;
      rest += 2 * root + 1;
    }
    while (rest > 2 * root) {
      rest -= 2 * root + 1;
      root++;
    }
    return new SquareRoot(Naturals.of(root), Naturals.of(rest));
  }
}
