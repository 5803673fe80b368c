package org.isolane.quaternion.internal;

import org.isolane.bigint.internal.fixed.Arena;
import org.isolane.bigint.internal.fixed.Int;
import org.isolane.lattice.internal.Gaussian;

/**
 * The answer to a challenge, as ideals. The response and an auxiliary isogeny lead in turn from the
 * commitment's curve to a far one.
 *
 * @param alpha the response, in conj(toChallenge) times the commitment
 * @param degree its degree, which is odd and public
 * @param auxiliaryNorm the other degree, with which that adds up to a power of 2
 * @param toChallenge the ideal of the challenge's curve
 * @param toFar the ideal of the far curve
 */
public record Response(
    Quaternion alpha, Int degree, Int auxiliaryNorm, Ideal toChallenge, Ideal toFar) {
  /** The kernel and 2^lambda generate the ideal of the challenge, moved back to E0. */
  public static Response draw(
      InertIdeal key,
      Quaternion kernel,
      int lambda,
      InertIdeal commitment,
      AuxiliarySampler auxiliaries,
      Draws draws)
      throws SearchFailure {
    Arena arena = kernel.arena();
    int bits = auxiliaries.bits;
    Ideal toChallenge = key.ideal().intersect(arena.powerOfTwo(lambda), kernel).reduced();
    ResponseLattice.Element drawn =
        ResponseLattice.sampleVarTime(toChallenge, commitment, bits - 1, draws);
    SearchFailure.check(arena);

    Int auxiliaryNorm = arena.powerOfTwo(bits).minus(drawn.degree()).narrowed(bits);
    Quaternion generator = auxiliaries.generator(auxiliaryNorm, draws);
    // The specification pushes this through the challenge's ideal without its factor 1 - i.
    Quaternion factor = Quaternion.of(key.p(), Gaussian.of(arena, 1, -1));
    long divides = kernel.times(factor.conjugate()).evenMask();
    Ideal toFar =
        toChallenge.intersect(
            auxiliaryNorm, generator.replacedIf(divides, generator.times(factor)));
    return new Response(drawn.alpha(), drawn.degree(), auxiliaryNorm, toChallenge, toFar);
  }

  /**
   * Takes the elements by which the isogenies to the far curve and to the commitment's were
   * computed. The response and the auxiliary isogeny map the second image to the first times the
   * matrix of the result, over the far degree.
   */
  public Quaternion link(Quaternion far, Quaternion committed, InertIdeal commitment)
      throws SearchFailure {
    Quaternion link =
        far.times(alpha)
            .times(committed.conjugate())
            .over(toChallenge.norm().times(commitment.norm()));
    SearchFailure.check(alpha.arena());
    return link;
  }
}
