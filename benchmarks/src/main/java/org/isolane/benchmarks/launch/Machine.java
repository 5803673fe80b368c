package org.isolane.benchmarks.launch;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** What a figure must name. */
public final class Machine {
  public static final String LOG = "benchmarks/target/last-jmh.log";

  /** In a virtual machine, the first touch of a page can cost more than the operation. */
  public static final List<String> HEAP = List.of("-Xms1g", "-Xmx1g", "-XX:+AlwaysPreTouch");

  private static final int CHAIN = 1_000_000;
  private static volatile long sink = 1;

  private Machine() {}

  public static String describe(double clockRate) throws IOException {
    return hardware(clockRate) + "; JDK " + Runtime.version();
  }

  public static String hardware(double clockRate) throws IOException {
    return String.format(Locale.ROOT, "%s, %.2f GHz measured", processor(), clockRate / 1e9);
  }

  /** A program of the JDK that runs this one. */
  public static String tool(String name) {
    return Path.of(System.getProperty("java.home"), "bin", name).toString();
  }

  /** The command for a program of this jar. */
  public static List<String> java(JvmMode mode, Class<?> program) {
    List<String> command = new ArrayList<>(List.of(tool("java")));
    command.addAll(mode.flags());
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), program.getName()));
    return command;
  }

  /** Runs a program to its end, and returns all that it printed. */
  public static String output(List<String> command) throws IOException, InterruptedException {
    Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    if (process.waitFor() != 0) {
      throw new IOException(output);
    }
    return output;
  }

  private static String processor() throws IOException {
    Path cpuinfo = Path.of("/proc/cpuinfo");
    if (!Files.exists(cpuinfo)) {
      return System.getProperty("os.arch");
    }
    String model = field(cpuinfo, "model name") + ", family " + field(cpuinfo, "cpu family");
    String flags = field(cpuinfo, "flags");
    return model
        + (flags.contains("avx512f") ? ", AVX-512" : flags.contains("avx2") ? ", AVX2" : "");
  }

  private static String field(Path cpuinfo, String name) throws IOException {
    try (Stream<String> lines = Files.lines(cpuinfo)) {
      return lines
          .filter(line -> line.startsWith(name))
          .map(line -> line.substring(line.indexOf(':') + 1).strip())
          .findFirst()
          .orElse("unknown");
    }
  }

  /** Cycles per second, from a chain of one-cycle operations that each wait for the last. */
  public static double clockRate() {
    long best = Long.MAX_VALUE;
    for (int run = 0; run < 500; run++) {
      long start = System.nanoTime();
      sink = chain(sink);
      best = Math.min(best, System.nanoTime() - start);
    }
    return 2e9 * CHAIN / best;
  }

  private static long chain(long seed) {
    long x = seed;
    for (int i = 0; i < CHAIN; i++) {
      x = Long.rotateLeft(x, 7) ^ seed;
    }
    return x;
  }
}
