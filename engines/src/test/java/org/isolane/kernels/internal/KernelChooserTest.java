package org.isolane.kernels.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInfo;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Drives the chooser with forms whose speed and answer the test sets. */
class KernelChooserTest {
  private static final int REAL_USE = 1000;
  private static final int ALWAYS_PROBED = 1 << 24;

  private final Form scalar = new Form(50_000);
  private final Form vector = new Form(0);
  private final Family family = new Family();
  private final KernelChooser<Form> chooser = new KernelChooser<>(family, REAL_USE, Duration.ZERO);

  private static final class Form {
    volatile long nanos;
    volatile long wrongAfterRuns = Long.MAX_VALUE;
    long runs;

    Form(long nanos) {
      this.nanos = nanos;
    }
  }

  private final class Family implements KernelFamily<Form> {
    volatile Runnable onLink = () -> {};
    volatile Thread linker;

    @Override
    public String name() {
      return "toy";
    }

    @Override
    public Form scalar() {
      return scalar;
    }

    @Override
    public Form sliced() {
      return vector;
    }

    @Override
    public Form vector() {
      linker = Thread.currentThread();
      onLink.run();
      return vector;
    }

    @Override
    public String vectorLayout(int bits) {
      return "wide";
    }

    @Override
    public Trial trial(Form form) {
      return new Trial() {
        @Override
        public void run(int bytes) {
          form.runs++;
          long start = System.nanoTime();
          while (System.nanoTime() - start < form.nanos) {
            Thread.onSpinWait();
          }
        }

        @Override
        public byte[] answer() {
          return new byte[form.runs > form.wrongAfterRuns ? 2 : 1];
        }
      };
    }
  }

  @BeforeEach
  void needsAutoOnAMachineWithVectors(TestInfo test) {
    assumeTrue(KernelPolicy.current() == KernelPolicy.AUTO, "the policy is not auto");
    // The tagged tests are for the run without the module.
    String expected = test.getTags().isEmpty() ? null : Platform.MODULE_ABSENT;
    assumeTrue(Objects.equals(expected, Platform.obstacle()), "obstacle: " + Platform.obstacle());
  }

  private Form afterUse(int bytes) throws InterruptedException {
    chooser.select(bytes);
    chooser.awaitWarmUp();
    return chooser.select(0);
  }

  @Test
  void lightUseLinksNothing() throws Exception {
    assertSame(scalar, afterUse(REAL_USE - 1));
    assertNull(family.linker);
    assertEquals(
        "toy: scalar (not in real use yet; the vector form then warms up)", chooser.report());
  }

  @Test
  void realUseSwitchesOnAWinAndLeavesNoThread() throws Exception {
    assertSame(vector, afterUse(REAL_USE));
    assertTrue(chooser.report().startsWith("toy: vector, wide (measured "), chooser.report());
    assertNotSame(Thread.currentThread(), family.linker);
    assertTrue(family.linker.isDaemon());
    assertNull(family.linker.getContextClassLoader());
    assertFalse(family.linker.isAlive());
  }

  @Test
  void callersGoOnWhileTheWarmUpRuns() throws Exception {
    CountDownLatch release = new CountDownLatch(1);
    family.onLink =
        () -> {
          try {
            release.await();
          } catch (InterruptedException e) {
            throw new IllegalStateException(e);
          }
        };
    assertSame(scalar, chooser.select(REAL_USE));
    assertSame(scalar, chooser.select(REAL_USE));
    assertEquals("toy: scalar (the vector form is warming up)", chooser.report());
    release.countDown();
    assertSame(vector, afterUse(0));
  }

  @Test
  void aSlowFormLosesAndIsTriedAgainOnlyAfterMuchMoreUse() throws Exception {
    vector.nanos = 4 * scalar.nanos;
    assertSame(scalar, afterUse(REAL_USE));
    assertEquals("toy: scalar (the vector form measured no faster)", chooser.report());
    vector.nanos = 0;
    assertSame(scalar, afterUse(7 * REAL_USE));
    assertSame(vector, afterUse(REAL_USE));
  }

  @Test
  void aCompiledFormThatLosesDoesNotUseUpAllPatience() throws Exception {
    vector.nanos = 3 * scalar.nanos / 2;
    KernelChooser<Form> patient = new KernelChooser<>(family, REAL_USE, Duration.ofDays(1));
    patient.startWarmUp();
    patient.awaitWarmUp();
    assertEquals("toy: scalar (the vector form measured no faster)", patient.report());
  }

  @Test
  void aFormThatFailsToLinkIsNeverUsed() throws Exception {
    family.onLink =
        () -> {
          throw new NoSuchFieldError("ULT");
        };
    assertSame(scalar, afterUse(REAL_USE));
    family.onLink = () -> {};
    assertSame(scalar, afterUse(Integer.MAX_VALUE));
    assertEquals(
        "toy: scalar (the vector form failed to link or run: java.lang.NoSuchFieldError: ULT)",
        chooser.report());
  }

  @Test
  void aWrongFormIsNeverUsed() throws Exception {
    vector.wrongAfterRuns = 0;
    assertSame(scalar, afterUse(REAL_USE));
    assertEquals("toy: scalar (the vector form failed its known-answer check)", chooser.report());
  }

  @Test
  void aFormThatGoesWrongOnceCompiledIsNeverUsed() throws Exception {
    vector.wrongAfterRuns = 100;
    assertSame(scalar, afterUse(REAL_USE));
    assertEquals("toy: scalar (the vector form failed its known-answer check)", chooser.report());
  }

  @Test
  void aCollapseGoesBackToScalarUntilTheFormRecovers() throws Exception {
    assertSame(vector, afterUse(REAL_USE));
    assertSame(vector, chooser.select(ALWAYS_PROBED));
    vector.nanos = 100 * scalar.nanos;
    assertSame(scalar, chooser.select(ALWAYS_PROBED));
    assertEquals("toy: scalar (the vector form became slower than scalar)", chooser.report());
    vector.nanos = 0;
    assertSame(vector, afterUse(8 * REAL_USE));
  }

  @Test
  void aSlowMachineIsNoCollapse() throws Exception {
    assertSame(vector, afterUse(REAL_USE));
    vector.nanos = 4 * scalar.nanos;
    scalar.nanos *= 400;
    assertSame(vector, chooser.select(ALWAYS_PROBED));
  }

  @Tag("kernels")
  @ParameterizedTest
  @CsvSource({"0, false, true", "500000, false, false", "0, true, false"})
  void withoutTheModuleASlicedFormMustBeFasterAndRight(long nanos, boolean wrong, boolean taken)
      throws InterruptedException {
    vector.nanos = nanos;
    vector.wrongAfterRuns = wrong ? 10 : Long.MAX_VALUE;
    assertSame(taken ? vector : scalar, afterUse(REAL_USE));
    String note = taken ? "; sliced loops serve meanwhile" : "";
    assertEquals("toy: scalar (" + Platform.MODULE_ABSENT + note + ")", chooser.report());
  }
}
