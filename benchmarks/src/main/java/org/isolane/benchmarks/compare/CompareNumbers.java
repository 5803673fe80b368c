package org.isolane.benchmarks.compare;

import java.security.GeneralSecurityException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import org.isolane.benchmarks.jmh.AddKernelWork;
import org.isolane.benchmarks.jmh.IntegerWork;
import org.isolane.benchmarks.jmh.LeaWork;
import org.isolane.benchmarks.jmh.LshBatchWork;
import org.isolane.benchmarks.jmh.PublicKeyWork;
import org.isolane.benchmarks.jmh.SqiSignWork;
import org.isolane.benchmarks.jmh.TurnsBenchmark;
import org.isolane.benchmarks.jmh.WrapWork;
import org.isolane.benchmarks.launch.JvmMode;
import org.isolane.benchmarks.launch.Machine;
import org.isolane.benchmarks.launch.Modes;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Runs {@link TurnsBenchmark}, and prints a table of ratios in Markdown. */
@Command(
    name = "numbers",
    description = "Times RSA, DSA, DH, big integers and more, in turns with their peers.")
public final class CompareNumbers implements Callable<Integer> {
  private static final int WARM_ROUNDS = 4;
  private static final int ROUNDS = 21;
  private static final int TURN_MILLIS = 40;

  /** Times are in microseconds. */
  record Result(double time, List<Peer> peers) {}

  record Peer(String name, double ratio) {}

  @Option(
      names = "--operations",
      split = ",",
      description = {
        "Each is a name and its sizes, with colons. Three words stand for lists:",
        "batches for LSH's, modes for LEA's, and wraps for SIV, key wrap and HKDF."
      })
  private List<String> operations =
      List.of(
          String.join(",", PublicKeyWork.DEFAULTS, IntegerWork.DEFAULTS, AddKernelWork.DEFAULTS)
              .split(",", -1));

  @Option(names = "--seeds", description = "Runs of an operation that is a search.")
  private int seeds = 100;

  @Mixin private final Modes modes = new Modes();

  @Override
  public Integer call() throws Exception {
    System.out.println(Machine.describe(Machine.clockRate()));
    Table table = new Table();
    for (String operation : expanded(operations)) {
      List<String> parts = List.of(operation.split(":", -1));
      for (String size : parts.subList(1, parts.size())) {
        table.text("operation", parts.get(0)).count("size", Integer.parseInt(size));
        for (JvmMode mode : modes) {
          Result result = measure(parts.get(0), Integer.parseInt(size), mode, seeds);
          table.number(mode + ", us", result.time);
          result.peers.forEach(peer -> table.ratio("against " + peer.name, peer.ratio));
        }
        table.endRow();
      }
    }
    return 0;
  }

  /** Three words stand for whole lists. */
  private static List<String> expanded(List<String> operations) {
    Map<String, List<String>> lists =
        Map.of("batches", LshBatchWork.ALL, "modes", LeaWork.ALL, "wraps", WrapWork.ALL);
    return operations.stream().flatMap(o -> lists.getOrDefault(o, List.of(o)).stream()).toList();
  }

  static Result measure(String operation, int size, JvmMode mode, int seeds)
      throws GeneralSecurityException, RunnerException {
    List<String> names = List.copyOf(TurnsBenchmark.contenders(operation, size).keySet());
    // A search's time depends on its luck, so each turn is one seed, and the figure is the mean.
    boolean search =
        operation.equals(PublicKeyWork.KEY_GENERATION) || SqiSignWork.isSearch(operation);
    ChainedOptionsBuilder jmh =
        search
            ? Rounds.shots(TurnsBenchmark.class, "turn", mode)
            : Rounds.times(TurnsBenchmark.class, "turn", mode, 300, TURN_MILLIS);
    jmh.param("operation", operation)
        .param("size", Integer.toString(size))
        .timeUnit(TimeUnit.MICROSECONDS);
    Rounds run = new Rounds(jmh, names.size(), WARM_ROUNDS, search ? seeds : ROUNDS);
    List<Peer> peers = new ArrayList<>();
    for (int i = 1; i < names.size(); i++) {
      double ratio = search ? run.mean(i) / run.mean(0) : run.ratio(0, i);
      peers.add(new Peer(names.get(i), ratio));
    }
    return new Result(search ? run.mean(0) : run.scores(0).median(), peers);
  }
}
