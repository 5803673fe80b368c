package org.isolane.internal.dispatch;

import java.lang.System.Logger.Level;
import java.util.concurrent.TimeUnit;
import org.isolane.internal.dispatch.Choice.Phase;
import org.jspecify.annotations.Nullable;

/**
 * Serves the form of a kernel that is chosen, and starts a {@link Contest} once the kernel is in
 * real use. Forms share their state's layout, so the choice may change in the middle of a message.
 *
 * @param <K> the kernel's interface
 */
public final class KernelChooser<K> {
  /** A warm-up that takes longer is stuck within one step. */
  public static final long LONGEST_WARM_UP_NANOS = Coach.PATIENCE_NANOS + 2 * Contest.RACE_NANOS;

  static final int LONG_USE_BYTES = 32 << 20;
  static final int BACK_OFF = 8;

  /** Without the module there is little to gain, and a short program should get no advice. */
  private static final int REAL_USE_BYTES = Platform.hasVectorModule() ? 1 << 20 : LONG_USE_BYTES;

  public final KernelFamily<K> family;
  private final Host host;
  private volatile @Nullable Choice<K> choice;
  private volatile @Nullable Thread warmer;
  private volatile String warned = "";

  // These are updated without a lock: a lost update only moves the warm-up a little.
  private long bytesPerWarmUp;
  private long bytesSeen;
  private long realSince;

  public KernelChooser(KernelFamily<K> family) {
    this(family, REAL_USE_BYTES, Platform.HERE);
  }

  KernelChooser(KernelFamily<K> family, long realUseBytes, Host host) {
    this.family = family;
    this.host = host;
    bytesPerWarmUp = realUseBytes;
  }

  /** Returns the form for the next bytes. Ask again at least once for each MiB. */
  public K select(int bytes) {
    Choice<K> now = current();
    Contest<K> contest = now.contest();
    if (contest != null && contest.isCheckDue(bytes)) {
      Choice<K> instead = contest.spotCheck();
      return (instead == null ? now : adopt(instead)).form();
    } else if (now.open() && isRealUse(bytes)) {
      startWarmUp();
    }
    return now.form();
  }

  /**
   * The policy is not applied in the constructor: a class that fails gives its reason only once.
   */
  private Choice<K> current() {
    Choice<K> now = choice;
    return now != null ? now : start(KernelPolicy.current().firstChoice(family));
  }

  private synchronized Choice<K> start(Choice<K> first) {
    choice = choice == null ? first : choice;
    return choice;
  }

  private boolean isRealUse(int bytes) {
    bytesSeen += bytes;
    if (bytesSeen < bytesPerWarmUp) {
      return false;
    }
    realSince = realSince == 0 ? host.nanos() : realSince;
    return host.nanos() - realSince >= host.delayNanos();
  }

  /** Starts the warm-up now, unless one is running or the form is chosen. */
  public synchronized void startWarmUp() {
    if (!current().open()) {
      return;
    }
    try {
      // It inherits nothing from the caller, so it can keep no application's classes alive.
      Thread thread = new Thread(null, new WarmUp(), "isolane-warm-up", 0, false);
      thread.setDaemon(true);
      thread.setContextClassLoader(null);
      choice = Choice.closed(family, Phase.WARMING, "the vector form is warming up");
      thread.start();
      warmer = thread;
    } catch (OutOfMemoryError | SecurityException e) {
      adopt(Choice.forNow(family, Phase.SCALAR, "no warm-up thread could be started: " + e));
    }
  }

  /** Waits for what {@link #startWarmUp} started, until that value of {@link System#nanoTime}. */
  public void awaitWarmUp(long deadline) throws InterruptedException {
    Thread thread = warmer;
    if (thread != null) {
      TimeUnit.NANOSECONDS.timedJoin(thread, deadline - System.nanoTime());
    }
  }

  /** Not a lambda, which the caller would have to link. */
  private final class WarmUp implements Runnable {
    @Override
    public void run() {
      Choice<K> outcome = Choice.closed(family, Phase.FAULTY, "the warm-up failed");
      try {
        outcome = Contest.hold(family, host);
      } catch (LinkageError | RuntimeException e) {
        outcome =
            Choice.closed(family, Phase.FAULTY, "the vector form failed to link or run: " + e);
      } catch (InterruptedException | OutOfMemoryError e) {
        outcome = Choice.forNow(family, Phase.SCALAR, "the warm-up was cut short: " + e);
      } finally {
        adopt(outcome);
      }
    }
  }

  /** A busy compiler or a deoptimisation passes, so an open choice is made again, but later. */
  private Choice<K> adopt(Choice<K> next) {
    if (next.open()) {
      long longer = Math.min(bytesPerWarmUp, Long.MAX_VALUE / BACK_OFF) * BACK_OFF;
      bytesPerWarmUp = Math.max(LONG_USE_BYTES, longer);
      bytesSeen = 0;
    }
    choice = next;
    if (next.phase() == Phase.FAULTY && !next.reason().equals(warned)) {
      warned = next.reason();
      String kernel = (family.name() + " " + family.part()).strip();
      host.log(Level.WARNING, "Isolane runs " + kernel + " on its scalar form: " + next.reason());
    }
    return next;
  }

  /** Where a warm-up could not succeed, this says why, and not that one is to come. */
  public Choice<K> status() {
    Choice<K> now = current();
    boolean undecided = now.open() || now.phase() == Phase.WARMING;
    String obstacle = undecided ? host.obstacle(family) : null;
    Phase phase = now.phase() == Phase.IDLE ? Phase.SCALAR : now.phase();
    return obstacle == null ? now : Choice.closed(family, phase, obstacle);
  }

  /** For tests: serves that form in any case, until the result is run. No warm-up may be going. */
  public Runnable force(K form) {
    Choice<K> before = current();
    choice = new Choice<>(before.phase(), before.reason(), form, false, null);
    return () -> choice = before;
  }
}
