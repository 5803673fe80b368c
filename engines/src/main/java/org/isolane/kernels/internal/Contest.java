package org.isolane.kernels.internal;

import java.time.Duration;
import java.util.Arrays;
import java.util.concurrent.locks.ReentrantLock;

/** The scalar and the vector form of one kernel, side by side on dummy data. */
final class Contest<K> {
  /** Enough to pass C2's thresholds. Later ones only wait for it, so they pause. */
  private static final int EAGER_BURSTS = 50;

  private static final int RUNS_PER_BURST = 16;
  private static final long PAUSE_MILLIS = 10;
  private static final int TIMINGS = 5;
  private static final int WINS_IN_A_ROW = 3;
  private static final double WIN = 1.1;
  private static final double COLLAPSE = 1.5;

  /** Held for each burst, so that all warm-ups together take one core at most. */
  private static final ReentrantLock ONE_CORE = new ReentrantLock(true);

  private final KernelFamily<K> family;
  private final K vector;
  private final Trial scalarTrial;
  private final Trial vectorTrial;
  private final ReentrantLock probing = new ReentrantLock();
  private long scalarNanos = Long.MAX_VALUE;
  private long vectorNanos = Long.MAX_VALUE;

  Contest(KernelFamily<K> family) {
    this.family = family;
    vector = family.vector();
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
    while (wins < WINS_IN_A_ROW) {
      Thread.sleep(PAUSE_MILLIS);
      burst();
      wins = speedUp() > WIN ? wins + 1 : 0;
      if (wins == 0 && System.nanoTime() - start > patience.toNanos()) {
        return false;
      }
    }
    return true;
  }

  private void burst() throws InterruptedException {
    ONE_CORE.lockInterruptibly();
    try {
      for (int run = 0; run < RUNS_PER_BURST; run++) {
        // Short runs reach the compile thresholds for less work; the scalar form gets whole ones,
        // because the JIT shapes its loops after the lengths that it has seen.
        vectorTrial.run(Trial.MIN_BYTES + 48 * run);
        scalarTrial.run(Trial.BYTES);
      }
      scalarNanos = Math.min(scalarNanos, bestNanos(scalarTrial, 0));
      vectorNanos = nanos(vectorTrial);
      if (vectorNanos < 8 * scalarNanos) { // An uncompiled form is not worth timing again.
        vectorNanos = bestNanos(vectorTrial, 0);
      }
    } finally {
      ONE_CORE.unlock();
    }
  }

  double speedUp() {
    return (double) scalarNanos / Math.max(1, vectorNanos);
  }

  /** Whether the JIT has since made the vector form slow. Costs one run while all is well. */
  boolean hasCollapsed() {
    if (!probing.tryLock()) {
      return false;
    }
    try {
      long limit = (long) (COLLAPSE * scalarNanos);
      long now = bestNanos(vectorTrial, limit);
      // The second test tells a slow kernel from a slow machine.
      return now > limit && now > COLLAPSE * bestNanos(scalarTrial, 0);
    } finally {
      probing.unlock();
    }
  }

  private static long bestNanos(Trial trial, long goodEnough) {
    long best = Long.MAX_VALUE;
    for (int i = 0; i < TIMINGS && best > goodEnough; i++) {
      best = Math.min(best, nanos(trial));
    }
    return best;
  }

  private static long nanos(Trial trial) {
    long start = System.nanoTime();
    trial.run(Trial.BYTES);
    return System.nanoTime() - start;
  }
}
