package org.isolane.lsh.internal;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;

/**
 * Runs of a batch that threads take as they become free. The caller takes them too, so a busy
 * executor, or one that drops a task, holds nothing up.
 */
public final class SharedRuns {
  private final int runs;
  private final IntConsumer work;
  private final AtomicInteger next = new AtomicInteger();
  private final AtomicInteger left;
  private final CompletableFuture<Boolean> done = new CompletableFuture<>();

  private SharedRuns(int runs, IntConsumer work) {
    this.runs = runs;
    this.work = work;
    left = new AtomicInteger(runs);
  }

  /** After a failure or an interrupt, no further run begins. */
  public static void run(int runs, IntConsumer work, Executor executor)
      throws InterruptedException {
    SharedRuns shared = new SharedRuns(runs, work);
    try {
      shared.share(executor);
    } catch (ExecutionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException cause ? cause : new CompletionException(e);
    } finally {
      shared.next.set(runs);
    }
  }

  private void share(Executor executor) throws InterruptedException, ExecutionException {
    int helpers = Math.min(runs, Runtime.getRuntime().availableProcessors()) - 1;
    Thread caller = Thread.currentThread();
    for (int i = 0; i < helpers; i++) {
      executor.execute(() -> takeAll(caller));
    }
    takeAll(caller);
    if (Thread.interrupted()) {
      throw new InterruptedException("Interrupted while hashing a batch");
    }
    if (runs > 0) {
      done.get();
    }
  }

  private void takeAll(Thread caller) {
    try {
      while (!done.isDone() && !caller.isInterrupted()) {
        int run = next.getAndIncrement();
        if (run >= runs) {
          return;
        }
        work.accept(run);
        if (left.decrementAndGet() == 0) {
          done.complete(true);
        }
      }
    } catch (RuntimeException | Error e) {
      done.completeExceptionally(e);
    }
  }
}
