package org.isolane.sqisign.internal;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.security.InvalidKeyException;
import java.util.Set;
import org.isolane.internal.Shake256;
import org.isolane.isogeny.internal.Element;
import org.isolane.isogeny.internal.Fp;
import org.isolane.isogeny.internal.Fp2;
import org.isolane.isogeny.internal.ScalarFp;
import org.jspecify.annotations.Nullable;

/** A public key: the coefficient of a curve, and its hint. It is immutable. */
public final class PublicCurve {
  /** The lengths of the public and the private keys of round 2. */
  private static final Set<Integer> ROUND_TWO = Set.of(65, 97, 129, 353, 529, 701);

  public final SqiSet set;
  private final byte[] encoded;

  private PublicCurve(SqiSet set, byte[] encoded) {
    this.set = set;
    this.encoded = encoded;
  }

  public static PublicCurve decode(SqiSet set, byte[] encoded) throws InvalidKeyException {
    checkLength(set, "public", encoded.length, set.publicKeyLength());
    PublicCurve key = new PublicCurve(set, encoded.clone());
    try (Fp fp = new ScalarFp(set.prime())) {
      readCurve(fp, key.encoded);
      return key;
    } catch (Degenerate e) {
      throw invalid(set, "public", e.getMessage());
    }
  }

  static void checkLength(SqiSet set, String kind, int length, int expected)
      throws InvalidKeyException {
    if (length != expected) {
      String note =
          ROUND_TWO.contains(length)
              ? "; keys of SQIsign round 2 have that length, and are not supported"
              : "";
      throw invalid(set, kind, "its length is " + length + " bytes, not " + expected + note);
    }
  }

  static InvalidKeyException invalid(SqiSet set, String kind, @Nullable String cause) {
    return new InvalidKeyException("Invalid " + set + " " + kind + " key: " + cause);
  }

  /** Reads the coefficient with which a key or a signature starts. */
  static Element readCurve(Fp fp, byte[] bytes) throws Degenerate {
    Element a = Fp2.decode(fp, bytes, 0);
    if (a == null) {
      throw new Degenerate("a part of A is not below p");
    }
    Degenerate.check(a.squared().minus(fp.of(4)).zeroBit() == 0, "the curve is singular");
    Degenerate.check(a.zeroBit() == 0, "A is 0, the curve for which anyone can sign");
    return a;
  }

  Element curve(Fp fp) throws Degenerate {
    return readCurve(fp, encoded);
  }

  int hint() {
    return encoded[encoded.length - 1] & 0xff;
  }

  public byte[] encoded() {
    return encoded.clone();
  }

  /** Starts the hash of the challenge, which takes the message next. */
  Shake256 challengeHash(Element commitments, int slot) {
    byte[] curve = new byte[set.curveBytes()];
    Fp2.encode(commitments, slot, curve);
    return new Shake256().absorb("SQI".getBytes(US_ASCII)).absorb(encoded).absorb(curve);
  }
}
