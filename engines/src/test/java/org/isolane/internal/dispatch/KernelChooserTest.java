package org.isolane.internal.dispatch;

import static org.isolane.internal.dispatch.Contest.MEAN_BYTES_BETWEEN_CHECKS;
import static org.isolane.internal.dispatch.KernelChooser.BACK_OFF;
import static org.isolane.internal.dispatch.KernelChooser.LONG_USE_BYTES;
import static org.isolane.internal.dispatch.Toy.SCALAR_NANOS;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.isolane.internal.dispatch.Choice.Phase;
import org.isolane.internal.dispatch.Toy.Form;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The chooser's decisions, by a clock and a meter that the test controls. */
class KernelChooserTest {
  private static final int REAL_USE = 1000;
  private static final String WARNING = "WARNING: Isolane runs toy on its scalar form: ";

  private final Toy toy = new Toy();
  private final Form scalar = toy.scalar;
  private final Form vector = toy.vector;
  private final KernelChooser<Form> chooser = new KernelChooser<>(toy, REAL_USE, toy);

  @BeforeAll
  static void needsAuto() {
    assumeTrue(KernelPolicy.current() == KernelPolicy.AUTO, "the policy is not auto");
  }

  private static Form afterUse(KernelChooser<Form> used, int bytes) throws InterruptedException {
    used.select(bytes);
    used.awaitWarmUp(System.nanoTime() + TimeUnit.MINUTES.toNanos(5));
    return used.select(0);
  }

  private Form afterUse(int bytes) throws InterruptedException {
    return afterUse(chooser, bytes);
  }

  private Form afterSpotCheck() {
    toy.clock.addAndGet(Contest.NANOS_BETWEEN_CHECKS);
    return chooser.select(MEAN_BYTES_BETWEEN_CHECKS);
  }

  private void assertStatus(Phase phase, String reason) {
    assertEquals(phase + " " + reason, chooser.status().phase() + " " + chooser.status().reason());
  }

  @Test
  void lightUseLinksNothing() throws Exception {
    assertSame(scalar, afterUse(REAL_USE - 1));
    assertNull(toy.linker);
    assertStatus(Phase.IDLE, "not in real use yet; the vector form then warms up");
  }

  @Test
  void realUseSwitchesOnceCompiledAndLeavesNoThread() throws Exception {
    assertSame(vector, afterUse(REAL_USE));
    assertStatus(Phase.VECTOR, "compiled and checked");
    assertTrue(toy.drills.get() >= toy.drillsToCompile);
    assertTrue(toy.drills.get() < 2 * toy.drillsToCompile, toy.drills + " drills");
    assertNotSame(Thread.currentThread(), toy.linker);
    assertTrue(toy.linker.isDaemon());
    assertNull(toy.linker.getContextClassLoader());
    toy.linker.join();
    assertEquals(List.of(), toy.log);
  }

  @Test
  void aDelayHoldsBackUseButNoRequest() throws Exception {
    toy.delayNanos = 5000;
    assertSame(scalar, afterUse(REAL_USE));
    toy.clock.addAndGet(4999);
    assertSame(scalar, afterUse(Integer.MAX_VALUE));
    assertNull(toy.linker);
    toy.clock.addAndGet(1);
    assertSame(vector, afterUse(1));

    KernelChooser<Form> asked = new KernelChooser<>(toy, REAL_USE, toy);
    asked.startWarmUp();
    assertSame(vector, afterUse(asked, 0));
  }

  @Test
  void onlyTheWarmUpThreadPauses() throws Exception {
    assertSame(vector, afterUse(REAL_USE));
    vector.nanos = 100 * SCALAR_NANOS;
    vector.boxes = true;
    assertSame(scalar, afterSpotCheck());
    assertEquals(List.of(toy.linker), toy.paused);
  }

  @Test
  void neitherCallersNorOtherKernelsWaitForAStuckWarmUp() throws Exception {
    Semaphore release = new Semaphore(0);
    toy.onLink = release::acquireUninterruptibly;
    assertSame(scalar, chooser.select(REAL_USE));
    assertSame(scalar, chooser.select(REAL_USE));
    Toy other = new Toy();
    assertSame(other.vector, afterUse(new KernelChooser<>(other, REAL_USE, other), REAL_USE));
    chooser.awaitWarmUp(System.nanoTime() + 1_000_000);
    assertStatus(Phase.WARMING, "the vector form is warming up");
    release.release();
    assertSame(vector, afterUse(0));
  }

