package org.isolane.sqisign.internal;

import java.security.SignatureException;
import java.util.Arrays;
import org.isolane.bigint.internal.fixed.Arena;
import org.isolane.internal.Shake256;
import org.isolane.isogeny.internal.Element;
import org.isolane.isogeny.internal.TorsionBasis;
import org.isolane.quaternion.internal.Draws;
import org.isolane.quaternion.internal.InertIdeal;
import org.isolane.quaternion.internal.NormEquation;
import org.isolane.quaternion.internal.Quaternion;
import org.isolane.quaternion.internal.Response;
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
  private final Arena arena;
  private final Draws defaults;
  private final Draws responses;
  private final InertIdeal ideal;
  private final IdealIsogeny isogeny;
  private final Shake256 hash;
  private boolean closed;

  /** Only the class of the ideal reaches the signature, so the smallest in it serves. */
  private Commitment(PublicCurve key, Workspace space, Draws defaults, byte[] seed)
      throws SearchFailure, Degenerate {
    set = key.set;
    constants = Constants.of(set);
    this.space = space;
    arena = space.arena();
    this.defaults = defaults;
    try (Draws draws = new Draws(seed, "com")) {
      ideal = constants.classes.mix(arena, draws, defaults).ideal().reduced().smallest();
    }
    isogeny =
        IdealIsogeny.of(
            space, constants, NormEquation.solveVarTime(ideal, set.idealBits(), defaults));
    hash = key.challengeHash(isogeny.image().curve(), 0);
    responses = new Draws(seed, "res");
  }

  /** Wipes the seed, which must serve no other message. */
  static Commitment of(PublicCurve key, byte[] seed) throws SignatureException {
    Workspace space = Workspace.forSecrets(key.set.prime());
    Draws defaults = new Draws(seed, "def");
    Commitment commitment = null;
    try {
      commitment = new Commitment(key, space, defaults, seed);
      return commitment;
    } catch (SearchFailure | Degenerate e) {
      throw failed(key.set, e);
    } finally {
      Arrays.fill(seed, (byte) 0);
      if (commitment == null) {
        wipe(space, defaults);
      }
    }
  }

  private static void wipe(Workspace space, Draws defaults) {
    space.close();
    defaults.close();
  }

  private static SignatureException failed(SqiSet set, Exception e) {
    String message = "This attempt at a %s signature failed, because %s; sign again";
    return new SignatureException(message.formatted(set, e.getMessage()), e);
  }

  public void update(byte[] bytes, int offset, int length) {
    hash.absorb(bytes, offset, length);
  }

  /** Ends the message, and returns its signature. Wipes the encoded private key. */
  byte[] respond(byte[] privateKey) throws SignatureException {
    try {
      if (closed) {
        throw new IllegalStateException("A commitment gives one response");
      }
      SecretIdeal key = new SecretIdeal(set, arena, privateKey);
      return respond(key, hash.squeeze(set.challengeBytes())).encode(set);
    } catch (SearchFailure | Degenerate e) {
      throw failed(set, e);
    } finally {
      Arrays.fill(privateKey, (byte) 0);
      close();
    }
  }

  private SignatureFields respond(SecretIdeal key, byte[] challenge)
      throws SearchFailure, Degenerate {
    Quaternion kernel = key.kernelGenerator(challenge);
    Response response =
        Response.draw(key.ideal, kernel, set.lambda(), ideal, constants.auxiliaries, responses);
    IdealIsogeny far =
        IdealIsogeny.of(
            space,
            constants,
            NormEquation.solveVarTime(response.toFar(), set.idealBits(), defaults));
    Matrix toFar =
        constants
            .action(arena, response.link(far.beta(), isogeny.beta(), ideal).toWords())
            .over(far.degree().times(response.degree()).toWords());
    ProductChain chain = split(far.image(), toFar);

    Image auxiliary = chain.image(Target.B);
    Hinted[] hinted = Hinted.of(space, constants, set.e(), auxiliary, chain.image(Target.C));
    // The degree of the commitment's isogeny is in both, and cancels.
    Matrix onAuxiliary = hinted[0].coordinates().over(response.auxiliaryNorm().toWords());
    Matrix onChallenge = hinted[1].coordinates().over(response.degree().toWords());
    Matrix matrix = onChallenge.inverse().times(onAuxiliary);
    return new SignatureFields(
        auxiliary.curve(), matrix.normalised(), challenge, hinted[0].hint(), hinted[1].hint());
  }

  /** HDResponse. The commitment's basis goes along at its full order, as the pairings need. */
  private ProductChain split(Image far, Matrix toFar) throws Degenerate {
    int excess = set.prime().f - set.e();
    Element curve = isogeny.image().curve();
    TorsionBasis basis = isogeny.image().basis();
    Side first = Side.of(space, curve, basis).doubled(excess);
    Side second =
        Side.of(space, far.curve(), far.basis()).doubled(excess).times(toFar.modulo(set.e()));
    int n = set.responseBits();
    return new ProductChain(space, first.descent(n), second.descent(n), n, basis);
  }

  @Override
  public void close() {
    closed = true;
    wipe(space, defaults);
    responses.close();
    hash.close();
  }
}
