package org.isolane.kernels.internal;

import java.time.Duration;
import java.util.Arrays;
import java.util.concurrent.locks.ReentrantLock;

/** The scalar and the vector form of one kernel, side by side on dummy data. */
final class Contest<K> {
  /** Enough to pass C2's thresholds. Later ones only wait for it, so they pause. */
  private static final int EAGER_BURSTS = 64;

  private static final int EMPTY_RUNS_PER_BURST = 128;
  private static final int SCALAR_RUNS_PER_BURST = 8;
  private static final long PAUSE_MILLIS = 2;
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
  private int bursts;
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
      // Short runs give the JIT its profile for less work. The scalar form gets whole ones, because
      // the JIT shapes its loops after the lengths that it has seen.
      vectorNanos = Long.MAX_VALUE;
      int bytes = Trial.MIN_BYTES + 48 * (bursts++ % 16);
      for (int i = 0; i < EMPTY_RUNS_PER_BURST; i++) {
        vectorTrial.runEmpty();
      }
      long shortRun = nanos(vectorTrial, bytes);
      for (int i = 0; i < SCALAR_RUNS_PER_BURST; i++) {
        scalarNanos = Math.min(scalarNanos, nanos(scalarTrial, Trial.BYTES));
      }
      if (shortRun < 2 * scalarNanos) { // An uncompiled form is too slow to be worth timing.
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
      best = Math.min(best, nanos(trial, Trial.BYTES));
    }
    return best;
  }

  private static long nanos(Trial trial, int bytes) {
    long start = System.nanoTime();
    trial.run(bytes);
    return System.nanoTime() - start;
  }
}
