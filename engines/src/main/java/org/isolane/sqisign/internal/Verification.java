package org.isolane.sqisign.internal;

import java.security.MessageDigest;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import org.isolane.bigint.internal.words.FixedWidth;
import org.isolane.bigint.internal.words.LittleEndian;
import org.isolane.internal.Shake256;
import org.isolane.isogeny.internal.Descent;
import org.isolane.isogeny.internal.Element;
import org.isolane.isogeny.internal.Fp;
import org.isolane.isogeny.internal.Ladders;
import org.isolane.isogeny.internal.TorsionBasis;
import org.isolane.isogeny.internal.XPoint;
import org.isolane.sqisign.internal.Hints.Source;
import org.isolane.sqisign.internal.ProductChain.Target;
import org.jspecify.annotations.Nullable;

/** A signature that has given up its commitment, and waits for the message. All of it is public. */
public final class Verification {
  private final Shake256 hash;
  private final byte[] challenge;

  /** A key, its curve, and a signature whose encoding is sound. */
  record Claim(PublicCurve key, Element curve, SignatureFields fields) {
    static Claim decode(Fp fp, PublicCurve key, byte[] signature) throws Degenerate {
      return new Claim(key, key.curve(fp), SignatureFields.decode(key.set, fp, signature));
    }
  }

  Verification(Claim claim, Element commitments, int slot) {
    hash = claim.key.challengeHash(commitments, slot);
    challenge = claim.fields.challenge();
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
    try (Workspace space = Workspace.forPublic(key.set.prime())) {
      Claim claim = Claim.decode(space.fp(), key, signature);
      return new Verification(claim, commitments(space, List.of(claim)), 0);
    }
  }

  /** Takes a claim of one set for each slot. */
  static Element commitments(Workspace space, List<Claim> claims) throws Degenerate {
    SqiSet set = claims.get(0).key.set;
    Element curve = challengeCurves(space, claims);
    Element auxiliary = curves(space, claims, claim -> claim.fields.auxiliary());
    TorsionBasis[] bases =
        Hints.bases(
            space,
            set.e(),
            new Source(curve, hints(claims, claim -> claim.fields.challengeHint())),
            new Source(auxiliary, hints(claims, claim -> claim.fields.auxiliaryHint())));
    Matrix[] matrices = claims.stream().map(claim -> claim.fields.matrix()).toArray(Matrix[]::new);
    int n = set.responseBits();
    Descent first = Side.of(space, curve, bases[0]).times(matrices).descent(n);
    Descent second = Side.of(space, auxiliary, bases[1]).descent(n);
    return new ProductChain(space, first, second, n, null).curve(Target.C);
  }

  /** The kernel lies below P + [challenge]Q. */
  private static Element challengeCurves(Workspace space, List<Claim> claims) throws Degenerate {
    int bits = claims.get(0).key.set.lambda();
    Element curve = curves(space, claims, Claim::curve);
    Source source = new Source(curve, hints(claims, claim -> claim.key.hint()));
    TorsionBasis basis = Hints.bases(space, bits + 2, source)[0];
    long[][] scalars = new long[claims.size()][];
    for (int slot = 0; slot < claims.size(); slot++) {
      byte[] challenge = claims.get(slot).fields.challenge();
      scalars[slot] =
          LittleEndian.unsignedWords(challenge, 0, challenge.length, FixedWidth.wordsFor(bits));
    }
    Ladders ladder = new Ladders(space.fp(), space.field(), curve, 1);
    XPoint kernel = basis.plusMultiple(curve, ladder, bits, scalars);
    return ChallengeChain.codomain(space, curve, kernel, bits);
  }

  private static Element curves(Workspace space, List<Claim> claims, Function<Claim, Element> one) {
    return space.fp().of(claims.stream().map(one).map(Element::words).toArray(long[][]::new));
  }

  private static int[] hints(List<Claim> claims, ToIntFunction<Claim> one) {
    return claims.stream().mapToInt(one).toArray();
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
