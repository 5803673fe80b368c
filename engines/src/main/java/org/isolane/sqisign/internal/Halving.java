package org.isolane.sqisign.internal;

import org.isolane.isogeny.internal.AffinePoint;
import org.isolane.isogeny.internal.Element;
import org.isolane.isogeny.internal.Fp2;

/**
 * The endomorphism (i + j) / 2 of E0, as i + j on a half of the point. The half of a point of order
 * 2^f lies over Fp4 = Fp2[s], where s^2 is not a square in Fp2.
 */
final class Halving {
  private final Element zero;
  private final Element one;
  private final Element sSquared;

  /** s^p over s. */
  private final Element twist;

  Halving(Workspace space) {
    zero = space.fp().of(0);
    one = space.fp().of(1);
    Element candidate = one.withImaginary(one);
    while (Fp2.isSquareVarTime(candidate)) {
      candidate = candidate.plus(one);
    }
    sSquared = candidate;
    // (p - 1) / 2 is c * 2^(f - 1) - 1.
    twist =
        Fp2.powerVarTime(sSquared, space.prime().c)
            .squared(space.prime().f - 1)
            .times(Fp2.inverse(sSquared));
  }

  /** With roots r of x, x - i and x + i whose product is y, a half has these symmetric forms. */
  AffinePoint generatorAt(AffinePoint point) {
    Quartic r1 = sqrt(point.x());
    Quartic r2 = sqrt(point.x().minus(Fp2.timesI(one)));
    Quartic r3 = new Quartic(point.y(), zero).over(r1.times(r2));
    Quartic x = r1.plus(r2).times(r1.plus(r3));
    Quartic y = x.times(r2.plus(r3));
    // The chord through i(x, y) = (-x, iy) and j(x, y) = (x^p, y^p).
    Quartic iy = y.times(new Quartic(Fp2.timesI(one), zero));
    Quartic slope = y.frobenius().minus(iy).over(x.frobenius().plus(x));
    Quartic sum = slope.times(slope).plus(x).minus(x.frobenius());
    return new AffinePoint(sum.a, slope.times(x.plus(sum)).plus(iy).a.negated());
  }

  private Quartic sqrt(Element x) {
    return Fp2.isSquareVarTime(x)
        ? new Quartic(Fp2.sqrt(x), zero)
        : new Quartic(zero, Fp2.sqrt(x.times(Fp2.inverse(sSquared))));
  }

  /** a + bs. */
  private final class Quartic {
    final Element a;
    final Element b;

    Quartic(Element a, Element b) {
      this.a = a;
      this.b = b;
    }

    Quartic plus(Quartic x) {
      return new Quartic(a.plus(x.a), b.plus(x.b));
    }

    Quartic minus(Quartic x) {
      return new Quartic(a.minus(x.a), b.minus(x.b));
    }

    Quartic times(Quartic x) {
      return new Quartic(
          a.times(x.a).plus(b.times(x.b).times(sSquared)), a.times(x.b).plus(b.times(x.a)));
    }

    Quartic over(Quartic x) {
      Quartic conjugate = new Quartic(x.a, x.b.negated());
      return times(conjugate).times(new Quartic(Fp2.inverse(x.times(conjugate).a), zero));
    }

    Quartic frobenius() {
      return new Quartic(Fp2.conjugate(a), Fp2.conjugate(b).times(twist));
    }
  }
}
