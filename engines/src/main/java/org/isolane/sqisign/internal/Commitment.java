package org.isolane.sqisign.internal;

import static org.isolane.bigint.DotInteger.ONE;
import static org.isolane.sqisign.internal.IdealIsogeny.wordsVarTime;

import java.security.SignatureException;
import java.util.Arrays;
import org.isolane.bigint.DotInteger;
import org.isolane.gaussian.internal.Gaussian;
import org.isolane.gaussian.internal.Numbers;
import org.isolane.internal.Shake256;
import org.isolane.isogeny.internal.Element;
import org.isolane.isogeny.internal.TorsionBasis;
import org.isolane.quaternion.internal.Draws;
import org.isolane.quaternion.internal.Ideal;
import org.isolane.quaternion.internal.InertIdeal;
import org.isolane.quaternion.internal.Quaternion;
import org.isolane.quaternion.internal.ResponseLattice;
import org.isolane.quaternion.internal.ResponseLattice.Response;
import org.isolane.quaternion.internal.SearchFailure;
import org.isolane.sqisign.internal.ProductChain.Image;
import org.isolane.sqisign.internal.ProductChain.Target;

/**
 * One attempt at a signature. Two responses to one commitment reveal the private key, so responding
 * closes it, and nothing copies it.
 */
public final class Commitment implements AutoCloseable {
  private final SqiSet set;
  private final Constants constants;
  private final Workspace space;
  private final Draws responses;
  private final InertIdeal ideal;
  private final IdealIsogeny isogeny;
  private final Shake256 hash;
  private boolean closed;

  /** Only the class of the ideal reaches the signature, so the smallest in it serves. */
  private Commitment(PublicCurve key, Workspace space, byte[] seed)
      throws SearchFailure, Degenerate {
    set = key.set;
    constants = Constants.of(set);
    this.space = space;
    try (Draws draws = new Draws(seed, "com");
        Draws defaults = new Draws(seed, "def")) {
      Ideal mix = constants.classes.mix(draws, defaults).ideal().reduced();
      ideal = mix.equivalent(mix.v());
    }
    isogeny = IdealIsogeny.ofVarTime(space, constants, ideal.ideal());
    hash = key.challengeHash(isogeny.image().curve(), 0);
    responses = new Draws(seed, "res");
  }

  /** Wipes the seed, which must serve no other message. */
  static Commitment ofVarTime(PublicCurve key, byte[] seed) throws SignatureException {
    Workspace space = Workspace.forSecrets(key.set.prime());
    try {
      return new Commitment(key, space, seed);
    } catch (SearchFailure | Degenerate e) {
      space.close();
      throw failed(key.set, e);
    } catch (RuntimeException | Error e) {
      space.close();
      throw e;
    } finally {
      Arrays.fill(seed, (byte) 0);
    }
  }

  private static SignatureException failed(SqiSet set, Exception e) {
    String message = "This attempt at a %s signature failed, because %s; sign again";
    return new SignatureException(message.formatted(set, e.getMessage()), e);
  }

  public void update(byte[] bytes, int offset, int length) {
    hash.absorb(bytes, offset, length);
  }

  /** Ends the message, and returns its signature. */
  byte[] respondVarTime(SecretIdeal key) throws SignatureException {
    if (closed) {
      throw new IllegalStateException("A commitment gives one response");
    }
    try {
      return respondVarTime(key, hash.squeeze(set.challengeBytes())).encode(set);
    } catch (SearchFailure | Degenerate e) {
      throw failed(set, e);
    } finally {
      close();
    }
  }

