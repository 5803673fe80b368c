package org.isolane.benchmarks;

import static org.isolane.benchmarks.SqiSignBenchmark.SIGNATURES;
import static org.isolane.benchmarks.SqiSignBenchmark.TURNS;

import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;

/** Runs {@link SqiSignBenchmark}, and prints a table of cycles in Markdown. */
public final class CompareSqiSign {
  /** Millions of cycles, from BENCH.md of anchorageoss/sqisign-rs, on a 2.8 GHz Xeon. */
  private static final List<String> PUBLISHED =
      List.of(
          "50 / 143 / 18.9 | 35 / 104 / 11.3",
          "171 / 507 / 53 | 114 / 342 / 28.7",
          "286 / 868 / 102 | 240 / 754 / 79");

  private static final int BATCH_ROUNDS = 15;

  private final List<IterationResult> turns;

  private CompareSqiSign(String method, int level, String mode, int warmRounds, int rounds)
      throws RunnerException {
    Runner runner =
        new Runner(
            new OptionsBuilder()
                .include(SqiSignBenchmark.class.getName() + "." + method)
                .param("level", Integer.toString(level))
                .jvmArgs(Options.jvmFlags(mode).toArray(String[]::new))
                .jvmArgsAppend(CompareNumbers.HEAP)
                .addProfiler(GCProfiler.class)
                .mode(Mode.SingleShotTime)
                .timeUnit(TimeUnit.MILLISECONDS)
                .warmupIterations(warmRounds * TURNS)
                .measurementIterations(rounds * TURNS)
                .shouldFailOnError(true)
                .output(Compare.LOG)
                .build());
    turns = List.copyOf(runner.runSingle().getAggregatedResult().getIterationResults());
  }

  /** Takes options with their values. */
  public static void main(String[] args) throws Exception {
    Options options =
        new Options().with("--levels", "1,3,5").with("--seeds", "100").parse(List.of(args));
    int seeds = Integer.parseInt(options.list("--seeds").get(0));
    System.out.println(Machine.describe(Machine.clockRate()) + "\n");
    System.out.println(
        "| level | mode | generate / sign / verify, ms | Mcycles | portable C | assembly"
            + " | verify, KB | batch, ms each | against single | two threads |");
    System.out.println("| --- | --- |" + " ---: |".repeat(8));
    for (String level : options.list("--levels")) {
      for (String mode : options.list("--modes")) {
        int number = Integer.parseInt(level);
        System.out.printf(
            "| %s | %s | %s | %s |%n",
            level, mode, latency(number, mode, seeds), throughput(number, mode, seeds));
      }
    }
  }

  /** Means over the seeds. The small set runs longer before it is warm. */
  private static String latency(int level, String mode, int seeds) throws RunnerException {
    CompareSqiSign run = new CompareSqiSign("latency", level, mode, 2 * seeds / level, seeds);
    double cycles = Machine.clockRate() / 1e9;
    double[] means =
        IntStream.range(0, TURNS).mapToDouble(turn -> run.mean(i -> run.time(i, turn))).toArray();
    return String.format(
        Locale.ROOT,
        "%.1f / %.1f / %.2f | %.0f / %.0f / %.1f | %s | %.0f",
        means[0],
        means[1],
        means[2],
        means[0] * cycles,
        means[1] * cycles,
        means[2] * cycles,
        PUBLISHED.get(level / 2),
        run.median(i -> run.allocated(i, 2)) / 1000);
  }

  /** Medians of the ratios between neighbouring turns. Without lanes, a batch is a loop. */
  private static String throughput(int level, String mode, int seeds) throws RunnerException {
    if (mode.equals("no-module") || mode.equals("scalar")) {
      return " |  | ";
    }
    int rounds = Math.min(seeds, BATCH_ROUNDS);
    CompareSqiSign run = new CompareSqiSign("throughput", level, mode, 2 * rounds / level, rounds);
    return String.format(
        Locale.ROOT,
        "%.2f | %.2f | %.2f",
        run.median(i -> run.time(i, 1)) / SIGNATURES,
        run.median(i -> run.time(i, 0) / run.time(i, 1)),
        run.median(i -> run.time(i, 1) / run.time(i, 2)));
  }

  private double time(int round, int turn) {
    return turns.get(round * TURNS + turn).getPrimaryResult().getScore();
  }

  private double allocated(int round, int turn) {
    Result<?> bytes =
        turns.get(round * TURNS + turn).getSecondaryResults().get("gc.alloc.rate.norm");
    return bytes == null ? Double.NaN : bytes.getScore();
  }

  private double mean(IntToDoubleFunction ofRound) {
    return IntStream.range(0, turns.size() / TURNS).mapToDouble(ofRound).average().orElseThrow();
  }

  private double median(IntToDoubleFunction ofRound) {
    int rounds = turns.size() / TURNS;
    return IntStream.range(0, rounds).mapToDouble(ofRound).sorted().toArray()[rounds / 2];
  }
}
