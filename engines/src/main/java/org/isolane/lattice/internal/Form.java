package org.isolane.lattice.internal;

import org.isolane.bigint.internal.fixed.Arena;
import org.isolane.bigint.internal.fixed.Int;
import org.isolane.internal.NotInlined;

/**
 * The Gram matrix of two vectors v and w over Z[i], or over Z.
 *
 * @param first the square of v's length
 * @param second that of w's
 * @param mixed the product of conj(v) and w
 */
public record Form(Int first, Int second, Gaussian mixed) {
  /** The vector xv + yw. */
  public record Vector(Gaussian x, Gaussian y) {
    Vector replacedIf(long mask, Vector other) {
      return new Vector(x.replacedIf(mask, other.x), y.replacedIf(mask, other.y));
    }
  }

  /** The square of a vector's length. */
  @NotInlined
  public Int at(Vector u) {
    Arena arena = first.arena();
    int mark = arena.mark();
    Int cross = u.x.dot(u.y.times(mixed)).shiftLeft(1);
    return arena.keep(mark, first.times(u.x.norm()).plus(second.times(u.y.norm())).plus(cross));
  }

  /** The product of conj(s) and t. */
  Gaussian between(Vector s, Vector t) {
    int mark = first.arena().mark();
    Gaussian withV = t.x.times(first).plus(t.y.times(mixed));
    Gaussian withW = t.y.times(second).plus(t.x.times(mixed.conjugate()));
    return s.x.conjugate().times(withV).plus(s.y.conjugate().times(withW)).kept(mark);
  }
}
