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
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.atomic.LongAdder;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import org.isolane.evidence.Workload.Job;
import org.isolane.kernels.Kernels;

/**
 * Mixed work on many threads, from a cold start across the switch to vectors. The right results
 * come from the JDK and Bouncy Castle, and where those lack an algorithm, from its scalar form.
 */
public final class Load {
  private static final int PLATFORM_THREADS = 64;
  private static final int VIRTUAL_THREADS = 10_000;
  private static final int SAMPLES = 10;
  private static final long FLAT_BYTES = 4 << 20;

  private final List<Job> mix = new ArrayList<>();
  private final Map<Job, byte[]> expected = new HashMap<>();
  private final LongAdder onPlatform = new LongAdder();
  private final LongAdder onVirtual = new LongAdder();
  private final AtomicReference<Throwable> failure = new AtomicReference<>();

  /** Jobs share it, and a sample of the heap takes it alone. */
  private final ReadWriteLock running = new ReentrantReadWriteLock();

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
    new Load().run(Long.parseLong(args[0]));
  }

  private void run(long seconds) throws Exception {
    ExecutorService platform = Executors.newCachedThreadPool();
    Optional<ExecutorService> virtual = virtualThreads();
    long[] heap = new long[SAMPLES];
    try {
      start(platform, PLATFORM_THREADS, onPlatform);
      virtual.ifPresent(threads -> start(threads, VIRTUAL_THREADS, onVirtual));
      System.out.println("| second | jobs on platform threads | on virtual ones | vector kernels | live heap, MB |");
      System.out.println("|" + " ---: |".repeat(5));
      for (int i = 0; i < SAMPLES && !stopped; i++) {
        Thread.sleep(1000 * seconds / SAMPLES);
        heap[i] = liveHeap();
        System.out.printf(
            Locale.ROOT, "| %d | %s | %s | %d | %.1f |%n", (i + 1) * seconds / SAMPLES, onPlatform, onVirtual, vectorKernels(), heap[i] / 1e6);
      }
    } finally {
      stopped = true;
      platform.shutdown();
      virtual.ifPresent(ExecutorService::shutdown);
    }
    check(platform.awaitTermination(5, TimeUnit.MINUTES), "the platform threads end");
    check(virtual.isEmpty() || virtual.get().awaitTermination(5, TimeUnit.MINUTES), "the virtual threads end");
    if (failure.get() != null) {
      throw new AssertionError("A job failed", failure.get());
    }
    System.out.println("\n" + Kernels.report());
    // Until each thread has run, their stacks are still to come.
    boolean settled = virtual.isEmpty() || onVirtual.sum() > 4 * VIRTUAL_THREADS;
    check(!settled || heap[SAMPLES - 1] - heap[SAMPLES / 2] < FLAT_BYTES, "the heap is flat");
    System.out.println("No wrong result" + (settled ? ", and a flat heap." : "; too short to judge the heap."));
  }

  private void start(Executor threads, int count, LongAdder done) {
    for (int i = 0; i < count; i++) {
      SplittableRandom random = new SplittableRandom(i);
      threads.execute(() -> work(random, done));
    }
  }

  @SuppressWarnings("ThreadPriorityCheck") // Without a yield, two virtual threads would do it all.
  private void work(SplittableRandom random, LongAdder done) {
    while (!stopped) {
      Job job = mix.get(random.nextInt(mix.size()));
      running.readLock().lock();
      try {
        check(Arrays.equals(expected.get(job), job.work().call()), job.name() + " is right");
      } catch (Exception | Error e) {
        failure.compareAndSet(null, e);
        stopped = true;
      } finally {
        running.readLock().unlock();
      }
      done.increment();
      Thread.yield();
    }
  }

  private long liveHeap() {
    running.writeLock().lock();
    try {
      System.gc();
      return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    } finally {
      running.writeLock().unlock();
    }
  }

  static long vectorKernels() {
    return Kernels.report().lines().filter(line -> line.contains(": vector")).count();
  }

  private static Optional<ExecutorService> virtualThreads() throws ReflectiveOperationException {
    if (Runtime.version().feature() < 21) {
      System.out.println("This JDK has no virtual threads.\n");
      return Optional.empty();
    }
    return Optional.of(
        (ExecutorService) Executors.class.getMethod("newVirtualThreadPerTaskExecutor").invoke(null));
  }
}
