package org.isolane.benchmarks.compare;

import java.io.IOException;
import java.util.Base64;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.DoubleStream;
import org.isolane.benchmarks.jmh.PublicKeyWork;
import org.isolane.benchmarks.launch.JvmMode;
import org.isolane.benchmarks.launch.Machine;
import org.isolane.benchmarks.launch.Modes;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Starts {@link FirstSecond} with and without Isolane in turns. JMH would warm the JVM up. */
@Command(name = "cold", description = "Counts a new JVM's signatures, with and without Isolane.")
public final class CompareCold implements Callable<Integer> {
  @Option(names = "--keys", split = ",", description = "RSA or DSA, and the bits.")
  private List<String> keys = List.of("RSA:2048", "RSA:4096", "DSA:2048");

  @Option(names = "--seconds", split = ",", description = "How long a JVM signs.")
  private List<Integer> durations = List.of(1);

  @Option(names = "--pairs", description = "Starts with Isolane, and as many without.")
  private int pairs = 11;

  @Mixin private final Modes modes = new Modes();

  @Override
  public Integer call() throws Exception {
    System.out.println(Machine.describe(Machine.clockRate()));
    Table table = new Table();
    for (String key : keys) {
      String[] parts = key.split(":", 2);
      byte[] encoded =
          PublicKeyWork.seededPair(parts[0], Integer.parseInt(parts[1])).getPrivate().getEncoded();
      for (int seconds : durations) {
        List<String> task =
            List.of("" + seconds, parts[0], Base64.getEncoder().encodeToString(encoded));
        table.text("key", key.replace(':', '-')).count("seconds", seconds);
        for (JvmMode mode : modes) {
          measure(mode, task, table);
        }
        table.endRow();
      }
    }
    return 0;
  }

  private void measure(JvmMode mode, List<String> task, Table table)
      throws IOException, InterruptedException {
    DoubleStream.Builder withIsolane = DoubleStream.builder();
    DoubleStream.Builder without = DoubleStream.builder();
    for (int i = 0; i < pairs; i++) {
      withIsolane.add(signatures(mode, "Isolane", task));
      without.add(signatures(mode, "JDK", task));
    }
    Series ours = new Series(withIsolane.build());
    Series theirs = new Series(without.build());
    table.count(mode + ", signatures", ours.median());
    table.ratio("against JDK", ours.over(theirs).median());
  }

  private static int signatures(JvmMode mode, String provider, List<String> task)
      throws IOException, InterruptedException {
    List<String> command = Machine.java(mode, FirstSecond.class);
    command.add(provider);
    command.addAll(task);
    String output = Machine.output(command);
    return output.lines().filter(line -> line.matches("\\d+")).mapToInt(Integer::parseInt).sum();
  }
}
