package org.isolane.benchmarks.compare;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongSupplier;
import javax.net.ssl.SSLContext;
import org.isolane.benchmarks.launch.JvmMode;
import org.isolane.benchmarks.launch.Machine;
import org.isolane.benchmarks.launch.Modes;
import org.isolane.benchmarks.launch.TlsKeys;
import org.isolane.provider.IsolaneProvider;
import org.openjdk.jmh.util.ListStatistics;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/**
 * Starts {@link LoadServer} with and without Isolane in turns, and times every connection from the
 * first on. JMH would warm the server up.
 */
@Command(name = "load", description = "Times the connections to a new TLS server (Linux only).")
public final class CompareLoad implements Callable<Integer> {
  private static final long SECOND = 1_000_000_000;

  @Option(
      names = "--machines",
      split = ",",
      description = "A small one is one processor and 256 MB of heap.")
  private List<String> machines = List.of("whole", "small");

  @Option(
      names = "--rates",
      split = ",",
      description = "Connections in a second, or 0 for all that can be.")
  private List<Integer> rates = List.of(0, 50);

  @Option(names = "--clients", description = "Threads that connect.")
  private int clients = 16;

  @Option(names = "--seconds", description = "How long a server runs.")
  private int seconds = 60;

  @Option(names = "--pairs", description = "Starts with Isolane, and as many without.")
  private int pairs = 1;

  @Mixin private final Modes modes = new Modes();

  /** What one server must bear. With a rate of 0, each client connects as often as it can. */
  private record Load(TlsKeys keys, JvmMode mode, boolean small, int rate, int seconds) {}

  @Override
  public Integer call() throws Exception {
    System.out.println(Machine.describe(Machine.clockRate()));
    Table table = new Table();
    try (TlsKeys keys = TlsKeys.generate(TlsKeys.RSA)) {
      // Warms the clients up.
      latencies("JDK", new Load(keys, JvmMode.AUTO, false, 0, Math.min(seconds, 20)));
      for (String machine : machines) {
        for (int rate : rates) {
          for (JvmMode mode : modes) {
            Load load = new Load(keys, mode, machine.equals("small"), rate, seconds);
            measure(load, table);
          }
        }
      }
    }
    return 0;
  }

  private void measure(Load load, Table table) throws Exception {
    ListStatistics ours = new ListStatistics();
    ListStatistics theirs = new ListStatistics();
    for (int i = 0; i < pairs; i++) {
      latencies(IsolaneProvider.NAME, load).forEach(ours::addValue);
      latencies("JDK", load).forEach(theirs::addValue);
    }
    for (ListStatistics times : List.of(ours, theirs)) {
      table.text("machine", load.small() ? "small" : "whole");
      table.text("rate", load.rate() == 0 ? "all" : load.rate());
      table.text("provider", times.equals(ours) ? "Isolane, " + load.mode() : "the JDK's");
      table.count("connections a second", (double) times.getN() / pairs / load.seconds());
      table.number("median, ms", times.getPercentile(50));
      table.number("99th percentile, ms", times.getPercentile(99)).endRow();
    }
  }

  private Process start(String provider, Load load) throws IOException {
    List<String> command =
        new ArrayList<>(load.small() ? List.of("taskset", "-c", "0") : List.of());
    command.add(Machine.tool("java"));
    command.addAll(load.small() ? List.of("-Xmx256m") : List.of());
    // The JDK's server has no use for the module.
    command.addAll(provider.equals("JDK") ? List.of() : load.mode().flags());
    command.addAll(
        List.of("-cp", System.getProperty("java.class.path"), LoadServer.class.getName()));
    command.addAll(List.of(provider, load.keys().file().toString(), Integer.toString(clients)));
    return new ProcessBuilder(command)
        .redirectError(ProcessBuilder.Redirect.appendTo(new File(Machine.LOG)))
        .start();
  }

  /** Returns the milliseconds of each connection, from when it was due to its first byte. */
  private List<Double> latencies(String provider, Load load) throws Exception {
    List<SSLContext> contexts = new ArrayList<>();
    for (int i = 0; i < clients; i++) {
      contexts.add(load.keys().init(SSLContext.getInstance("TLSv1.3")));
    }
    Process server = start(provider, load);
    ExecutorService threads = Executors.newFixedThreadPool(clients);
    try {
      int port = Integer.parseInt(server.inputReader(US_ASCII).readLine());
      long start = System.nanoTime();
      AtomicLong count = new AtomicLong();
      LongSupplier due =
          load.rate() == 0
              ? System::nanoTime
              : () -> start + count.getAndIncrement() * SECOND / load.rate();
      long end = start + load.seconds() * SECOND;
      List<Future<List<Double>>> results = new ArrayList<>();
      contexts.forEach(
          context -> results.add(threads.submit(() -> connect(context, port, due, end))));
      List<Double> all = new ArrayList<>();
      for (Future<List<Double>> result : results) {
        all.addAll(result.get());
      }
      return all;
    } finally {
      threads.shutdownNow();
      server.destroy();
      server.waitFor();
    }
  }

  private static List<Double> connect(SSLContext context, int port, LongSupplier next, long end)
      throws IOException, InterruptedException {
    List<Double> times = new ArrayList<>();
    for (long due = next.getAsLong(); due - end < 0; due = next.getAsLong()) {
      TimeUnit.NANOSECONDS.sleep(due - System.nanoTime());
      try (Socket socket =
          context.getSocketFactory().createSocket(InetAddress.getLoopbackAddress(), port)) {
        socket.setTcpNoDelay(true);
        socket.setSoTimeout(60_000);
        if (socket.getInputStream().read() != 1) {
          throw new IOException("The server gave no answer");
        }
        times.add((System.nanoTime() - due) / 1e6);
      }
      TlsKeys.forgetSessions(context);
    }
    return times;
  }
}
