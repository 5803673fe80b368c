package org.isolane.sqisign.internal;

import org.isolane.bigint.internal.fixed.Int;
import org.isolane.quaternion.internal.NormEquation.Solution;
import org.isolane.quaternion.internal.Quaternion;
import org.isolane.sqisign.internal.ProductChain.Image;

/**
 * IdealToIsogeny, but for its last matrix. The image is that of (P0, Q0) under the ideal's isogeny
 * times conj(beta) / N, which has an odd degree. Callers take beta into their own matrices, and so
 * save three scalar multiplications.
 */
record IdealIsogeny(Image image, Quaternion beta, Int degree) {
  /** Takes a solution of the ideal's norm equation. */
  static IdealIsogeny of(Workspace space, Constants constants, Solution solution)
      throws Degenerate {
    Matrix theta = constants.action(space.arena(), solution.theta().toWords());
    Image image = constants.start.image(space, theta.adjugate().over(solution.degree().toWords()));
    return new IdealIsogeny(image, solution.beta(), solution.degree());
  }
}
