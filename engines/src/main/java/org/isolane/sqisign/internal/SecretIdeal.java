package org.isolane.sqisign.internal;

import java.security.InvalidKeyException;
import java.security.MessageDigest;
import java.security.ProviderException;
import java.security.SecureRandom;
import java.util.Arrays;
import org.isolane.bigint.internal.fixed.Arena;
import org.isolane.bigint.internal.fixed.Int;
import org.isolane.isogeny.internal.Fp2;
import org.isolane.lattice.internal.Gaussian;
import org.isolane.quaternion.internal.Algebra;
import org.isolane.quaternion.internal.ClassSampler;
import org.isolane.quaternion.internal.Draws;
import org.isolane.quaternion.internal.Ideal;
import org.isolane.quaternion.internal.InertIdeal;
import org.isolane.quaternion.internal.NormEquation;
import org.isolane.quaternion.internal.NormEquation.Solution;
import org.isolane.quaternion.internal.Primes;
import org.isolane.quaternion.internal.Quaternion;
import org.isolane.quaternion.internal.SearchFailure;

/**
 * A private key: the ideal of an isogeny from E0 to the public curve, and M_sk, the coordinates of
 * the public basis in the image of (P0, Q0). It is read anew for each operation, and wiped with it.
 */
public final class SecretIdeal {
  /** An attempt fails so rarely that even two in a row point to a fault. */
  static final int ATTEMPTS = 8;

  final InertIdeal ideal;

  private final SqiSet set;
  private final Matrix matrix;

  SecretIdeal(SqiSet set, Arena arena, byte[] encoded) {
    this.set = set;
    int at = set.publicKeyLength();
    int length = set.prime().bytes();
    ideal =
        new InertIdeal(
            Algebra.p(arena, set.prime().value),
            arena.read(encoded, at, length),
            arena.read(encoded, at + length, length),
            arena.read(encoded, at + 2 * length, length));
    matrix = Matrix.decode(arena, set.lambda(), encoded, at + 3 * length, set.challengeBytes());
  }

  /** Checks each half by itself, and returns the public one. All generated keys take one path. */
  public static PublicCurve check(SqiSet set, byte[] encoded) throws InvalidKeyException {
    return check(set, encoded, false);
  }

  /** The test for a prime may be left out where N has just passed that of {@link #generate}. */
  public static PublicCurve check(SqiSet set, byte[] encoded, boolean knownPrime)
      throws InvalidKeyException {
    PublicCurve.checkLength(set, "private", encoded.length, set.privateKeyLength());
    PublicCurve key = PublicCurve.decode(set, Arrays.copyOf(encoded, set.publicKeyLength()));
    try (Arena arena = new Arena();
        Draws bases = new Draws(encoded, "prime")) {
      new SecretIdeal(set, arena, encoded).check(bases, knownPrime);
    } catch (SearchFailure e) {
      throw degenerate(set, e);
    }
    return key;
  }

  private void check(Draws bases, boolean knownPrime) throws InvalidKeyException, SearchFailure {
    if (!knownPrime && !Primes.isOddPrime(ideal.norm(), ideal.p(), bases)) {
      throw PublicCurve.invalid(set, "private", "N is not an odd prime");
    } else if ((ideal.x().lessMask(ideal.norm()) & ideal.y().lessMask(ideal.norm())) == 0) {
      throw PublicCurve.invalid(set, "private", "x and y must be below N");
    } else if (ideal.idealMask() == 0) {
      throw PublicCurve.invalid(set, "private", "4N does not divide 4x^2 + (2y + 1)^2 + p");
    } else if ((matrix.determinant()[0] & 1) == 0) {
      throw PublicCurve.invalid(set, "private", "its matrix is singular");
    } else if (matrix.isNormalisedBit() == 0) {
      throw PublicCurve.invalid(set, "private", "its matrix is not normalised");
    }
  }

  private static InvalidKeyException degenerate(SqiSet set, Exception e) {
    return PublicCurve.invalid(set, "private", "its ideal is degenerate; " + e.getMessage());
  }

