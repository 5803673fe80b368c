package org.isolane.coral.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigInteger;
import java.security.InvalidKeyException;
import java.security.ProviderException;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import org.isolane.Seeded;
import org.isolane.isogeny.internal.kernel.Pack;
import org.isolane.isogeny.internal.kernel.Prime;
import org.isolane.isogeny.internal.kernel.WatchedField;
import org.junit.jupiter.api.Test;

/** What the action does to its field, which no result shows. */
class ActionTest {
  private static final CoralSet SET = new CoralSet("500", Prime.P509, 396, 391);

  private static byte[] act(long seed, Curve curve, WatchedField field) throws InvalidKeyException {
    return Action.apply(key(seed), curve, field);
  }

  private static KernelScalars key(long seed) throws InvalidKeyException {
    return new Sampler(SET).sampleVarTime(new Seeded(seed)).scalars(SET.e());
  }

  @Test
  void everyKeyRunsTheSameOperationsOnTheSamePacks() throws Exception {
    Set<List<String>> traces = new HashSet<>();
    Set<String> results = new HashSet<>();
    for (int seed = 0; seed < 8; seed++) {
      WatchedField field = new WatchedField(SET.prime());
      results.add(HexFormat.of().formatHex(act(seed, Curve.start(SET), field)));
      traces.add(field.trace);
      assertTrue(field.closed);
    }
    assertEquals(8, results.size());
    assertEquals(1, traces.size());
  }

  @Test
  void noFormulaAddsMoreThanTheKernelsAllow() throws Exception {
    WatchedField field = new WatchedField(SET.prime());
    act(1, Curve.start(SET), field);
    assertTrue(field.heaviest >= 4 && field.heaviest <= Pack.MAX_WEIGHT, "" + field.heaviest);
  }

  @Test
  void anOrdinaryCurveIsRefusedBeforeAnySecretIsRead() throws Exception {
    Curve ordinary = Curve.of(SET, BigInteger.valueOf(4));
    WatchedField field = new WatchedField(SET.prime());
    KernelScalars key = key(1);
    assertThrows(InvalidKeyException.class, () -> Action.apply(key, ordinary, field));
    // Only the six public bits of the cofactor and the first bit of a power of two swap.
    assertTrue(field.trace.stream().filter(step -> step.contains("swapPairs")).count() <= 14);
    assertTrue(field.closed);
  }

  /** From the first secret ladder to the last step. */
  @Test
  void aFaultRunsToTheEndAndGivesOneMessage() throws Exception {
    KernelScalars key = key(1);
    WatchedField sound = new WatchedField(SET.prime());
    Action.apply(key, Curve.start(SET), sound);
    int last = sound.products() - 1;
    for (int at : new int[] {1200, 1500, 2000, last / 2, last - 100, last - 1, last}) {
      WatchedField faulty = new WatchedField(SET.prime(), at);
      ProviderException failure =
          assertThrows(
              ProviderException.class, () -> Action.apply(key, Curve.start(SET), faulty), "" + at);
      assertEquals("The CORAL action failed", failure.getMessage());
      assertNull(failure.getCause());
      assertEquals(sound.trace, faulty.trace);
      assertTrue(faulty.closed);
    }
  }

  @Test
  void scalarsThatAreNoIdealsFail() throws Exception {
    KernelScalars key = key(1);
    key.alpha[3] ^= 1;
    assertThrows(Action.Failure.class, () -> Action.apply(key, Curve.start(SET)));
  }
}
