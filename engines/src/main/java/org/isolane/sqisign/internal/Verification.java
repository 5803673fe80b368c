package org.isolane.sqisign.internal;

import java.security.MessageDigest;
import org.isolane.bigint.internal.kernel.FixedWidth;
import org.isolane.internal.Shake256;
import org.isolane.isogeny.internal.Element;
import org.isolane.isogeny.internal.LittleEndian;
import org.isolane.isogeny.internal.TorsionBasis;
import org.isolane.isogeny.internal.XPoint;
import org.isolane.sqisign.internal.ProductChain.Target;
import org.jspecify.annotations.Nullable;

/** A signature that has given up its commitment, and waits for the message. All of it is public. */
public final class Verification {
  private final Shake256 hash;
  private final byte[] challenge;

  private Verification(Shake256 hash, byte[] challenge) {
    this.hash = hash;
    this.challenge = challenge;
  }

  /** Returns null if the signature is invalid for every message. */
  public static @Nullable Verification start(PublicCurve key, byte[] signature) {
    try {
      return check(key, signature);
    } catch (Degenerate e) {
      return null;
    }
  }

  /** The exception tells which check failed. */
  static Verification check(PublicCurve key, byte[] signature) throws Degenerate {
    SqiSet set = key.set;
    try (Workspace space = Workspace.forPublic(set.prime())) {
      SignatureFields fields = SignatureFields.decode(set, space.fp(), signature);
      Element curve = challengeCurve(space, key, fields.challenge());
      TorsionBasis basis = Hints.basis(space, curve, fields.challengeHint(), set.e());
      Side first = fields.matrix().applyTo(basis, curve, space);
      TorsionBasis other = Hints.basis(space, fields.auxiliary(), fields.auxiliaryHint(), set.e());
      Side second = new Side(fields.auxiliary(), other.p(), other.q());
      Element commitment =
          new ProductChain(space, first, second, set.responseBits(), null).curve(Target.C);
      return new Verification(key.challengeHash(commitment), fields.challenge());
    }
  }

  /** The kernel lies below P + [challenge]Q. */
  private static Element challengeCurve(Workspace space, PublicCurve key, byte[] challenge)
      throws Degenerate {
    int bits = key.set.lambda();
    Element curve = key.curve(space.fp());
    TorsionBasis basis = Hints.basis(space, curve, key.hint(), bits + 2);
    long[] scalar =
        LittleEndian.unsignedWords(challenge, 0, challenge.length, FixedWidth.wordsFor(bits));
    XPoint kernel = basis.combine(curve, space.ladders(curve), new long[] {1}, scalar, bits);
    return ChallengeChain.codomain(space, curve, kernel, bits);
  }

  public void update(byte[] bytes, int offset, int length) {
    hash.absorb(bytes, offset, length);
  }

  /** Ends the message. */
  public boolean finish() {
    try (hash) {
      return MessageDigest.isEqual(challenge, hash.squeeze(challenge.length));
    }
  }
}
