package org.isolane.internal.dispatch;

import java.lang.System.Logger.Level;
import java.util.Arrays;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.isolane.internal.dispatch.Choice.Phase;
import org.jspecify.annotations.Nullable;

/**
 * Tries a vector or sliced form against the scalar one, on dummy data and on one thread at a time.
 * It asks the allocator where it can, because load does not disturb that, and else the clock.
 */
final class Contest<K> {
  static final long RACE_NANOS = TimeUnit.SECONDS.toNanos(15);
  static final int MEAN_BYTES_BETWEEN_CHECKS = 1 << 20;
  static final long NANOS_BETWEEN_CHECKS = TimeUnit.MILLISECONDS.toNanos(200);

  /** The form's callers are compiled again after a switch, and are slow until then. */
  static final int SLOW_CHECKS_IN_A_ROW = 50;

  /** An earlier win could be one over a scalar form that is itself not compiled. */
  private static final int UNCOUNTED_RACES = 64;

  /** So many compile a short method alone, which until then was compiled only within its drill. */
  private static final int MOST_RACES = 1000;

  private static final int WINS_IN_A_ROW = 5;

  /** Nearer than this to the scalar form, noise would decide, so a form in use stays. */
  private static final double SLOWER = 0.8;

  /** Without a meter, only so steep a fall tells a collapse. */
  private static final double COLLAPSED = 0.25;

  private static final String NO_FASTER = "the vector form measured no faster";
  private static final String LATE = "the vector form was not compiled in time";

  private final KernelFamily<K> family;
  private final K form;
  private final Host host;
  private final Trial scalarTrial;
  private final Trial trial;
  private final AtomicLong nextCheck;

  /** Speed does not excuse such a form, since its other parts can hide the one that boxes. */
  private final boolean mustNotBox;

  private int slowChecks;

  private Contest(KernelFamily<K> family, K form, Host host, boolean leaksIfBoxed) {
    this.family = family;
    this.form = form;
    this.host = host;
    mustNotBox = leaksIfBoxed && host.allocatedBytes() >= 0;
    scalarTrial = family.trial(family.scalar());
    trial = family.trial(form);
    nextCheck = new AtomicLong(host.nanos() + NANOS_BETWEEN_CHECKS);
  }

  /** The whole warm-up. */
  static <K> Choice<K> hold(KernelFamily<K> family, Host host) throws InterruptedException {
    String obstacle = host.obstacle(family);
    if (obstacle == null) {
      K vector = family.vector();
      return new Coach(family.drill(vector), host).train()
          ? new Contest<>(family, vector, host, family.leaksIfBoxed())
              .admit(Phase.VECTOR, "compiled and checked")
          : Choice.forNow(family, Phase.SCALAR, LATE);
    } else if (obstacle.equals(Platform.MODULE_ABSENT)) {
      host.log(Level.INFO, Platform.ADVICE);
      K sliced = family.sliced();
      if (sliced != null) {
        String reason = Platform.MODULE_ABSENT + "; sliced loops serve meanwhile";
        return new Contest<>(family, sliced, host, false).admit(Phase.SCALAR, reason);
      }
    }
    return Choice.closed(family, Phase.SCALAR, obstacle);
  }

  /** The known-answer check comes last, so that it is the compiler's code that answers. */
  private Choice<K> admit(Phase phase, String reason) throws InterruptedException {
    if (!race(phase == Phase.VECTOR && host.allocatedBytes() >= 0)) {
      return Choice.forNow(family, Phase.SCALAR, mustNotBox ? LATE : NO_FASTER);
    }
    return isRight(family, form)
        ? new Choice<>(phase, reason, form, false, this)
        : Choice.closed(family, Phase.FAULTY, "the vector form failed its known-answer check");
  }

  /** The known answer is the scalar form's, which the test vectors pin. */
  static <K> boolean isRight(KernelFamily<K> family, K form) {
    Trial known = family.trial(family.scalar());
    Trial tried = family.trial(form);
    known.run();
    tried.run();
    return Arrays.equals(known.answer(), tried.answer());
  }

  /** A metered form that boxes nothing wins at once, and any other must be the faster. */
  private boolean race(boolean metered) throws InterruptedException {
    long deadline = host.nanos() + RACE_NANOS;
    int wins = 0;
    for (int round = 0; round < MOST_RACES && host.nanos() - deadline < 0; round++) {
      if (wins == WINS_IN_A_ROW || (metered && !boxes())) {
        return true;
      }
      long start = host.nanos();
      wins = speedUp() > 1 && round >= UNCOUNTED_RACES && !mustNotBox ? wins + 1 : 0;
      host.pause(host.nanos() - start);
    }
    return false;
  }

  /** True for one thread, which must then call {@link #spotCheck}. Others skip theirs meanwhile. */
  boolean isCheckDue(int bytes) {
    if ((ThreadLocalRandom.current().nextInt() & (MEAN_BYTES_BETWEEN_CHECKS - 1)) >= bytes) {
      return false;
    }
    long due = nextCheck.get();
    return host.nanos() - due >= 0 && nextCheck.compareAndSet(due, due + Long.MAX_VALUE);
  }

  /** Times the form in use, and returns what is to replace it, if anything. It never pauses. */
  @Nullable Choice<K> spotCheck() {
    double speedUp = speedUp();
    slowChecks = speedUp > SLOWER ? 0 : slowChecks + 1;
    if (slowChecks > 0
        && (host.allocatedBytes() < 0 ? Math.max(speedUp, speedUp()) < COLLAPSED : boxes())) {
      return Choice.forNow(family, Phase.FAULTY, "the vector form became slower than scalar");
    } else if (mustNotBox && boxes()) {
      return Choice.forNow(family, Phase.FAULTY, "the vector form is no longer fully compiled");
    } else if (slowChecks == SLOW_CHECKS_IN_A_ROW) {
      return Choice.forNow(family, Phase.SCALAR, NO_FASTER);
    }
    nextCheck.set(host.nanos() + NANOS_BETWEEN_CHECKS);
    return null;
  }

  /** One run may have set something up. */
  private boolean boxes() {
    return Math.min(allocatedByRun(), allocatedByRun()) > trial.ownBytes();
  }

  private long allocatedByRun() {
    long before = host.allocatedBytes();
    trial.run();
    return host.allocatedBytes() - before;
  }

  /** The forms take turns, and each counts with its best run, so that load hardly shows. */
  private double speedUp() {
    long scalarRun = Long.MAX_VALUE;
    long run = Long.MAX_VALUE;
    for (int i = 0; i < 3; i++) {
      scalarRun = Math.min(scalarRun, nanos(scalarTrial));
      run = Math.min(run, nanos(trial));
    }
    return (double) Math.max(1, scalarRun) / Math.max(1, run);
  }

  private long nanos(Trial timed) {
    long start = host.nanos();
    timed.run();
    return host.nanos() - start;
  }
}
