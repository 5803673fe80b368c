package org.isolane.sqisign.internal;

import java.security.InvalidKeyException;
import java.security.MessageDigest;
import java.security.ProviderException;
import java.security.SecureRandom;
import java.util.Arrays;
import org.isolane.bigint.DotInteger;
import org.isolane.gaussian.internal.Numbers;
import org.isolane.isogeny.internal.Fp2;
import org.isolane.quaternion.internal.ClassSampler;
import org.isolane.quaternion.internal.Draws;
import org.isolane.quaternion.internal.InertIdeal;
import org.isolane.quaternion.internal.Primes;
import org.isolane.quaternion.internal.SearchFailure;

/**
 * A private key: the ideal of an isogeny from E0 to the public curve, and M_sk, the coordinates of
 * the public basis in the image of (P0, Q0). It holds {@code DotInteger}s, so none is kept for
 * long.
 */
public final class SecretIdeal {
  /** An attempt fails with a chance far below 2^-64. */
  static final int ATTEMPTS = 8;

  final InertIdeal ideal;
  final Matrix matrix;

  private SecretIdeal(SqiSet set, byte[] encoded) {
    int at = set.publicKeyLength();
    int length = set.prime().bytes();
    ideal =
        new InertIdeal(
            set.p(),
            Numbers.read(encoded, at, length),
            Numbers.read(encoded, at + length, length),
            Numbers.read(encoded, at + 2 * length, length));
    matrix =
        Matrix.decode(new Residues(), set.lambda(), encoded, at + 3 * length, set.challengeBytes());
  }

  /** Takes bytes that have passed {@link #checkVarTime}. */
  public static SecretIdeal ofVarTime(SqiSet set, byte[] encoded) {
    return new SecretIdeal(set, encoded);
  }

  /** Checks each half by itself, and returns the public one. */
  public static PublicCurve checkVarTime(SqiSet set, byte[] encoded) throws InvalidKeyException {
    PublicCurve.checkLength(set, "private", encoded.length, set.privateKeyLength());
    PublicCurve key = PublicCurve.decode(set, Arrays.copyOf(encoded, set.publicKeyLength()));
    SecretIdeal secret = new SecretIdeal(set, encoded);
    DotInteger norm = secret.ideal.norm();
    if (!Primes.isOddPrime(norm)) {
      throw PublicCurve.invalid(set, "private", "N is not an odd prime");
    } else if (secret.ideal.x().max(secret.ideal.y()).compareTo(norm) >= 0) {
      throw PublicCurve.invalid(set, "private", "x and y must be below N");
    } else if (!secret.ideal.isIdeal()) {
      throw PublicCurve.invalid(set, "private", "4N does not divide 4x^2 + (2y + 1)^2 + p");
    } else if ((secret.matrix.determinant()[0] & 1) == 0) {
      throw PublicCurve.invalid(set, "private", "its matrix is singular");
    } else if (secret.matrix.isNormalisedBit() == 0) {
      throw PublicCurve.invalid(set, "private", "its matrix is not normalised");
    }
    return key;
  }

  /** Computes the key again from its ideal. */
  public static void validateVarTime(SqiSet set, byte[] encoded) throws InvalidKeyException {
    byte[] again;
    try {
      again = encodeVarTime(set, new SecretIdeal(set, encoded).ideal);
    } catch (SearchFailure | Degenerate e) {
      throw PublicCurve.invalid(set, "private", "its ideal is degenerate; " + e.getMessage());
    }
    boolean same = MessageDigest.isEqual(again, encoded);
    Arrays.fill(again, (byte) 0);
    if (!same) {
      throw PublicCurve.invalid(
          set, "private", "its public key or its matrix belongs to another key");
    }
  }

  /** Returns the encoding of a new key. The caller wipes it. */
  public static byte[] generateVarTime(SqiSet set, SecureRandom random) {
    byte[] seed = new byte[SqiSet.SEED_BYTES];
    for (int attempt = 1; ; attempt++) {
      random.nextBytes(seed);
      try (Draws key = new Draws(seed, "key");
          Draws defaults = new Draws(seed, "def")) {
        InertIdeal mix = Constants.of(set).classes.mix(key, defaults);
        return encodeVarTime(set, ClassSampler.primeEquivalent(mix.ideal(), set.box(), key));
      } catch (SearchFailure | Degenerate e) {
        if (attempt == ATTEMPTS) {
          throw new ProviderException("No " + set + " key was made: " + e.getMessage(), e);
        }
      } finally {
        Arrays.fill(seed, (byte) 0);
      }
    }
  }

  private static byte[] encodeVarTime(SqiSet set, InertIdeal ideal)
      throws SearchFailure, Degenerate {
    Constants constants = Constants.of(set);
    try (Workspace space = Workspace.forSecrets(set.prime())) {
      IdealIsogeny isogeny = IdealIsogeny.ofVarTime(space, constants, ideal.ideal());
      Hinted basis = Hinted.of(space, constants, set.lambda() + 2, isogeny.image())[0];
      Matrix matrix =
          constants
              .action(space.residues(), IdealIsogeny.wordsVarTime(isogeny.beta()))
              .adjugate()
              .over(IdealIsogeny.wordsVarTime(ideal.norm().multiply(isogeny.degree())))
              .times(basis.coordinates());

      byte[] encoded = new byte[set.privateKeyLength()];
      int at = set.publicKeyLength();
      int length = set.prime().bytes();
      Fp2.encode(isogeny.image().curve(), 0, encoded);
      encoded[at - 1] = (byte) basis.hint();
      Numbers.write(ideal.norm(), encoded, at, length);
      Numbers.write(ideal.x(), encoded, at + length, length);
      Numbers.write(ideal.y(), encoded, at + 2 * length, length);
      matrix
          .modulo(set.lambda())
          .normalised()
          .encode(encoded, at + 3 * length, set.challengeBytes());
      return encoded;
    }
  }
}
