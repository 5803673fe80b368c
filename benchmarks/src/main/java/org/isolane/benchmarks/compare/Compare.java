package org.isolane.benchmarks.compare;

import java.util.List;
import java.util.concurrent.Callable;
import org.isolane.benchmarks.jmh.SymmetricBenchmark;
import org.isolane.benchmarks.launch.JvmMode;
import org.isolane.benchmarks.launch.Machine;
import org.isolane.benchmarks.launch.Modes;
import org.isolane.benchmarks.peers.CryptoPp;
import org.isolane.benchmarks.peers.PeerProfiler;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Runs {@link SymmetricBenchmark} beside Crypto++, and prints a table of ratios in Markdown. */
public final class Compare implements Callable<Integer> {
  private static final int ITERATIONS = 15;
  private static final int ITERATION_MILLIS = 80;

  @Option(names = "--operations", split = ",", description = "Digests and ciphers.")
  private List<String> operations =
      List.of("LSH-256-256", "LSH-512-512", "LEA-CTR", "LEA-GCM-encrypt", "LEA-GCM-decrypt");

  @Option(names = "--bytes", split = ",", description = "Lengths of a message.")
  private List<Integer> lengths = List.of(64, 4096, 1 << 20);

  @Option(names = "--allocation", description = "Adds the bytes that an operation allocates.")
  private boolean allocation;

  @Mixin private final Modes modes = new Modes();

  /** Medians: operations per second, their ratio to those of Crypto++, and bytes for each. */
  private record Speed(double rate, double ratio, double allocation) {}

  @Override
  public Integer call() throws Exception {
    CryptoPp cryptoPp = CryptoPp.build();
    String machine = Machine.describe(Machine.clockRate());
    System.out.println(machine + "; Crypto++ " + cryptoPp.version());
    Table table = new Table();
    for (String operation : operations) {
      for (int bytes : lengths) {
        table.text("operation", operation).count("bytes", bytes);
        for (JvmMode mode : modes) {
          Speed speed = jmh(cryptoPp, operation, bytes, mode);
          table.count(mode + ", MB/s", speed.rate() * bytes / 1e6);
          table.ratio("against Crypto++", speed.ratio());
          if (allocation) {
            table.count("allocated bytes", speed.allocation());
          }
        }
        table.endRow();
      }
    }
    return 0;
  }

  /** How many times as fast as Crypto++. */
  static double ratio(CryptoPp cryptoPp, String operation, int bytes, JvmMode mode)
      throws RunnerException {
    return jmh(cryptoPp, operation, bytes, mode).ratio();
  }

  private static Speed jmh(CryptoPp cryptoPp, String operation, int bytes, JvmMode mode)
      throws RunnerException {
    ChainedOptionsBuilder jmh =
        Rounds.rates(SymmetricBenchmark.class, "message", mode)
            .param("operation", operation)
            .param("bytes", Integer.toString(bytes))
            .warmupTime(TimeValue.milliseconds(400))
            .measurementTime(TimeValue.milliseconds(ITERATION_MILLIS))
            .addProfiler(PeerProfiler.class, cryptoPp.driver())
            .addProfiler(GCProfiler.class);
    Rounds run = new Rounds(jmh, 1, 4, ITERATIONS);
    Series ours = run.scores(0);
    Series peer = run.counter(0, PeerProfiler.LABEL);
    return new Speed(ours.median(), ours.over(peer).median(), run.allocated(0).median());
  }
}
