package org.isolane.benchmarks.compare;

import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.isolane.benchmarks.jmh.CoralBatchBenchmark;
import org.isolane.benchmarks.jmh.CoralBenchmark;
import org.isolane.benchmarks.launch.JvmMode;
import org.isolane.benchmarks.launch.Machine;
import org.isolane.benchmarks.launch.Modes;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Runs {@link CoralBenchmark}, and prints a table of cycles in Markdown. */
@Command(name = "coral", description = "Times CORAL in cycles, beside the published figures for C.")
public final class CompareCoral implements Callable<Integer> {
  /** Millions of cycles for a secret, from the README of the authors' C, on their hardware. */
  private static final Map<String, Integer> PUBLISHED =
      Map.of("505", 23, "500", 23, "1000", 122, "2000", 797, "4000", 5912);

  @Option(names = "--sets", split = ",", description = "Parameter sets.")
  private List<String> sets = List.of("505", "500", "1000", "2000", "4000");

  @Option(names = "--seeds", description = "Key pairs to make.")
  private int seeds = 100;

  @Option(names = "--batches", description = "Times batches of agreements instead.")
  private boolean batches;

  @Mixin private final Modes modes = new Modes();

  private final Table table = new Table();

  @Override
  public Integer call() throws Exception {
    double clockRate = Machine.clockRate();
    System.out.println(Machine.describe(clockRate));
    for (String set : sets) {
      table.text("set", "CORAL-" + set);
      for (JvmMode mode : modes) {
        if (batches) {
          batch("CORAL-" + set, mode);
        } else {
          single("CORAL-" + set, mode, clockRate);
        }
      }
      if (!batches) {
        table.count("authors' C", PUBLISHED.getOrDefault(set, 0));
      }
      table.endRow();
    }
    return 0;
  }

  /** A secret takes the median. A key pair is a search, so it takes the mean over the seeds. */
  private void single(String set, JvmMode mode, double clockRate) throws RunnerException {
    ChainedOptionsBuilder jmh = Rounds.shots(CoralBenchmark.class, "keyPair", mode);
    table.number(mode + ", key pair, ms", new Rounds(jmh.param("set", set), 1, 0, seeds).mean(0));
    jmh = Rounds.times(CoralBenchmark.class, "secret", mode, 1000, 300);
    double secret = new Rounds(jmh.param("set", set), 1, 2, Math.min(seeds, 15)).scores(0).median();
    table.number("agreement, ms", secret).number("Mcycles", secret * clockRate / 1e9);
  }

  private void batch(String set, JvmMode mode) throws RunnerException {
    ChainedOptionsBuilder jmh = Rounds.shots(CoralBatchBenchmark.class, "throughput", mode);
    Rounds run = new Rounds(jmh.param("set", set), 2, 1, Math.min(seeds, 9));
    table.ratio(mode + ", a batch against single agreements", run.ratio(1, 0));
  }
}
