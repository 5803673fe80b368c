package org.isolane.benchmarks.compare;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;
import org.isolane.benchmarks.launch.JvmMode;
import org.isolane.benchmarks.launch.Machine;
import org.isolane.benchmarks.launch.Modes;
import org.openjdk.jmh.util.ListStatistics;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/**
 * What a program gets that only adds the provider. Every figure is from a {@link NewJvm}, since JMH
 * would warm it up, and is the median of several starts.
 */
@Command(
    name = "start",
    description = "Counts what new JVMs do in their first seconds, with no call of warmUp.")
public final class CompareStart implements Callable<Integer> {
  private static final int CORES = Runtime.getRuntime().availableProcessors();

  /** From so many callers for each core on, the JIT starves, and the measure is the scalar form. */
  private static final int SATURATED = 8;

  @Option(names = "--tables", split = ",", description = "What to measure.")
  private List<String> tables = List.of("shares", "switch", "warmUp", "launcher");

  @Option(
      names = "--mebibytes",
      split = ",",
      description = "Sizes of the file that the launcher hashes.")
  private List<Integer> sizes = List.of(0, 4, 16, 64, 128, 256, 512, 2048);

  @Option(names = "--jobs", split = ",", description = "What a JVM does.")
  private List<String> jobs = List.of("LSH-256", "LEA-GCM", "RSA-2048", "SQIsign-I");

  @Option(
      names = "--callers",
      split = ",",
      description = "Threads: a count, one for each core as in 2x, or one-core.")
  private List<String> crowds = List.of("1", "2x", "8x", "one-core");

  @Option(names = "--seconds", description = "How long a JVM works.")
  private int seconds = 10;

  @Option(names = "--starts", description = "JVMs for each figure.")
  private int starts = 5;

  @Mixin private final Modes modes = new Modes(JvmMode.AUTO);

  /** Unless the core is -1, Linux's taskset holds the whole JVM to it. */
  private record Callers(int threads, int core) {
    Callers(int threads) {
      this(threads, -1);
    }

    /** Takes a count, a count for each core as in "2x", or "one-core". */
    static Callers parse(String text) {
      return text.equals("one-core")
          ? new Callers(1, 0)
          : new Callers(Integer.parseInt(text.replace("x", "")) * (text.endsWith("x") ? CORES : 1));
    }

    boolean oneCore() {
      return core >= 0;
    }

    Callers onCore(int index) {
      return oneCore() ? new Callers(threads, index % CORES) : this;
    }

    boolean starveTheJit() {
      return oneCore() || threads >= SATURATED * CORES;
    }
  }

  @Override
  public Integer call() throws Exception {
    System.out.println(Machine.describe(Machine.clockRate()));
    for (JvmMode mode : modes) {
      for (String table : tables) {
        System.out.printf("%n%s, %s:%n%n", table, mode);
        switch (table) {
          case "shares" -> shares(mode);
          case "switch" -> switches(mode);
          case "warmUp" -> warmUps(mode);
          case "launcher" -> launcher(mode);
          default -> throw new IllegalArgumentException("Unknown table " + table);
        }
      }
    }
    return 0;
  }

  /** The work of the first seconds, against a warm JVM's or a new one's that stays scalar. */
  private void shares(JvmMode mode) throws Exception {
    Table table = new Table();
    for (String text : crowds) {
      for (String label : jobs) {
        Task task = new Task(label);
        Callers callers = Callers.parse(text);
        boolean starved = callers.starveTheJit();
        boolean awaited = starved && mode.hasLanes();
        List<double[]> cold = new ArrayList<>();
        List<double[]> other = new ArrayList<>();
        for (int i = 0; i < starts; i++) {
          // JVMs of one core run side by side, so that both meet the same noise.
          Callers beside = callers.onCore(i + 1);
          FutureTask<double[]> scalar =
              new FutureTask<>(() -> task.run(mode, "cold", beside, "-Disolane.kernels=scalar"));
          if (callers.oneCore() && CORES > 1) {
            new Thread(scalar).start();
          }
          cold.add(task.run(mode, awaited ? "cold-until-vector" : "cold", callers.onCore(i)));
          if (starved) {
            scalar.run(); // It does nothing if it has started.
            other.add(scalar.get());
          } else if (i == starts / 2) {
            other.add(task.run(mode, "warm", callers));
          }
        }
        double whole = median(other, 0);
        table.text("job", label).text("callers", text).number("in a second", median(cold, 0));
        table.ratio(starved ? "against scalar" : "against warm", median(cold, 0) / whole);
        if (starts > 1) {
          table.ratio("the worst start", column(cold, 0).getMin() / whole);
        }
        if (awaited) {
          table.count("on vectors by second", median(cold, 1));
        }
        table.endRow();
      }
    }
  }

