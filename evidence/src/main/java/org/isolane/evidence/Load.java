package org.isolane.evidence;

import static org.isolane.fuzz.Checks.check;

import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.atomic.LongAdder;
import java.util.concurrent.locks.LockSupport;
import org.isolane.evidence.Workload.Job;
import org.isolane.kernels.KernelStatus;
import org.isolane.kernels.Kernels;

/**
 * Mixed work on many threads, from a cold start across the switch to vectors. The right results
 * come from the JDK and Bouncy Castle, and where those lack an algorithm, from its scalar form.
 */
public final class Load {
  private static final int PLATFORM_THREADS = 64;
  private static final int VIRTUAL_THREADS = 10_000;
  private static final int SAMPLES = 10;

  /** The most jobs in a second for each kind of thread, while the load is eased. */
  private static final int EASED_JOBS = 200;

  private static final long FLAT_BYTES = 2 << 20;

  /** In a shorter run, threads are still starting and kernels still warming up. */
  private static final int JUDGED_SECONDS = 300;

  private final List<Job> mix = new ArrayList<>();
  private final Map<Job, byte[]> expected = new HashMap<>();
  private final LongAdder onPlatform = new LongAdder();
  private final LongAdder onVirtual = new LongAdder();
  private final AtomicReference<Throwable> failure = new AtomicReference<>();

  /** A sample of the heap waits until no job runs. A lock would queue it behind every thread. */
  private final AtomicInteger running = new AtomicInteger();

  private volatile boolean paused;
  private volatile boolean eased;
  private volatile boolean stopped;

  private Load() throws Exception {
    for (Job job : new Workload().jobs()) {
      expected.put(job, job.work().call());
      mix.addAll(Collections.nCopies(job.weight(), job));
    }
    check(vectorKernels() == 0, "the kernels start scalar");
    Workload.putIsolaneFirst();
  }

  /** Takes the seconds. */
  public static void main(String[] args) throws Exception {
    // With only a carrier for each core, the platform threads would leave them next to nothing.
    System.setProperty("jdk.virtualThreadScheduler.parallelism", "" + PLATFORM_THREADS / 2);
    // The expected results must come from scalar forms, and the switch must come under load.
    System.setProperty("isolane.kernels.delay", "20000");
    new Load().run(Long.parseLong(args[0]));
  }

  private void run(long seconds) throws Exception {
    ExecutorService platform = Executors.newCachedThreadPool();
    Optional<ExecutorService> virtual = virtualThreads();
    long[] heap = new long[SAMPLES];
    try {
      start(platform, PLATFORM_THREADS, onPlatform);
      virtual.ifPresent(threads -> start(threads, VIRTUAL_THREADS, onVirtual));
      System.out.println(
          "| second | jobs on platform threads | on virtual ones"
              + " | vector kernels | live heap, MB |");
      System.out.println("|" + " ---: |".repeat(5));
      for (int i = 0; i < SAMPLES && !stopped; i++) {
        // Among a hundred busy threads, the JIT would need more than the whole run for the kernels.
        eased = i == 1 || i == 2;
        Thread.sleep(1000 * seconds / SAMPLES);
        heap[i] = liveHeap();
        System.out.printf(
            Locale.ROOT,
            "| %d | %s | %s | %d | %.1f |%n",
            (i + 1) * seconds / SAMPLES,
            onPlatform,
            onVirtual,
            vectorKernels(),
            heap[i] / 1e6);
      }
    } finally {
      stopped = true;
      platform.shutdown();
      virtual.ifPresent(ExecutorService::shutdown);
    }
    check(platform.awaitTermination(5, TimeUnit.MINUTES), "the platform threads end");
    check(
        virtual.isEmpty() || virtual.get().awaitTermination(5, TimeUnit.MINUTES),
        "the virtual threads end");
    if (failure.get() != null) {
      throw new AssertionError("A job failed", failure.get());
    }
    System.out.println("\n" + Kernels.report());
    if (seconds >= JUDGED_SECONDS) {
      check(vectorKernels() > 0, "the kernels have switched, which needs 256-bit vectors");
      // A collection may keep some garbage, so each stretch is judged by its least.
      long earlier = Arrays.stream(heap, 4, 7).min().orElseThrow();
      long later = Arrays.stream(heap, 7, SAMPLES).min().orElseThrow();
      check(later - earlier < FLAT_BYTES, "the heap is flat");
    }
    System.out.println("No wrong result.");
  }

  private void start(Executor threads, int count, LongAdder done) {
    for (int i = 0; i < count; i++) {
      SplittableRandom random = new SplittableRandom(i);
      threads.execute(() -> work(random, count, done));
    }
  }

  @SuppressWarnings(
      "ThreadPriorityCheck") // Without a yield, a few virtual threads would do it all.
  private void work(SplittableRandom random, int peers, LongAdder done) {
    while (!stopped) {
      Job job = mix.get(random.nextInt(mix.size()));
      running.incrementAndGet();
      try {
        if (!paused && (!eased || random.nextInt(peers) < EASED_JOBS)) {
          check(Arrays.equals(expected.get(job), job.work().call()), job.name() + " is right");
          done.increment();
        }
      } catch (Exception | Error e) {
        failure.compareAndSet(null, e);
        stopped = true;
      } finally {
        running.decrementAndGet();
      }
      if (paused || eased) {
        LockSupport.parkNanos(1_000_000_000);
      } else {
        Thread.yield();
      }
    }
  }

  private long liveHeap() throws InterruptedException {
    paused = true;
    try {
      while (running.get() > 0) {
        Thread.sleep(1);
      }
      System.gc();
      return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    } finally {
      paused = false;
    }
  }

  static long vectorKernels() {
    return Kernels.status().values().stream().filter(KernelStatus::isVector).count();
  }

  private static Optional<ExecutorService> virtualThreads() throws ReflectiveOperationException {
    if (Runtime.version().feature() < 21) {
      System.out.println("This JDK has no virtual threads.\n");
      return Optional.empty();
    }
    return Optional.of(
        (ExecutorService)
            Executors.class.getMethod("newVirtualThreadPerTaskExecutor").invoke(null));
  }
}
