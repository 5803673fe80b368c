package org.isolane.sqisign.internal;

import java.util.Arrays;
import org.isolane.isogeny.internal.AffinePoint;
import org.isolane.isogeny.internal.Descent;
import org.isolane.isogeny.internal.Edwards;
import org.isolane.isogeny.internal.Element;
import org.isolane.isogeny.internal.Fp;
import org.isolane.isogeny.internal.TorsionBasis;
import org.isolane.isogeny.internal.XPoint;
import org.isolane.isogeny.internal.kernel.Pack;
import org.isolane.sqisign.internal.ProductChain.Image;
import org.isolane.sqisign.internal.ProductChain.Target;

/** E0 with the public multiples of (P0, Q0) that every chain from it needs. Threads share it. */
final class StartingCurve {
  /** With so many multiples, a matrix takes that many times fewer doublings. More gain little. */
  private static final int MULTIPLES = 4;

  /** The words of x of P0, Q0 and P0 - Q0. */
  private final long[][] abscissas;

  private final long[][][] multiples = new long[MULTIPLES][][];
  private final Descent.Stored descent;

  StartingCurve(Workspace space, AffinePoint p, AffinePoint q) {
    int f = space.prime().f;
    Element a = space.fp().of(0);
    abscissas = new long[][] {p.x().words(), q.x().words(), p.plus(a, q.negated()).x().words()};
    Edwards curve = space.edwards(a);
    Pack pair = curve.lift(basis(space.fp()));
    for (int i = 0; i < MULTIPLES; i++) {
      multiples[i] = Edwards.words(curve.doubled(pair, i == 0 ? 0 : Edwards.spacing(f, MULTIPLES)));
    }
    descent = Descent.of(curve, pair.load(multiples[0]), f - 3).store();
  }

  /** (P0, Q0). */
  TorsionBasis basis(Fp fp) {
    Element one = fp.of(1);
    return new TorsionBasis(
        new XPoint(fp.of(abscissas[0].clone()), one),
        new XPoint(fp.of(abscissas[1].clone()), one),
        new XPoint(fp.of(abscissas[2].clone()), one));
  }

  /** Sends (P0, Q0) along the chain from E0 x E0 whose kernel lies below all (theta R, R). */
  Image image(Workspace space, Matrix theta) throws Degenerate {
    int f = space.prime().f;
    int mark = space.fp().mark();
    Edwards curve = space.edwards(space.fp().of(0));
    Pack[] pairs = new Pack[MULTIPLES];
    Arrays.setAll(pairs, i -> space.field().pack(8).load(multiples[i]));
    Side first = new Side(space, curve, curve.combine(Matrix.entries(theta), f, pairs));
    return new ProductChain(
            space, first.descent(f - 2), descent.load(curve), f - 2, basis(space.fp()))
        .image(Target.B)
        .kept(space.fp(), mark);
  }
}
