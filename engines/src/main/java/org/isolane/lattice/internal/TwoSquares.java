package org.isolane.lattice.internal;

import org.isolane.bigint.internal.fixed.Arena;
import org.isolane.bigint.internal.fixed.Int;
import org.isolane.bigint.internal.fixed.Power;
import org.isolane.bigint.internal.fixed.SmallPrime;
import org.isolane.internal.ConstantTime;
import org.isolane.internal.NotInlined;
import org.isolane.lattice.internal.Form.Vector;
import org.jspecify.annotations.Nullable;

/** Writes a prime as the norm of a Gaussian integer whose real part is odd. */
public final class TwoSquares {
  /** For one prime in 2^64, all of so many small primes are squares. */
  private static final int BASES = 64;

  /** For each of those, a bit for each residue that is not a square. */
  private static final long[][] NON_SQUARES = new long[BASES][];

  static {
    for (int i = 0; i < BASES; i++) {
      int prime = SmallPrime.ALL.get(i).value;
      long[] bits = new long[prime / Long.SIZE + 1];
      for (int x = 0; x < prime; x++) {
        bits[x / Long.SIZE] |= 1L << x;
      }
      for (int x = 0; x < prime; x++) {
        bits[x * x % prime / Long.SIZE] &= ~(1L << (x * x % prime));
      }
      NON_SQUARES[i] = bits;
    }
  }

  private TwoSquares() {}

  /**
   * Takes m = 1 modulo 4 and above 1, and returns null unless it finds a root of -1, as it does for
   * a prime. Only that verdict shows. Neither part of the result is negative.
   */
  @NotInlined
  public static @Nullable Gaussian of(Int m) {
    Arena arena = m.arena();
    int mark = arena.mark();
    // Most candidates are composite, and the first test costs less.
    Gaussian found =
        Power.fermatMask(m) == 0 ? null : ofRoot(m, Power.of(nonResidue(m), m.shiftRight(2), m));
    if (found == null) {
      arena.release(mark);
      return null;
    }
    return found.kept(mark);
  }

  /** By reciprocity, a small prime is a square modulo a prime m just if m is one modulo it. */
  public static Int nonResidue(Int m) {
    long base = 2;
    for (int i = 0; i < BASES; i++) {
      SmallPrime prime = SmallPrime.ALL.get(i);
      long residue = prime.residue(m);
      long word = 0;
      for (int at = 0; at < NON_SQUARES[i].length; at++) {
        word |= NON_SQUARES[i][at] & ConstantTime.equalMask(at, residue >>> 6);
      }
      base = ConstantTime.select(-((word >>> residue) & 1), prime.value, base);
    }
    return m.arena().of(base, Short.SIZE);
  }

  /**
   * Returns null unless the root is one of -1. The answer is then a shortest vector in the lattice
   * of m and root + i.
   */
  private static @Nullable Gaussian ofRoot(Int m, Int root) {
    Int norm = root.squared().plus(1);
    if (norm.mod(m).zeroMask() == 0) {
      return null;
    }
    Form form = new Form(m, norm.over(m).narrowed(m.bits()), Gaussian.of(root));
    Vector shortest = Reduce2.overIntegers(form, m.bits()).shorter();
    Int y = shortest.y().real();
    Int x = shortest.x().real().times(m).plus(y.times(root));
    return new Gaussian(x.abs(), y.abs()).narrowed(m.bits() / 2 + 1).mirroredIf(y.oddMask());
  }
}
