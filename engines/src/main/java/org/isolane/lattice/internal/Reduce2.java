package org.isolane.lattice.internal;

import org.isolane.bigint.internal.fixed.Arena;
import org.isolane.bigint.internal.fixed.Int;
import org.isolane.bigint.internal.fixed.Reals;
import org.isolane.internal.NotInlined;
import org.isolane.lattice.internal.Form.Vector;

/**
 * A reduced basis, by a fixed count of Lagrange's steps. The two vectors shorten each other in
 * turn, and once the basis is reduced, each further quotient is 0.
 *
 * <p>The count covers the slowest descent with exact quotients. These are estimates, so one above
 * 2^50, or one within 2^-48 of a tie at the end, can leave work undone. The result is therefore
 * checked against the original form, exactly, and a wrong one spoils the arena.
 *
 * @param shorter a shortest vector
 * @param longer a shortest one that completes the basis
 */
public record Reduce2(Vector shorter, Vector longer) {
  /** At the slowest, a step over Z[i] divides the form by 2 + sqrt(3). */
  private static final double GAUSSIAN_GAIN = 1.89;

  /** And one over Z by 3 + 2 sqrt(2). */
  private static final double INTEGER_GAIN = 2.54;

  private static final int SPARE_STEPS = 5;

  /** A skewed lattice has a long second vector, and so larger coefficients. */
  private static final int SPARE_BITS = 24;

  /** The form's entries are at most 2^fall times the root of its determinant. */
  public static Reduce2 overGaussians(Form form, int fall) {
    return of(form, fall, true);
  }

  /** The same for a real form. */
  public static Reduce2 overIntegers(Form form, int fall) {
    return of(form, fall, false);
  }

  /** Euclid's algorithm: xa + yb is 0 for the shorter vector, and the gcd for the longer. */
  public static Reduce2 euclid(Gaussian a, Gaussian b) {
    Form form = new Form(a.norm(), b.norm(), a.conjugate().times(b));
    return overGaussians(form, Math.max(form.first().bits(), form.second().bits()));
  }

  private static Reduce2 of(Form form, int fall, boolean gaussian) {
    Arena arena = form.first().arena();
    int mark = arena.mark();
    int bits = Math.max(form.first().bits(), form.second().bits()) + 1;
    int width = fall / 2 + SPARE_BITS;
    Int[] lengths = {form.first().narrowed(bits), form.second().narrowed(bits)};
    Gaussian mixed = form.mixed().narrowed(bits);
    Vector[] basis = {
      new Vector(variable(arena, 1, width), variable(arena, 0, width)),
      new Vector(variable(arena, 0, width), variable(arena, 1, width))
    };
    int steps = (int) (fall / (gaussian ? GAUSSIAN_GAIN : INTEGER_GAIN)) + SPARE_STEPS;
    for (int step = 0; step < steps; step++) {
      int by = step & 1;
      int of = by ^ 1;
      double length = lengths[by].scaled();
      long real = shorten(lengths[of], lengths[by], length, mixed.real());
      addMultiple(basis[of], -real, basis[by]);
      if (gaussian) {
        // Seen from the second vector, the mixed product is the conjugate.
        long imaginary = shorten(lengths[of], lengths[by], length, mixed.imaginary());
        addTurnedMultiple(basis[of], by == 0 ? -imaginary : imaginary, basis[by]);
      }
    }
    Reduce2 reduced = checked(form, wrapped(basis[0], width), wrapped(basis[1], width));
    return reduced.kept(mark);
  }

  private static Gaussian variable(Arena arena, int value, int bits) {
    return new Gaussian(arena.of(value, bits), arena.zero(bits));
  }

  /** One step along one axis, on the form alone. Returns its quotient. */
  @NotInlined
  private static long shorten(Int length, Int other, double scaledOther, Int mixed) {
    long quotient = Reals.quotient(mixed.scaled(), scaledOther);
    length.addMultiple(-quotient, mixed);
    mixed.addMultiple(-quotient, other);
    length.addMultiple(-quotient, mixed);
    return quotient;
  }

  private static void addMultiple(Vector sum, long factor, Vector u) {
    sum.x().real().addMultiple(factor, u.x().real());
    sum.x().imaginary().addMultiple(factor, u.x().imaginary());
    sum.y().real().addMultiple(factor, u.y().real());
    sum.y().imaginary().addMultiple(factor, u.y().imaginary());
  }

  /** Adds a multiple of iu. */
  private static void addTurnedMultiple(Vector sum, long factor, Vector u) {
    sum.x().real().addMultiple(-factor, u.x().imaginary());
    sum.x().imaginary().addMultiple(factor, u.x().real());
    sum.y().real().addMultiple(-factor, u.y().imaginary());
    sum.y().imaginary().addMultiple(factor, u.y().real());
  }

  /** Whatever the steps did, these are numbers of the width. */
  private static Vector wrapped(Vector u, int bits) {
    return new Vector(
        new Gaussian(u.x().real().wrapped(bits), u.x().imaginary().wrapped(bits)),
        new Gaussian(u.y().real().wrapped(bits), u.y().imaginary().wrapped(bits)));
  }

  private static Reduce2 checked(Form form, Vector s, Vector t) {
    Arena arena = form.first().arena();
    arena.require(s.x().times(t.y()).minus(s.y().times(t.x())).norm().oneMask());
    Int first = form.at(s);
    Int second = form.at(t);
    long swap = second.lessMask(first);
    Int least = first.replacedIf(swap, second);
    Gaussian mixed = form.between(s, t);
    arena.require(~least.lessMask(mixed.real().abs().shiftLeft(1)));
    arena.require(~least.lessMask(mixed.imaginary().abs().shiftLeft(1)));
    return new Reduce2(s.replacedIf(swap, t), t.replacedIf(swap, s));
  }

  private Reduce2 kept(int mark) {
    Arena arena = shorter.x().real().arena();
    arena.release(mark);
    for (Gaussian z : new Gaussian[] {shorter.x(), shorter.y(), longer.x(), longer.y()}) {
      z.kept(arena.mark());
    }
    return this;
  }
}
