package org.isolane.sqisign.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.isolane.Seeded;
import org.isolane.bigint.internal.fixed.Arena;
import org.isolane.quaternion.internal.Draws;
import org.isolane.quaternion.internal.InertIdeal;
import org.isolane.quaternion.internal.NormEquation;
import org.isolane.quaternion.internal.NormEquation.Solution;
import org.isolane.quaternion.internal.Quaternion;
import org.isolane.quaternion.internal.Response;
import org.isolane.quaternion.internal.SearchFailure;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

/**
 * Counts the attempts that fail in the quaternion side of a signature, which holds every exact
 * check. No curve is computed, so the challenge is random. The property isolane.attempts sets the
 * count for the first set, and the others get a tenth of it.
 */
class RetryRateTest {
  private static final int ATTEMPTS = Integer.getInteger("isolane.attempts", 40);
  private static final int ATTEMPTS_FOR_A_KEY = 100;

  @ParameterizedTest
  @FieldSource("org.isolane.sqisign.internal.Reference#SETS")
  void noAttemptFails(SqiSet set) throws Degenerate {
    int attempts = set.equals(Reference.SETS.get(0)) ? ATTEMPTS : ATTEMPTS / 10;
    Random random = new Random(set.lambda());
    Seeded keys = new Seeded(set.lambda());
    Map<String, Integer> failures = new TreeMap<>();
    byte[] key = {};
    for (int i = 0; i < attempts; i++) {
      key = i % ATTEMPTS_FOR_A_KEY == 0 ? SecretIdeal.generate(set, keys) : key;
      try {
        attempt(set, key, random);
      } catch (SearchFailure e) {
        failures.merge(String.valueOf(e.getMessage()), 1, Integer::sum);
      }
    }
    int keyCount = (attempts + ATTEMPTS_FOR_A_KEY - 1) / ATTEMPTS_FOR_A_KEY;
    System.out.printf(
        "%s: %d attempts, failures %s; %d keys from %d seeds%n",
        set, attempts, failures, keyCount, keys.draws);
    assertEquals(Map.of(), failures);
    assertEquals(keyCount, keys.draws);
  }

  /** The steps of a {@link Commitment}, in its order. */
  static void attempt(SqiSet set, byte[] encoded, Random random) throws SearchFailure, Degenerate {
    byte[] seed = new byte[SqiSet.SEED_BYTES];
    byte[] challenge = new byte[set.challengeBytes()];
    random.nextBytes(seed);
    random.nextBytes(challenge);
    Constants constants = Constants.of(set);
    try (Arena arena = new Arena();
        Residues ring = new Residues();
        Draws commitments = new Draws(seed, "com");
        Draws responses = new Draws(seed, "res");
        Draws defaults = new Draws(seed, "def")) {
      InertIdeal ideal =
          constants.classes.mix(arena, commitments, defaults).ideal().reduced().smallest();
      Solution committed = NormEquation.solveVarTime(ideal, set.idealBits(), defaults);
      SecretIdeal key = new SecretIdeal(set, arena, ring, encoded);
      Quaternion kernel = key.kernelGenerator(challenge);
      Response response =
          Response.draw(key.ideal, kernel, set.lambda(), ideal, constants.auxiliaries, responses);
      Solution far = NormEquation.solveVarTime(response.toFar(), set.idealBits(), defaults);
      response.link(far.beta(), committed.beta(), ideal);
    }
  }
}
