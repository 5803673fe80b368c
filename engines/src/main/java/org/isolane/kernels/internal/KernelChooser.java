package org.isolane.kernels.internal;

import java.lang.System.Logger.Level;
import java.time.Duration;
import java.util.Locale;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/**
 * Decides which form of a kernel runs. Forms share their state's layout, so the choice may change
 * in the middle of a message.
 *
 * @param <K> the kernel's interface
 */
public final class KernelChooser<K> {
  private enum Phase {
    /** The policy has not been applied yet. */
    NEW,
    /** Scalar, until enough bytes have passed to pay for a warm-up. */
    COUNTING,
    /** Scalar, while a thread warms the vector form up. */
    WARMING,
    /** Vector, with spot checks for a collapse. */
    WATCHING,
    /** The sliced scalar form, for good. */
    SLICED,
    /** The form never changes again. */
    SETTLED
  }

  /**
   * A warm-up takes about half a second of processor time, and must not hold up the scalar form's
   * own compilation. With one processor that time is the caller's, so more use must come first.
   */
  private static final long REAL_USE_BYTES =
      Runtime.getRuntime().availableProcessors() > 1 ? 32L << 20 : 256L << 20;

  private static final int MEAN_BYTES_BETWEEN_PROBES = 1 << 24;
  private static final int BACK_OFF = 8;
  private static final AtomicBoolean FLAG_ADVISED = new AtomicBoolean();

  private final KernelFamily<K> family;
  private final Duration patience;
  private volatile Phase phase = Phase.NEW;
  private volatile K form;
  private volatile @Nullable Contest<K> watched;
  private String reason = "";
  private @Nullable Thread warmer;
  private long bytesPerWarmUp;

  /** Updated without a lock: a lost update only delays the warm-up. */
  private long bytesSeen;

  public KernelChooser(KernelFamily<K> family) {
    this(family, REAL_USE_BYTES, Duration.ofSeconds(15));
  }

  KernelChooser(KernelFamily<K> family, long realUseBytes, Duration patience) {
    this.family = family;
    this.patience = patience;
    form = family.scalar();
    bytesPerWarmUp = realUseBytes;
  }

  /** Returns the form for the next bytes. Ask again at least once for each MiB. */
  public K select(int bytes) {
    Phase now = phase;
    if (now == Phase.WATCHING) {
      if ((ThreadLocalRandom.current().nextInt() & (MEAN_BYTES_BETWEEN_PROBES - 1)) < bytes) {
        probe();
      }
    } else if (now == Phase.NEW || now == Phase.COUNTING) {
      count(bytes);
    }
    return form;
  }

  private void count(int bytes) {
    if (phase == Phase.NEW) {
      applyPolicy();
    }
    bytesSeen += bytes;
    if (bytesSeen >= bytesPerWarmUp) {
      startWarmUp();
    }
  }

  private synchronized void applyPolicy() {
    if (phase != Phase.NEW) {
      return;
    }
    KernelPolicy policy = KernelPolicy.current();
    if (policy == KernelPolicy.AUTO) {
      useScalar(Phase.COUNTING, "not in real use yet; the vector form then warms up");
    } else if (policy == KernelPolicy.SCALAR) {
      useScalar(Phase.SETTLED, policy.flag());
    } else if (policy.vectorBits() < Platform.MIN_BITS) {
      useScalar(Phase.SETTLED, Platform.TOO_NARROW);
    } else {
      Contest<K> contest = new Contest<>(family, family.vector());
      if (!contest.answersAgree()) {
        throw new IllegalStateException(
            "The vector form of %s failed its known-answer check; remove %s"
                .formatted(family.name(), policy.flag()));
      }
      boolean emulated = policy.vectorBits() > NativeVectors.BITS;
      use(contest.vector(), Phase.SETTLED, policy.flag().concat(emulated ? ", emulated" : ""));
    }
  }

  /** Starts the warm-up now, unless one is running or the form is chosen. */
  public synchronized void startWarmUp() {
    applyPolicy();
    if (phase != Phase.COUNTING) {
      return;
    }
    useScalar(Phase.WARMING, "the vector form is warming up");
    try {
      // It inherits nothing from the caller, so it can keep no application's classes alive.
      Thread thread = new Thread(null, this::warmUp, "isolane-warm-up", 0, false);
      thread.setDaemon(true);
      thread.setContextClassLoader(null);
      thread.start();
      warmer = thread;
    } catch (OutOfMemoryError | SecurityException e) {
      retryLater("no warm-up thread could be started: " + e);
    }
  }

