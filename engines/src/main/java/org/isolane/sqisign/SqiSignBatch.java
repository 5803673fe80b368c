package org.isolane.sqisign;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicInteger;
import org.isolane.sqisign.internal.BatchVerification;
import org.isolane.sqisign.internal.BatchVerification.Entry;

/**
 * Verifies many signatures, under any mix of keys and sets, with one in each lane of a vector. Each
 * verdict is that of {@link SqiSignPublicKey#verify}. A batch is filled by one thread.
 */
public final class SqiSignBatch {
  private final Map<SqiSignParameters, List<Entry>> bySet = new EnumMap<>(SqiSignParameters.class);
  private int size;

  /** Starts with no signatures. */
  public SqiSignBatch() {}

  /**
   * Adds a signature. Its verdict will have the index that {@link #size} gave before.
   *
   * @param key the signer's key
   * @param message the bytes that were signed; they are copied
   * @param signature any bytes; they are copied
   * @return this
   */
  public SqiSignBatch add(SqiSignPublicKey key, byte[] message, byte[] signature) {
    Entry entry = new Entry(size, key.curve, message.clone(), signature.clone());
    bySet.computeIfAbsent(key.parameters(), set -> new ArrayList<>()).add(entry);
    size++;
    return this;
  }

  /** {@return how many signatures have been added} */
  public int size() {
    return size;
  }

  /**
   * Verifies on the calling thread.
   *
   * @return whether each signature is valid, in the order in which they were added
   */
  public boolean[] verify() {
    boolean[] verdicts = new boolean[size];
    for (List<Entry> group : groups()) {
      BatchVerification.verify(group, verdicts);
    }
    return verdicts;
  }

  /**
   * Verifies the signatures added so far, as one task for every eight of a set. Once the result is
   * cancelled or has failed, the tasks that have not begun do nothing.
   *
   * @param executor where the tasks run
   * @return the verdicts of {@link #verify()}. It fails with {@link RejectedExecutionException} if
   *     the executor refuses a task, and never completes if the executor drops one silently
   */
  public CompletableFuture<boolean[]> verify(Executor executor) {
    Objects.requireNonNull(executor, "executor");
    boolean[] verdicts = new boolean[size];
    List<List<Entry>> groups = groups();
    if (groups.isEmpty()) {
      return CompletableFuture.completedFuture(verdicts);
    }
    CompletableFuture<boolean[]> result = new CompletableFuture<>();
    AtomicInteger left = new AtomicInteger(groups.size());
    try {
      for (List<Entry> group : groups) {
        executor.execute(() -> run(group, verdicts, left, result));
      }
    } catch (RejectedExecutionException e) {
      result.completeExceptionally(e);
    }
    return result;
  }

  /** Counting down publishes a task's verdicts to the one that ends last. */
  private static void run(
      List<Entry> group,
      boolean[] verdicts,
      AtomicInteger left,
      CompletableFuture<boolean[]> result) {
    try {
      if (!result.isDone()) {
        BatchVerification.verify(group, verdicts);
        if (left.decrementAndGet() == 0) {
          result.complete(verdicts);
        }
      }
    } catch (RuntimeException | Error e) {
      result.completeExceptionally(
          e); // Such as a full heap, which must not leave a caller waiting.
    }
  }

  /** The slowest set goes first, so that threads end together. */
  private List<List<Entry>> groups() {
    List<List<Entry>> groups = new ArrayList<>();
    for (List<Entry> entries : bySet.values()) {
      List<List<Entry>> own = new ArrayList<>();
      for (int from = 0; from < entries.size(); from += BatchVerification.GROUP) {
        int to = Math.min(entries.size(), from + BatchVerification.GROUP);
        own.add(List.copyOf(entries.subList(from, to)));
      }
      groups.addAll(0, own);
    }
    return groups;
  }
}
