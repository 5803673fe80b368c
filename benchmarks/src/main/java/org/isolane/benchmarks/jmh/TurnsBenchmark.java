package org.isolane.benchmarks.jmh;

import java.security.GeneralSecurityException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/**
 * Gives each iteration to the next contender, in one JVM. A shared machine's speed drifts within
 * seconds, so only neighbouring measurements give a fair ratio. {@code CompareNumbers} sorts them.
 */
@State(Scope.Thread)
@Fork(1)
@SuppressWarnings("NullAway.Init") // JMH sets the parameters, then calls setUp.
public class TurnsBenchmark {
  @Param("RSA-sign")
  public String operation;

  @Param("2048")
  public int size;

  private List<Work> contenders;
  private Work work;
  private int turns;

  /** By name. Isolane is first, and the one that its target refers to is second. */
  public static Map<String, Work> contenders(String operation, int size)
      throws GeneralSecurityException {
    if (SqiSignWork.has(operation)) {
      return SqiSignWork.contenders(operation, size);
    }
    if (LshBatchWork.has(operation)) {
      return LshBatchWork.contenders(operation, size);
    }
    if (LeaWork.has(operation)) {
      return LeaWork.contenders(operation, size);
    }
    if (ValueWork.has(operation)) {
      return ValueWork.contenders(operation, size);
    }
    if (NewCipherWork.has(operation)) {
      return NewCipherWork.contenders(operation, size);
    }
    if (WrapWork.has(operation)) {
      return WrapWork.contenders(operation, size);
    }
    if (AddKernelWork.has(operation)) {
      return AddKernelWork.contenders(operation, size);
    }
    return PublicKeyWork.has(operation)
        ? PublicKeyWork.contenders(operation, size)
        : IntegerWork.contenders(operation, size);
  }

  @Setup
  public void setUp() throws GeneralSecurityException, InterruptedException {
    WarmUp.run();
    contenders = new ArrayList<>(contenders(operation, size).values());
    // A few single shots would not warm these up.
    for (int i = 0; SqiSignWork.has(operation) && i < contenders.size(); i++) {
      contenders.get(i).warmUp();
    }
  }

  @Setup(Level.Iteration)
  public void nextTurn() {
    work = contenders.get(turns++ % contenders.size());
  }

  @Benchmark
  public Object turn() throws GeneralSecurityException {
    return work.run();
  }
}