  /**
   * Computes the key again from its ideal. The search draws from the key, so that validating it
   * many times shows no more than once does.
   */
  public static void validate(SqiSet set, byte[] encoded) throws InvalidKeyException {
    byte[] again;
    try (Arena arena = new Arena();
        Draws defaults = new Draws(encoded, "def")) {
      again = encode(set, new SecretIdeal(set, arena, encoded).ideal, defaults);
    } catch (SearchFailure | Degenerate e) {
      throw degenerate(set, e);
    }
    boolean same = MessageDigest.isEqual(again, encoded);
    Arrays.fill(again, (byte) 0);
    if (!same) {
      throw PublicCurve.invalid(
          set, "private", "its public key or its matrix belongs to another key");
    }
  }

  /** Returns the encoding of a new key. The caller wipes it. */
  public static byte[] generate(SqiSet set, SecureRandom random) {
    byte[] seed = new byte[SqiSet.SEED_BYTES];
    for (int attempt = 1; ; attempt++) {
      random.nextBytes(seed);
      try (Arena arena = new Arena();
          Draws key = new Draws(seed, "key");
          Draws defaults = new Draws(seed, "def")) {
        Ideal mix = Constants.of(set).classes.mix(arena, key, defaults).ideal();
        return encode(
            set, ClassSampler.primeEquivalentVarTime(mix, set.box(), key, defaults), defaults);
      } catch (SearchFailure | Degenerate e) {
        if (attempt == ATTEMPTS) {
          throw new ProviderException("No " + set + " key was made: " + e.getMessage(), e);
        }
      } finally {
        Arrays.fill(seed, (byte) 0);
      }
    }
  }

  private static byte[] encode(SqiSet set, InertIdeal ideal, Draws defaults)
      throws SearchFailure, Degenerate {
    Constants constants = Constants.of(set);
    try (Workspace space = Workspace.forSecrets(set.prime())) {
      Solution solution = NormEquation.solveVarTime(ideal.ideal(), set.idealBits(), defaults);
      IdealIsogeny isogeny = IdealIsogeny.of(space, constants, solution);
      Hinted basis = Hinted.of(space, constants, set.lambda() + 2, isogeny.image())[0];
      Matrix matrix =
          constants
              .action(space.arena(), isogeny.beta().toWords())
              .adjugate()
              .over(ideal.norm().times(isogeny.degree()).toWords())
              .times(basis.coordinates());

      byte[] encoded = new byte[set.privateKeyLength()];
      int at = set.publicKeyLength();
      int length = set.prime().bytes();
      Fp2.encode(isogeny.image().curve(), 0, encoded);
      encoded[at - 1] = (byte) basis.hint();
      ideal.norm().write(encoded, at, length);
      ideal.x().write(encoded, at + length, length);
      ideal.y().write(encoded, at + 2 * length, length);
      matrix
          .modulo(set.lambda())
          .normalised()
          .encode(encoded, at + 3 * length, set.challengeBytes());
      return encoded;
    }
  }

  /** KernelDecomposedToIdeal: a - i + b omega kills the point c = M_sk (1, challenge) of E0. */
  Quaternion kernelGenerator(byte[] challenge) throws Degenerate {
    Constants constants = Constants.of(set);
    Arena arena = ideal.p().arena();
    int e = set.lambda();
    long[] zero = {0};
    long[] one = {1};
    long[] scalar = arena.read(challenge, 0, challenge.length).toWords();
    Matrix c = matrix.times(Matrix.of(arena, e, one, zero, scalar, zero));
    Quaternion omega =
        new Quaternion(ideal.p(), Gaussian.of(arena, 1, 0), Gaussian.of(arena, 2, 1));
    Matrix omegaC = constants.action(arena, omega.toWords()).times(c);
    Matrix ab =
        Matrix.of(arena, e, c.entry(0, 0), omegaC.entry(0, 0), c.entry(1, 0), omegaC.entry(1, 0))
            .inverse()
            .times(constants.action(arena, zero, one, zero, zero).times(c));
    Int a = arena.of(ab.entry(0, 0), e);
    return omega
        .times(arena.of(ab.entry(1, 0), e))
        .plus(Quaternion.of(ideal.p(), new Gaussian(a, arena.constant(-1))));
  }
}
