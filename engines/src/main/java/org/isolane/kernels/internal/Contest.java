package org.isolane.kernels.internal;

import java.time.Duration;
import java.util.Arrays;
import java.util.concurrent.locks.ReentrantLock;

/** The scalar and the vector form of one kernel, side by side on dummy data. */
final class Contest<K> {
  /** Enough to pass C2's thresholds. Later bursts only wait for it, so they pause. */
  private static final int EAGER_BURSTS = 64;

  private static final int EMPTY_RUNS_PER_BURST = 128;
  private static final long PAUSE_MILLIS = 2;
  private static final int WINS_IN_A_ROW = 5;

  /** A form that is this near has been compiled, so waiting on will not make it win. */
  private static final double NEAR = 0.5;

  private static final int NEAR_LOSSES = 200;
  private static final double COLLAPSED = 0.8;
  private static final int COLLAPSES_IN_A_ROW = 3;

  /** Held for each burst, so that all warm-ups together take one core at most. */
  private static final ReentrantLock ONE_CORE = new ReentrantLock(true);

  private final KernelFamily<K> family;
  private final K vector;
  private final Trial scalarTrial;
  private final Trial vectorTrial;
  private final ReentrantLock probing = new ReentrantLock();
  private int bursts;
  private volatile double speedUp;

  /** Takes the vector form, or the sliced one, which the JIT vectorises. */
  Contest(KernelFamily<K> family, K vector) {
    this.family = family;
    this.vector = vector;
    scalarTrial = family.trial(family.scalar());
    vectorTrial = family.trial(vector);
  }

  K vector() {
    return vector;
  }

  /** The known-answer check: the answer is the scalar form's, which the test vectors pin. */
  boolean answersAgree() {
    return Arrays.equals(answer(family.scalar()), answer(vector));
  }

  private byte[] answer(K form) {
    Trial trial = family.trial(form);
    trial.run(Trial.BYTES / 4 + Trial.MIN_BYTES / 4);
    return trial.answer();
  }

  /** Runs both forms until the vector one wins, or time is up. Returns whether it won. */
  boolean warmUp(Duration patience) throws InterruptedException {
    long start = System.nanoTime();
    // No win counts yet: it could be one over a scalar form that is itself not compiled.
    for (int i = 0; i < EAGER_BURSTS; i++) {
      burst();
    }
    int wins = 0;
    int nearLosses = 0;
    while (wins < WINS_IN_A_ROW) {
      Thread.sleep(PAUSE_MILLIS);
      burst();
      wins = speedUp > 1 ? wins + 1 : 0;
      nearLosses += wins == 0 && speedUp > NEAR ? 1 : 0;
      if (wins == 0
          && (nearLosses > NEAR_LOSSES || System.nanoTime() - start > patience.toNanos())) {
        return false;
      }
    }
    return true;
  }

  private void burst() throws InterruptedException {
    ONE_CORE.lockInterruptibly();
    try {
      for (int i = 0; i < EMPTY_RUNS_PER_BURST; i++) {
        vectorTrial.runEmpty();
      }
      // Short runs give the JIT its profile for less work. The scalar form gets whole ones, because
      // the JIT shapes its loops after the lengths that it has seen.
      long shortRun = nanos(vectorTrial, Trial.MIN_BYTES + 48 * (bursts++ % 16));
      long scalarRun = Long.MAX_VALUE;
      for (int i = 0; i < 8; i++) {
        scalarRun = Math.min(scalarRun, nanos(scalarTrial, Trial.BYTES));
      }
      // An uncompiled form is too slow to be worth timing, though one slow run proves nothing.
      boolean hopeless = shortRun > 4 * scalarRun && speedUp < NEAR;
      speedUp = hopeless ? 0 : measure();
    } finally {
      ONE_CORE.unlock();
    }
  }

  /** The latest measurement of the vector form's speed over the scalar one's. */
  double speedUp() {
    return speedUp;
  }

  /** Whether the JIT has since made the vector form the slower one. */
  boolean hasCollapsed() {
    if (!probing.tryLock()) {
      return false;
    }
    try {
      for (int i = 0; i < COLLAPSES_IN_A_ROW; i++) {
        speedUp = measure();
        if (speedUp > COLLAPSED) {
          return false;
        }
      }
      return true;
    } finally {
      probing.unlock();
    }
  }

  /** The forms take turns, so that a busy machine slows both alike. */
  private double measure() {
    long scalarRun = Long.MAX_VALUE;
    long vectorRun = Long.MAX_VALUE;
    for (int i = 0; i < 3; i++) {
      scalarRun = Math.min(scalarRun, nanos(scalarTrial, Trial.BYTES));
      vectorRun = Math.min(vectorRun, nanos(vectorTrial, Trial.BYTES));
    }
    return (double) Math.max(1, scalarRun) / Math.max(1, vectorRun);
  }

  private static long nanos(Trial trial, int bytes) {
    long start = System.nanoTime();
    trial.run(bytes);
    return System.nanoTime() - start;
  }
}
