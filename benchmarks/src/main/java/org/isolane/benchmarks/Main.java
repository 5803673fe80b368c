package org.isolane.benchmarks;

import java.util.concurrent.Callable;
import org.isolane.benchmarks.compare.Chart;
import org.isolane.benchmarks.compare.Compare;
import org.isolane.benchmarks.compare.CompareCold;
import org.isolane.benchmarks.compare.CompareCoral;
import org.isolane.benchmarks.compare.CompareFiles;
import org.isolane.benchmarks.compare.CompareFlood;
import org.isolane.benchmarks.compare.CompareLoad;
import org.isolane.benchmarks.compare.CompareNumbers;
import org.isolane.benchmarks.compare.CompareSqiSign;
import org.isolane.benchmarks.compare.CompareStart;
import org.isolane.benchmarks.compare.CompareTls;
import org.isolane.benchmarks.compare.Page;
import org.isolane.benchmarks.timing.Timing;
import org.isolane.benchmarks.vectors.VectorWriter;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;

/**
 * What {@code benchmarks/run} starts, in the project's root. With no suite, it is {@link Compare}.
 */
@Command(
    name = "benchmarks/run",
    description = "With no command, times LSH and LEA beside Crypto++.",
    scope = ScopeType.INHERIT,
    showDefaultValues = true,
    subcommands = {
      CompareNumbers.class,
      CompareSqiSign.class,
      CompareCoral.class,
      CompareStart.class,
      CompareCold.class,
      CompareTls.class,
      CompareLoad.class,
      CompareFlood.class,
      CompareFiles.class,
      Timing.class,
      Page.class,
      Chart.class,
      VectorWriter.class
    })
public final class Main implements Callable<Integer> {
  @Mixin private final Compare symmetric = new Compare();

  @Option(
      names = "--help",
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Shows this.")
  boolean help;

  public static void main(String[] args) {
    System.exit(commandLine().execute(args));
  }

  static CommandLine commandLine() {
    return new CommandLine(new Main()).setExecutionStrategy(Main::run);
  }

  /** A suite would ignore the options before its name, and measure something else. */
  private static int run(ParseResult parsed) {
    if (parsed.hasSubcommand() && !parsed.matchedArgs().isEmpty()) {
      throw new ParameterException(
          parsed.commandSpec().commandLine(), "Name the suite before its options");
    }
    return new CommandLine.RunLast().execute(parsed);
  }

  @Override
  public Integer call() throws Exception {
    return symmetric.call();
  }
}
