package org.isolane.quaternion.model;

import static org.isolane.bigint.DotInteger.ONE;

import java.math.BigInteger;
import java.util.List;
import java.util.stream.Stream;
import org.isolane.bigint.DotInteger;
import org.isolane.gaussian.internal.Gaussian;
import org.isolane.quaternion.internal.SearchFailure;
import org.isolane.quaternion.model.ResponseLattice.Response;

/**
 * SQIsign's ideals in the plain way: integers of any length, and loops that run until they are
 * done. The fixed-time code must agree with it.
 */
public final class Model {
  private final DotInteger p;
  private final int lambda;
  private final int responseBits;
  private final ClassSampler classes;
  private final AuxiliarySampler auxiliaries;

  public Model(BigInteger p, int lambda, int responseBits, int cofactorBits) {
    this.p = DotInteger.valueOf(p);
    this.lambda = lambda;
    this.responseBits = responseBits;
    classes = new ClassSampler(this.p, lambda);
    auxiliaries = new AuxiliarySampler(this.p, cofactorBits);
  }

  /** Returns N, x and y. */
  public List<BigInteger> key(byte[] seed, int box) throws SearchFailure {
    Draws draws = new Draws(seed, "key");
    Ideal mix = classes.mix(draws, new Draws(seed, "def")).ideal();
    InertIdeal key = ClassSampler.primeEquivalent(mix, box, draws);
    return Stream.of(key.norm(), key.x(), key.y()).map(DotInteger::toBigInteger).toList();
  }

  /** Returns the response's degree, and the least norm in the class of the far curve. */
  public List<BigInteger> response(
      byte[] seed, List<BigInteger> key, List<BigInteger> generator, List<BigInteger> commitment)
      throws SearchFailure {
    List<DotInteger> c = generator.stream().map(DotInteger::valueOf).toList();
    Quaternion kernel =
        new Quaternion(p, new Gaussian(c.get(0), c.get(1)), new Gaussian(c.get(2), c.get(3)));
    Ideal toChallenge =
        Ideal.generatedBy(ONE.shiftLeft(lambda), kernel).intersect(inert(key).ideal());
    Draws draws = new Draws(seed, "res");
    DotInteger most = ONE.shiftLeft(responseBits - 1).subtract(ONE);
    Response response = ResponseLattice.sample(toChallenge, inert(commitment), most, draws);
    DotInteger norm = ONE.shiftLeft(responseBits).subtract(response.degree());
    Quaternion auxiliary = auxiliaries.generator(norm, responseBits + 1, draws);
    if (kernel.times(Quaternion.of(p, Gaussian.of(1, 1))).isEven()) {
      auxiliary = auxiliary.times(Quaternion.of(p, Gaussian.of(1, -1)));
    }
    Ideal far = Ideal.generatedBy(norm, auxiliary).intersect(toChallenge).reduced();
    return List.of(response.degree().toBigInteger(), far.degree(far.v()).toBigInteger());
  }

  private InertIdeal inert(List<BigInteger> parts) {
    List<DotInteger> c = parts.stream().map(DotInteger::valueOf).toList();
    return new InertIdeal(p, c.get(0), c.get(1), c.get(2));
  }
}
