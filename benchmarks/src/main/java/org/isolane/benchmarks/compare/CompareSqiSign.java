package org.isolane.benchmarks.compare;

import static org.isolane.benchmarks.jmh.SqiSignBenchmark.SIGNATURES;
import static org.isolane.benchmarks.jmh.SqiSignBenchmark.TURNS;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.isolane.benchmarks.jmh.SqiSignBenchmark;
import org.isolane.benchmarks.launch.JvmMode;
import org.isolane.benchmarks.launch.Machine;
import org.isolane.benchmarks.launch.Modes;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Runs {@link SqiSignBenchmark}, and prints a table of cycles in Markdown. */
@Command(
    name = "sqisign",
    description = "Times SQIsign in cycles, beside the published figures for C.")
public final class CompareSqiSign implements Callable<Integer> {
  /** Millions of cycles, from BENCH.md of anchorageoss/sqisign-rs, on a 2.8 GHz Xeon. */
  private static final double[][] PORTABLE = {{50, 143, 18.9}, {171, 507, 53}, {286, 868, 102}};

  private static final double[][] ASSEMBLY = {{35, 104, 11.3}, {114, 342, 28.7}, {240, 754, 79}};
  private static final List<String> OPERATIONS = List.of("key pair", "sign", "verify");

  private static final int BATCH_ROUNDS = 15;

  @Option(names = "--levels", split = ",", description = "NIST's levels.")
  private List<Integer> levels = List.of(1, 3, 5);

  @Option(names = "--seeds", description = "Runs of each operation.")
  private int seeds = 100;

  @Option(names = "--batches", description = "Times batches of signatures instead.")
  private boolean batches;

  @Mixin private final Modes modes = new Modes();

  private final Table table = new Table();

  @Override
  public Integer call() throws Exception {
    double clockRate = Machine.clockRate();
    System.out.println(Machine.describe(clockRate));
    for (int level : levels) {
      if (batches) {
        throughput(level);
      } else {
        latency(level, clockRate);
      }
    }
    return 0;
  }

  /** Means over the seeds. The small set runs longer before it is warm. */
  private void latency(int level, double clockRate) throws RunnerException {
    Map<JvmMode, Rounds> runs = new LinkedHashMap<>();
    for (JvmMode mode : modes) {
      runs.put(mode, run("latency", level, mode, 2 * seeds / level, seeds));
    }
    for (int turn = 0; turn < TURNS; turn++) {
      table.count("level", level).text("operation", OPERATIONS.get(turn));
      for (Map.Entry<JvmMode, Rounds> run : runs.entrySet()) {
        double millis = run.getValue().mean(turn);
        table.number(run.getKey() + ", ms", millis).number("Mcycles", millis * clockRate / 1e9);
      }
      table.number("portable C", PORTABLE[level / 2][turn]);
      table.number("assembly", ASSEMBLY[level / 2][turn]);
      Rounds first = runs.values().iterator().next();
      table.count("allocated, KB", first.allocated(turn).median() / 1000).endRow();
    }
  }

  /** Medians of the ratios between neighbouring turns. */
  private void throughput(int level) throws RunnerException {
    table.count("level", level);
    for (JvmMode mode : modes) {
      int rounds = Math.min(seeds, BATCH_ROUNDS);
      Rounds run = run("throughput", level, mode, 1 + rounds / level, rounds);
      table.number(mode + ", ms for each", run.mean(1) / SIGNATURES);
      table.ratio("against single verification", run.ratio(1, 0));
      table.ratio("two threads against one", run.ratio(2, 1));
    }
    table.endRow();
  }

  private static Rounds run(String method, int level, JvmMode mode, int warmRounds, int rounds)
      throws RunnerException {
    ChainedOptionsBuilder jmh =
        Rounds.shots(SqiSignBenchmark.class, method, mode)
            .param("level", Integer.toString(level))
            .addProfiler(GCProfiler.class);
    return new Rounds(jmh, TURNS, warmRounds, rounds);
  }
}
