package org.isolane.benchmarks.compare;

import java.util.List;
import java.util.concurrent.Callable;
import org.isolane.benchmarks.jmh.HandshakeBenchmark;
import org.isolane.benchmarks.launch.JvmMode;
import org.isolane.benchmarks.launch.Machine;
import org.isolane.benchmarks.launch.Modes;
import org.isolane.benchmarks.launch.TlsKeys;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Runs {@link HandshakeBenchmark}, and prints a table in Markdown. */
@Command(name = "tls", description = "Times TLS handshakes in memory.")
public final class CompareTls implements Callable<Integer> {
  private static final int WARM_SECONDS = 15;

  @Option(
      names = "--algorithms",
      split = ",",
      description = "RSA-3072, RSA-3072/X25519MLKEM768, or a set of SQIsign and one of CORAL.")
  private List<String> choices =
      List.of(
          TlsKeys.RSA,
          HandshakeBenchmark.ORDINARY_SERVER,
          "SQIsign-p324-3/CORAL-500",
          "SQIsign-p324-3/CORAL-2000");

  @Option(names = "--rounds", description = "Pairs of turns.")
  private int rounds = 21;

  @Mixin private final Modes modes = new Modes();

  private final Table table = new Table();

  @Override
  public Integer call() throws Exception {
    System.out.println(Machine.describe(Machine.clockRate()));
    for (String algorithms : choices) {
      for (JvmMode mode : modes) {
        measure(algorithms, mode);
      }
    }
    return 0;
  }

  /** With RSA, Isolane and the JDK take turns. Otherwise each turn is Isolane's. */
  private void measure(String algorithms, JvmMode mode) throws RunnerException {
    ChainedOptionsBuilder jmh =
        Rounds.times(HandshakeBenchmark.class, "handshake", mode, 500, 200)
            .param("algorithms", algorithms);
    int warmRounds = Math.min(rounds, WARM_SECONDS);
    boolean paired = algorithms.equals(TlsKeys.RSA);
    Rounds run =
        paired
            ? new Rounds(jmh, 2, warmRounds, rounds)
            : new Rounds(jmh, 1, 2 * warmRounds, 2 * rounds);
    table.text("algorithms", algorithms).text("mode", mode);
    for (String side : List.of("client", "server")) {
      table.number(side + ", ms", mean(run, 0, side + "Nanos") / 1e6);
      table.count(side + ", bytes", mean(run, 0, side + "Bytes"));
    }
    if (paired) {
      table.ratio("server against JDK", serverNanos(run, 1).over(serverNanos(run, 0)).median());
    }
    table.endRow();
  }

  /** Over the handshakes of all rounds. */
  private static double mean(Rounds run, int turn, String counter) {
    return run.counter(turn, counter).statistics().getSum()
        / run.counter(turn, "handshakes").statistics().getSum();
  }

  private static Series serverNanos(Rounds run, int turn) {
    return run.counter(turn, "serverNanos").over(run.counter(turn, "handshakes"));
  }
}
