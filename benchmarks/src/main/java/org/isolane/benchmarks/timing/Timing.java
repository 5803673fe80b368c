package org.isolane.benchmarks.timing;

import java.io.File;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import java.util.function.LongSupplier;
import org.isolane.benchmarks.jmh.Work;
import org.isolane.benchmarks.launch.JvmMode;
import org.isolane.benchmarks.launch.Machine;
import org.isolane.benchmarks.launch.Modes;
import org.isolane.kernels.Kernels;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/**
 * Looks for secrets in running times. Each sample gets a fixed secret or a random one, by the toss
 * of a coin. It fails if it finds a leak in Isolane, or misses that of a control.
 */
@Command(name = "timing", description = "Looks for secrets in running times.")
public final class Timing implements Callable<Integer> {
  /** The usual threshold. Chance passes it about once in 100,000 tests. */
  private static final double SIGNIFICANT = 4.5;

  private static final int MAX_SAMPLES = 1 << 22;
  private static final int BATCH = 64;

  @SuppressWarnings("UnusedVariable") // Makes the JIT compute the result.
  private static volatile @Nullable Object sink;

  @Option(names = "--tests", split = ",", description = "Operations, and controls that leak.")
  private List<String> tests = TimingTests.NAMES;

  @Option(names = "--seconds", description = "How long each test samples.")
  private double seconds = 10;

  @Option(
      names = "--former",
      description = "The engines' jar of commit 66d57a4, to run SQIsign's tests on that instead.")
  private @Nullable Path former;

  @Mixin private final Modes modes = new Modes();

  /** Starts a JVM for each mode. */
  @Override
  public Integer call() throws Exception {
    System.out.println(Machine.describe(Machine.clockRate()));
    int status = 0;
    for (JvmMode mode : modes) {
      List<String> command = Machine.java(mode, InMode.class);
      command.addAll(1, Machine.HEAP);
      if (former != null) {
        int path = command.indexOf("-cp") + 1;
        command.set(path, former + File.pathSeparator + command.get(path));
        command.add(1, "-D" + Former.PROPERTY + "=true");
      }
      command.addAll(List.of(mode.name(), "" + seconds));
      command.addAll(tests);
      status |= new ProcessBuilder(command).inheritIO().start().waitFor();
    }
    return status;
  }

  /** The JVM of one mode. */
  public static final class InMode {
    private InMode() {}

    /** Takes the mode, the seconds, and the tests. */
    public static void main(String[] args) throws Exception {
      JvmMode mode = JvmMode.valueOf(args[0]);
      Kernels.warmUp();
      System.out.println(
          "\n| test | mode | samples | median, ns | t"
              + " | difference, ns | would show, ns | verdict |");
      System.out.println("| --- | --- |" + " ---: |".repeat(5) + " --- |");
      boolean passed = true;
      for (String name : List.of(args).subList(2, args.length)) {
        passed &= run(name, mode, Double.parseDouble(args[1]));
      }
      List<String> scalar =
          Kernels.report()
              .lines()
              .filter(line -> line.matches("(LEA|GHASH|modPow|field): scalar.*"))
              .toList();
      if (mode.hasLanes() && !scalar.isEmpty()) {
        System.out.println("\nNot on lanes: " + scalar);
      }
      System.exit(passed ? 0 : 1);
    }
  }

  private static boolean run(String name, JvmMode mode, double seconds)
      throws GeneralSecurityException {
    TimingTest test = TimingTests.named(name);
    // Work that outlasts a time slice is timed without what other programs take from it.
    LongSupplier clock =
        name.matches("SQIsign-(sign|import)")
            ? ManagementFactory.getThreadMXBean()::getCurrentThreadCpuTime
            : System::nanoTime;
    sample(test, Math.max(Math.min(3, seconds), seconds / 20), clock); // For the JIT.
    Samples samples = sample(test, seconds, clock);
    Welch welch = Welch.strongest(samples.nanos, samples.fixed);
    long[] sorted = samples.nanos.clone();
    Arrays.sort(sorted);
    // With slow samples cut as in the middle of that search.
    double error = Welch.of(samples.nanos, samples.fixed, sorted[sorted.length / 2]).error();
    boolean leaks = Math.abs(welch.t()) > SIGNIFICANT;
    boolean control = name.startsWith("control");
    // It runs no code of Isolane, and helps to read a difference in GHASH-zeros.
    boolean informs = name.equals("processor-zeros");
    System.out.printf(
        Locale.ROOT,
        "| %s | %s | %d | %d | %.1f | %.2f | %.2f | %s |%n",
        name,
        mode,
        sorted.length,
        sorted[sorted.length / 2],
        Math.abs(welch.t()),
        welch.difference(),
        SIGNIFICANT * error,
        control ? (leaks ? "caught" : "MISSED") : (leaks ? "DIFFERS" : "none found"));
    return informs || leaks == control;
  }

  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Samples(long[] nanos, boolean[] fixed) {}

  /**
   * Secrets are made a batch ahead and loaded in one way, so that making them leaves no trace in
   * the caches or the branch predictor that could pass for a leak.
   */
  private static Samples sample(TimingTest test, double seconds, LongSupplier clock)
      throws GeneralSecurityException {
    SplittableRandom random = new SplittableRandom();
    long[] nanos = new long[MAX_SAMPLES];
    boolean[] fixed = new boolean[MAX_SAMPLES];
    int size = test.fixed().length;
    byte[] batch = new byte[BATCH * size];
    byte[] secret = new byte[size];
    int count = 0;
    long end = System.nanoTime() + (long) (seconds * 1e9);
    while (count < MAX_SAMPLES && System.nanoTime() - end < 0) {
      for (int i = 0; i < BATCH; i++) {
        fixed[count + i] = random.nextBoolean();
        byte[] drawn = test.random().draw(random);
        int mask = fixed[count + i] ? -1 : 0;
        for (int j = 0; j < size; j++) {
          batch[i * size + j] = (byte) ((test.fixed()[j] & mask) | (drawn[j] & ~mask));
        }
      }
      for (int i = 0; i < BATCH; i++, count++) {
        System.arraycopy(batch, i * size, secret, 0, size);
        Work work = test.setUp().prepare(secret);
        long start = clock.getAsLong();
        sink = work.run();
        nanos[count] = clock.getAsLong() - start;
      }
    }
    return new Samples(Arrays.copyOf(nanos, count), Arrays.copyOf(fixed, count));
  }
}