  @Test
  void timingsOnABusyMachineDoNotKeepACompiledFormOut() throws Exception {
    vector.nanos = 1000 * SCALAR_NANOS;
    toy.drillNanos = 100_000;
    assertSame(vector, afterUse(REAL_USE));
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aDrillEndsAtItsDeadlineAndIsTriedAgainAfterLongUse(boolean metered) throws Exception {
    toy.metered = metered;
    toy.drillsToCompile = Long.MAX_VALUE;
    toy.drillNanos = 1_000_000;
    long start = toy.nanos();
    assertSame(scalar, afterUse(REAL_USE));
    assertTrue(toy.nanos() - start < KernelChooser.LONGEST_WARM_UP_NANOS);
    assertStatus(Phase.SCALAR, "the vector form was not compiled in time");
    toy.drillsToCompile = 0;
    toy.drillNanos = 10;
    assertSame(scalar, afterUse(LONG_USE_BYTES - 1));
    assertSame(vector, afterUse(1));
  }

  @Test
  void aRaceEndsAtItsDeadline() throws Exception {
    vector.boxes = true;
    vector.nanos = 1000 * SCALAR_NANOS;
    long start = toy.nanos();
    assertSame(scalar, afterUse(REAL_USE));
    assertTrue(toy.nanos() - start < 2 * Contest.RACE_NANOS);
    assertStatus(Phase.SCALAR, "the vector form measured no faster");
  }

  /** Another compiler than C2 may box some vectors and still win. */
  @ParameterizedTest
  @CsvSource({"true, 5000, true", "true, 15000, false", "false, 5000, true", "false, 15000, false"})
  void whereTheMeterCannotVouchForAFormTheClockDecides(boolean metered, long nanos, boolean taken)
      throws Exception {
    toy.metered = metered;
    vector.boxes = true;
    vector.nanos = nanos;
    long start = toy.nanos();
    assertSame(taken ? vector : scalar, afterUse(REAL_USE));
    assertTrue(toy.nanos() - start < Contest.RACE_NANOS, "a near loss needs no more patience");
    assertEquals(List.of(), toy.log);
  }

  @Test
  void aFormThatLeaksIfBoxedIsRefusedHoweverFastItIs() throws Exception {
    toy.leaksIfBoxed = true;
    vector.nanos = SCALAR_NANOS / 4;
    vector.boxes = true;
    assertSame(scalar, afterUse(REAL_USE));
    assertStatus(Phase.SCALAR, "the vector form was not compiled in time");
    vector.boxes = false;
    assertSame(vector, afterUse(LONG_USE_BYTES));
    assertSame(vector, afterSpotCheck());
    vector.boxes = true;
    assertSame(scalar, afterSpotCheck());
    assertStatus(Phase.FAULTY, "the vector form is no longer fully compiled");
  }

  @Test
  void aSlowFormLeavesAfterManyChecksAndComesBackEverMoreRarely() throws Exception {
    vector.nanos = 2 * SCALAR_NANOS;
    int use = REAL_USE;
    for (int next : new int[] {LONG_USE_BYTES, BACK_OFF * LONG_USE_BYTES}) {
      assertSame(vector, afterUse(use));
      for (int i = 1; i < Contest.SLOW_CHECKS_IN_A_ROW; i++) {
        assertSame(vector, afterSpotCheck());
      }
      assertSame(scalar, afterSpotCheck());
      assertStatus(Phase.SCALAR, "the vector form measured no faster");
      assertSame(scalar, afterUse(next - 1));
      use = 1;
    }
    assertEquals(List.of(), toy.log);
  }

  @Test
  void neitherPassingNoiseNorASlowMachineDropsAForm() throws Exception {
    assertSame(vector, afterUse(REAL_USE));
    for (int i = 0; i < 10 * Contest.SLOW_CHECKS_IN_A_ROW; i++) {
      vector.nanos = 100 * SCALAR_NANOS;
      scalar.nanos = i % 10 == 0 ? 400 * SCALAR_NANOS : SCALAR_NANOS;
      assertSame(vector, afterSpotCheck());
    }
  }

  @Test
  void spotChecksAreRareInTime() throws Exception {
    assertSame(vector, afterUse(REAL_USE));
    assertSame(vector, afterSpotCheck());
    long checked = toy.nanos();
    assertSame(vector, chooser.select(Integer.MAX_VALUE));
    assertEquals(checked, toy.nanos());
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aCollapseIsLoggedOnceAndTheFormMayRecover(boolean metered) throws Exception {
    toy.metered = metered;
    String reason = "the vector form became slower than scalar";
    for (int use : new int[] {REAL_USE, LONG_USE_BYTES}) {
      vector.nanos = SCALAR_NANOS / 4;
      vector.boxes = false;
      assertSame(vector, afterUse(use));
      assertSame(vector, afterSpotCheck());
      vector.nanos = 100 * SCALAR_NANOS;
      vector.boxes = true;
      assertSame(scalar, afterSpotCheck());
      assertStatus(Phase.FAULTY, reason);
    }
    assertEquals(List.of(WARNING + reason), toy.log);
  }

  @Test
  void aWrongAnswerAfterACollapseIsLoggedToo() throws Exception {
    assertSame(vector, afterUse(REAL_USE));
    vector.nanos = 100 * SCALAR_NANOS;
    vector.boxes = true;
    assertSame(scalar, afterSpotCheck());
    vector.boxes = false;
    vector.wrongOnceCompiled = true;
    assertSame(scalar, afterUse(LONG_USE_BYTES));
    assertEquals(2, toy.log.size());
    assertEquals(WARNING + "the vector form failed its known-answer check", toy.log.get(1));
  }

  @Test
  void aFormThatFailsToLinkIsLoggedAndNeverUsed() throws Exception {
    toy.onLink =
        () -> {
          throw new NoSuchFieldError("ULT");
        };
    assertSame(scalar, afterUse(REAL_USE));
    toy.onLink = () -> {};
    assertSame(scalar, afterUse(Integer.MAX_VALUE));
    String reason = "the vector form failed to link or run: java.lang.NoSuchFieldError: ULT";
    assertStatus(Phase.FAULTY, reason);
    assertEquals(List.of(WARNING + reason), toy.log);
  }

  @Test
  void aFormThatGoesWrongOnceCompiledIsLoggedAndNeverUsed() throws Exception {
    vector.wrongOnceCompiled = true;
    assertSame(scalar, afterUse(REAL_USE));
    vector.wrongOnceCompiled = false;
    chooser.startWarmUp();
    assertSame(scalar, afterUse(Integer.MAX_VALUE));
    String reason = "the vector form failed its known-answer check";
    assertStatus(Phase.FAULTY, reason);
    assertEquals(List.of(WARNING + reason), toy.log);
  }

  @Test
  void aFullHeapOnlyPutsTheWarmUpOff() throws Exception {
    toy.onLink =
        () -> {
          throw new OutOfMemoryError("heap");
        };
    assertSame(scalar, afterUse(REAL_USE));
    toy.onLink = () -> {};
    assertSame(vector, afterUse(LONG_USE_BYTES));
  }

  @Test
  void anObstacleSettlesAtOnceAndIsNamedBeforeAnyUse() throws Exception {
    toy.obstacle = Platform.NO_FMA;
    assertStatus(Phase.SCALAR, Platform.NO_FMA);
    long start = toy.nanos();
    assertSame(scalar, afterUse(REAL_USE));
    assertStatus(Phase.SCALAR, Platform.NO_FMA);
    assertEquals(start, toy.nanos());
    assertNull(toy.linker);
    assertEquals(List.of(), toy.log);
  }

  @ParameterizedTest
  @CsvSource({"5000, false, true", "15000, false, false", "5000, true, false"})
  void withoutTheModuleASlicedFormMustBeFasterAndRight(long nanos, boolean wrong, boolean taken)
      throws InterruptedException {
    toy.obstacle = Platform.MODULE_ABSENT;
    toy.drillsToCompile = 0;
    vector.nanos = nanos;
    vector.wrongOnceCompiled = wrong;
    assertSame(taken ? vector : scalar, afterUse(REAL_USE));
    assertEquals(wrong ? Phase.FAULTY : Phase.SCALAR, chooser.status().phase());
    assertEquals(!wrong, chooser.status().reason().startsWith(Platform.MODULE_ABSENT));
    assertEquals(taken, chooser.status().reason().endsWith("; sliced loops serve meanwhile"));
    assertEquals("INFO: " + Platform.ADVICE, toy.log.get(0));
    assertFalse(toy.drills.get() > 0);
  }
}
