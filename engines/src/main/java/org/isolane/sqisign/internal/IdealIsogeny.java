package org.isolane.sqisign.internal;

import org.isolane.bigint.DotInteger;
import org.isolane.isogeny.internal.AffinePoint;
import org.isolane.isogeny.internal.Element;
import org.isolane.isogeny.internal.TorsionBasis;
import org.isolane.quaternion.internal.Ideal;
import org.isolane.quaternion.internal.NormEquation;
import org.isolane.quaternion.internal.Quaternion;
import org.isolane.quaternion.internal.SearchFailure;
import org.isolane.sqisign.internal.ProductChain.Image;
import org.isolane.sqisign.internal.ProductChain.Target;

/**
 * IdealToIsogeny, but for its last matrix. The image is that of (P0, Q0) under the ideal's isogeny
 * times conj(beta) / N, which has an odd degree. Callers take beta into their own matrices, and so
 * save three scalar multiplications.
 */
record IdealIsogeny(Image image, Quaternion beta, DotInteger degree) {
  static IdealIsogeny ofVarTime(Workspace space, Constants constants, Ideal ideal)
      throws SearchFailure, Degenerate {
    int n = space.prime().f - 2;
    NormEquation.Solution solution = NormEquation.solve(ideal, n);
    Element e0 = space.fp().of(0);
    TorsionBasis start = constants.basis(space.fp());
    Matrix theta = constants.action(solution.theta().conjugate()).over(solution.degree());
    Side first = Matrix.apply(space, e0, start, theta);
    ProductChain chain =
        new ProductChain(space, first, new Side(e0, start.p(), start.q()), n, start);
    return new IdealIsogeny(chain.image(Target.B), solution.beta(), solution.degree());
  }

  /** A curve's hint, and the coordinates of the hint's basis in an image of (P0, Q0). */
  record Hinted(int hint, Matrix coordinates) {
    static Hinted ofVarTime(
        Workspace space, Constants constants, Image image, DotInteger degree, int e)
        throws Degenerate {
      Element curve = image.curve();
      int hint = Hints.of(space, curve);
      AffinePoint[] points = AffinePoint.lift(curve, Hints.basis(space, curve, hint, e));
      Pairings pairings = new Pairings(space, curve, AffinePoint.lift(curve, image.basis()));
      return new Hinted(hint, constants.coordinates.ofVarTime(space, pairings, degree, points, e));
    }
  }
}
