package org.isolane.lattice.internal;

import org.isolane.bigint.internal.fixed.Arena;
import org.isolane.bigint.internal.fixed.Int;
import org.isolane.internal.NotInlined;

/** An element of Z[i]. The methods do for both parts what those of {@link Int} do. */
public record Gaussian(Int real, Int imaginary) {
  /** The parts are public. */
  public static Gaussian of(Arena arena, int real, int imaginary) {
    return new Gaussian(arena.constant(real), arena.constant(imaginary));
  }

  public static Gaussian of(Int real) {
    return new Gaussian(real, real.arena().zero(0));
  }

  public Gaussian plus(Gaussian z) {
    return new Gaussian(real.plus(z.real), imaginary.plus(z.imaginary));
  }

  public Gaussian minus(Gaussian z) {
    return new Gaussian(real.minus(z.real), imaginary.minus(z.imaginary));
  }

  @NotInlined
  public Gaussian times(Gaussian z) {
    int mark = real.arena().mark();
    return new Gaussian(
            real.times(z.real).minus(imaginary.times(z.imaginary)),
            real.times(z.imaginary).plus(imaginary.times(z.real)))
        .kept(mark);
  }

  @NotInlined
  public Gaussian times(Int n) {
    return new Gaussian(real.times(n), imaginary.times(n));
  }

  public Gaussian timesI() {
    return new Gaussian(imaginary.negated(), real);
  }

  /** Exchanges the two parts where the mask is all ones. */
  public Gaussian mirroredIf(long mask) {
    return replacedIf(mask, conjugate().timesI());
  }

  public Gaussian negated() {
    return new Gaussian(real.negated(), imaginary.negated());
  }

  public Gaussian conjugate() {
    return new Gaussian(real, imaginary.negated());
  }

  public Gaussian over(Int n) {
    return new Gaussian(real.over(n), imaginary.over(n));
  }

  public Gaussian floorDiv(Int n) {
    return new Gaussian(real.floorDiv(n), imaginary.floorDiv(n));
  }

  /** The division is exact. */
  public Gaussian halved() {
    return new Gaussian(real.shiftRight(1), imaginary.shiftRight(1));
  }

  public Gaussian mod(Int n) {
    return new Gaussian(real.mod(n), imaginary.mod(n));
  }

  public Gaussian narrowed(int bits) {
    return new Gaussian(real.narrowed(bits), imaginary.narrowed(bits));
  }

  public Gaussian replacedIf(long mask, Gaussian z) {
    return new Gaussian(real.replacedIf(mask, z.real), imaginary.replacedIf(mask, z.imaginary));
  }

  /** The inner product in the plane. */
  @NotInlined
  public Int dot(Gaussian z) {
    int mark = real.arena().mark();
    return real.arena().keep(mark, real.times(z.real).plus(imaginary.times(z.imaginary)));
  }

  public Int norm() {
    return dot(this);
  }

  /** Whether the norm is odd, so that 1 + i does not divide this. */
  public long oddMask() {
    return real.oddMask() ^ imaginary.oddMask();
  }

  /** Releases all else that was made since the mark. */
  public Gaussian kept(int mark) {
    Arena arena = real.arena();
    arena.keep(mark, real);
    arena.keep(arena.mark(), imaginary);
    return this;
  }
}
