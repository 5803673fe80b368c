package org.isolane.sqisign.internal;

import org.isolane.bigint.DotInteger;
import org.isolane.bigint.internal.words.FixedWidth;
import org.isolane.gaussian.internal.Gaussian;
import org.isolane.quaternion.internal.Ideal;
import org.isolane.quaternion.internal.NormEquation;
import org.isolane.quaternion.internal.Quaternion;
import org.isolane.quaternion.internal.SearchFailure;
import org.isolane.sqisign.internal.ProductChain.Image;

/**
 * IdealToIsogeny, but for its last matrix. The image is that of (P0, Q0) under the ideal's isogeny
 * times conj(beta) / N, which has an odd degree. Callers take beta into their own matrices, and so
 * save three scalar multiplications.
 */
record IdealIsogeny(Image image, Quaternion beta, DotInteger degree) {
  static IdealIsogeny ofVarTime(Workspace space, Constants constants, Ideal ideal)
      throws SearchFailure, Degenerate {
    NormEquation.Solution solution = NormEquation.solve(ideal, space.prime().f - 2);
    Matrix theta = constants.action(space.residues(), wordsVarTime(solution.theta()));
    Image image = constants.image(space, theta.adjugate().over(wordsVarTime(solution.degree())));
    return new IdealIsogeny(image, solution.beta(), solution.degree());
  }

  /** In two's complement. */
  static long[] wordsVarTime(DotInteger x) {
    int words = x.bitLength() / Long.SIZE + 1;
    return FixedWidth.fromBytes(
        x.add(DotInteger.ONE.shiftLeft(Long.SIZE * words + 1)).toByteArray(), words);
  }

  /** As {@link Constants#action} takes it. */
  static long[][] wordsVarTime(Quaternion x) {
    Gaussian z = x.plainPart();
    return new long[][] {
      wordsVarTime(z.real()),
      wordsVarTime(z.imaginary()),
      wordsVarTime(x.b().real()),
      wordsVarTime(x.b().imaginary())
    };
  }
}