  private void switches(JvmMode mode) throws Exception {
    System.out.println("| job | first operation on vectors | after seconds |");
    System.out.println("| --- | ---: | ---: |");
    for (String label : jobs) {
      List<double[]> runs = new Task(label).runs(mode, "switch", new Callers(1));
      row("| %s | %.0f | %.2f |", label, median(runs, 0), median(runs, 1));
    }
  }

  /** A busy machine has callers that hash. */
  private void warmUps(JvmMode mode) throws Exception {
    System.out.println("| busy callers | seconds | vector kernels, least | most |");
    System.out.println("| ---: | ---: | ---: | ---: |");
    for (int busy : new int[] {0, SATURATED * CORES}) {
      List<double[]> runs = new Task("LSH-256").runs(mode, "warmUp", new Callers(busy));
      ListStatistics kernels = column(runs, 1);
      row("| %d | %.1f | %.0f | %.0f |", busy, median(runs, 0), kernels.getMin(), kernels.getMax());
    }
  }

  /** The whole run of "./isolane hash" on a sparse file, in turns with one that stays scalar. */
  private void launcher(JvmMode mode) throws Exception {
    System.out.println("| MiB | ms | scalar, ms | ratio |");
    System.out.println("| ---: | ---: | ---: | ---: |");
    String flags = mode == JvmMode.AVX2 ? "-XX:UseAVX=2" : "";
    Path file = Files.createTempFile("isolane", ".bin");
    try (RandomAccessFile sparse = new RandomAccessFile(file.toFile(), "rw")) {
      for (long mebibytes : sizes) {
        sparse.setLength(Math.max(1000, mebibytes << 20));
        millisToHash(file, flags); // It may build the jar, and fills the page cache.
        List<double[]> runs = new ArrayList<>();
        while (runs.size() < 3 * starts) {
          double millis = millisToHash(file, flags);
          double scalar = millisToHash(file, flags + " -Disolane.kernels=scalar");
          runs.add(new double[] {millis, scalar, millis / scalar});
        }
        row(
            "| %s | %.0f | %.0f | %.2f |",
            mebibytes, median(runs, 0), median(runs, 1), median(runs, 2));
      }
    } finally {
      Files.delete(file);
    }
  }

  private static double millisToHash(Path file, String flags)
      throws IOException, InterruptedException {
    String home = "JAVA_HOME=" + System.getProperty("java.home");
    long start = System.nanoTime();
    Machine.output(List.of("env", home, "JAVA_OPTS=" + flags, "./isolane", "hash", "" + file));
    return (System.nanoTime() - start) / 1e6;
  }

  private static void row(String format, Object... cells) {
    System.out.println(String.format(Locale.ROOT, format, cells));
  }

  private static double median(List<double[]> runs, int index) {
    return column(runs, index).getPercentile(50);
  }

  private static ListStatistics column(List<double[]> runs, int index) {
    return new ListStatistics(runs.stream().mapToDouble(run -> run[index]).toArray());
  }

  /** A job with its keys. */
  private final class Task {
    private final String label;
    private final List<String> keys;

    Task(String label) throws GeneralSecurityException {
      this.label = label;
      keys = StartJob.named(label).newKeys();
    }

    List<double[]> runs(JvmMode mode, String measure, Callers callers)
        throws IOException, InterruptedException {
      List<double[]> runs = new ArrayList<>();
      while (runs.size() < starts) {
        runs.add(run(mode, measure, callers));
      }
      return runs;
    }

    double[] run(JvmMode mode, String measure, Callers callers, String... flags)
        throws IOException, InterruptedException {
      List<String> command = Machine.java(mode, NewJvm.class);
      command.addAll(1, List.of(flags));
      command.addAll(
          0, callers.oneCore() ? List.of("taskset", "-c", "" + callers.core()) : List.of());
      command.addAll(List.of(measure, label, "" + callers.threads(), "" + seconds));
      command.addAll(keys);
      String output = Machine.output(command);
      String figures = output.substring(output.lastIndexOf('[') + 1, output.lastIndexOf(']'));
      return Arrays.stream(figures.split(", ", -1)).mapToDouble(Double::parseDouble).toArray();
    }
  }
}