  /** Waits until a running warm-up has ended. */
  public void awaitWarmUp() throws InterruptedException {
    Thread thread;
    synchronized (this) {
      thread = warmer;
    }
    if (thread != null) {
      thread.join();
    }
  }

  private void warmUp() {
    try {
      String obstacle = Platform.obstacle();
      if (obstacle == null) {
        compete(new Contest<>(family, family.vector()));
        return;
      }
      if (obstacle.equals(Platform.MODULE_ABSENT)) {
        doWithoutModule();
      } else {
        useScalar(Phase.SETTLED, obstacle);
      }
    } catch (LinkageError | RuntimeException e) {
      useScalar(Phase.SETTLED, "the vector form failed to link or run: " + e);
    } catch (InterruptedException | OutOfMemoryError e) {
      retryLater("the warm-up was cut short: " + e);
    }
  }

  private void doWithoutModule() throws InterruptedException {
    if (!FLAG_ADVISED.getAndSet(true)) {
      System.getLogger("org.isolane.kernels")
          .log(Level.INFO, "Isolane would run faster here with " + Platform.MODULE_FLAG);
    }
    K sliced = family.sliced();
    Contest<K> contest = sliced == null ? null : new Contest<>(family, sliced);
    if (contest != null && contest.warmUp(patience) && contest.answersAgree()) {
      use(
          contest.vector(),
          Phase.SLICED,
          Platform.MODULE_ABSENT + "; sliced loops serve meanwhile");
    } else {
      useScalar(Phase.SETTLED, Platform.MODULE_ABSENT);
    }
  }

  private void compete(Contest<K> contest) throws InterruptedException {
    boolean won = contest.answersAgree() && contest.warmUp(patience);
    // Checked again, because now it is the compiler's code that answers.
    if (!contest.answersAgree()) {
      useScalar(Phase.SETTLED, "the vector form failed its known-answer check");
    } else if (won) {
      watched = contest;
      use(contest.vector(), Phase.WATCHING, "");
    } else {
      retryLater("the vector form measured no faster");
    }
  }

  private void probe() {
    Contest<K> contest = watched;
    if (contest != null && contest.hasCollapsed()) {
      synchronized (this) {
        if (phase == Phase.WATCHING && contest == watched) {
          retryLater("the vector form became slower than scalar");
        }
      }
    }
  }

  /** A busy compiler or a deoptimisation passes, so try again, but ever more rarely. */
  private synchronized void retryLater(String why) {
    bytesSeen = 0;
    bytesPerWarmUp = Math.min(bytesPerWarmUp, Long.MAX_VALUE / BACK_OFF) * BACK_OFF;
    useScalar(Phase.COUNTING, why);
  }

  private void useScalar(Phase next, String why) {
    use(family.scalar(), next, why);
  }

  private synchronized void use(K chosen, Phase next, String why) {
    form = chosen;
    reason = why;
    phase = next;
  }

  /** One line: the kernel, the form that runs now, and why. */
  public String report() {
    applyPolicy();
    String obstacle = Platform.obstacle();
    synchronized (this) {
      if (form != family.scalar() && phase != Phase.SLICED) {
        String layout = family.vectorLayout(KernelPolicy.current().vectorBits());
        Contest<K> contest = watched;
        String why =
            contest == null
                ? reason
                : String.format(Locale.ROOT, "measured %.1f times scalar", contest.speedUp());
        return family.name() + ": vector, " + layout + " (" + why + ")";
      }
      boolean blocked = phase != Phase.SETTLED && phase != Phase.SLICED && obstacle != null;
      return family.name() + ": scalar (" + (blocked ? obstacle : reason) + ")";
    }
  }

  /** One line: the policy, and the width of this machine's vectors where that can be known. */
  public static String reportPlatform() {
    return "vectors: "
        + (Platform.hasVectorModule() ? NativeVectors.BITS + " bits" : "no module")
        + " ("
        + KernelPolicy.current().flag()
        + ")";
  }
}