  private SignatureFields respondVarTime(SecretIdeal key, byte[] challenge)
      throws SearchFailure, Degenerate {
    Quaternion kernel =
        kernelGeneratorVarTime(key.matrix, Numbers.read(challenge, 0, challenge.length));
    Ideal toChallenge =
        Ideal.generatedBy(ONE.shiftLeft(set.lambda()), kernel).intersect(key.ideal.ideal());
    DotInteger most = ONE.shiftLeft(set.responseBits() - 1).subtract(ONE);
    Response response = ResponseLattice.sample(toChallenge, ideal, most, responses);

    DotInteger auxiliaryNorm = ONE.shiftLeft(set.responseBits()).subtract(response.degree());
    Quaternion generator =
        constants.auxiliaries.generator(auxiliaryNorm, set.responseBits() + 1, responses);
    // The specification pushes this through the challenge's ideal without its factor 1 - i.
    if (kernel.times(gaussian(1, 1)).isEven()) {
      generator = generator.times(gaussian(1, -1));
    }
    Ideal toAuxiliary = Ideal.generatedBy(auxiliaryNorm, generator).intersect(toChallenge);
    IdealIsogeny far = IdealIsogeny.ofVarTime(space, constants, toAuxiliary);

    // The response and the auxiliary isogeny in turn map the commitment's image to the far one
    // times the matrix of this quaternion, over the far degree.
    Quaternion link =
        far.beta()
            .times(response.alpha())
            .times(isogeny.beta().conjugate())
            .over(toChallenge.norm().multiply(ideal.norm()));
    Matrix toFar =
        constants
            .action(space.residues(), wordsVarTime(link))
            .over(wordsVarTime(far.degree().multiply(response.degree())));
    ProductChain chain = splitVarTime(far.image(), toFar);

    Image auxiliary = chain.image(Target.B);
    Hinted[] hinted = Hinted.of(space, constants, set.e(), auxiliary, chain.image(Target.C));
    // The degree of the commitment's isogeny is in both, and cancels.
    Matrix onAuxiliary = hinted[0].coordinates().over(wordsVarTime(auxiliaryNorm));
    Matrix onChallenge = hinted[1].coordinates().over(wordsVarTime(response.degree()));
    Matrix matrix = onChallenge.inverse().times(onAuxiliary);
    return new SignatureFields(
        auxiliary.curve(), matrix.normalised(), challenge, hinted[0].hint(), hinted[1].hint());
  }

  private Quaternion gaussian(int real, int imaginary) {
    return Quaternion.of(set.p(), Gaussian.of(real, imaginary));
  }

  /** KernelDecomposedToIdeal: a - i + b omega kills the point c = M_sk (1, challenge) of E0. */
  private Quaternion kernelGeneratorVarTime(Matrix secret, DotInteger challenge) throws Degenerate {
    Residues ring = space.residues();
    int e = set.lambda();
    long[] zero = {0};
    long[] one = {1};
    Matrix c = secret.times(Matrix.of(ring, e, one, zero, wordsVarTime(challenge), zero));
    Quaternion omega = new Quaternion(set.p(), Gaussian.of(1, 0), Gaussian.of(2, 1));
    Matrix omegaC = constants.action(ring, wordsVarTime(omega)).times(c);
    Matrix ab =
        Matrix.of(ring, e, c.entry(0, 0), omegaC.entry(0, 0), c.entry(1, 0), omegaC.entry(1, 0))
            .inverse()
            .times(constants.action(ring, zero, one, zero, zero).times(c));
    DotInteger a = Numbers.of(ab.entry(0, 0).clone());
    return omega
        .times(Numbers.of(ab.entry(1, 0).clone()))
        .plus(Quaternion.of(omega.p(), new Gaussian(a, ONE.negate())));
  }

  /** HDResponse. The commitment's basis goes along at its full order, as the pairings need. */
  private ProductChain splitVarTime(Image far, Matrix toFar) throws Degenerate {
    int excess = set.prime().f - set.e();
    Element curve = isogeny.image().curve();
    TorsionBasis basis = isogeny.image().basis();
    Side first = new Side(curve, basis.p(), basis.q()).doubled(space, excess);
    Side second =
        Matrix.apply(space, far.curve(), far.basis(), toFar.modulo(set.e())).doubled(space, excess);
    return new ProductChain(space, first, second, set.responseBits(), basis);
  }

  @Override
  public void close() {
    closed = true;
    space.close();
    responses.close();
    hash.close();
  }
}
