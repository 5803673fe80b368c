package org.isolane.benchmarks.compare;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLEngine;
import org.isolane.benchmarks.launch.JvmMode;
import org.isolane.benchmarks.launch.Machine;
import org.isolane.benchmarks.launch.Modes;
import org.isolane.benchmarks.launch.TlsKeys;
import org.isolane.tls.TlsOptions;
import org.openjdk.jmh.util.ListStatistics;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/**
 * Starts a {@link FloodServer}, and replays one CORAL hello to it. Meanwhile an established
 * connection sends bytes, and ML-KEM clients connect. Any failure of those two ends the run.
 */
@Command(name = "flood", description = "Times a TLS server's clients under replayed hellos.")
public final class CompareFlood implements Callable<Integer> {
  private static final InetAddress LOOPBACK = InetAddress.getLoopbackAddress();
  private static final long SECOND = 1_000_000_000;
  private static final int HANDSHAKE = 22;

  @Option(names = "--rate", description = "Replayed hellos in a second.")
  private int rate = 100;

  @Option(names = "--seconds", description = "How long each of the three periods is.")
  private int seconds = 15;

  @Mixin private final Modes modes = new Modes();

  private final ExecutorService threads = Executors.newCachedThreadPool();

  private record Answer(boolean served, double millis) {}

  @Override
  public Integer call() throws Exception {
    System.out.println(Machine.describe(Machine.clockRate()) + "\n");
    System.out.println(
        "| mode | period | server, cores | hellos served | refused | refusal, ms"
            + " | echo, ms | 99th | ML-KEM client, ms | 99th |");
    System.out.println("| --- | --- |" + " ---: |".repeat(8));
    try (TlsKeys keys = TlsKeys.generate("SQIsign-p324-3")) {
      for (JvmMode mode : modes) {
        measure(keys, mode);
      }
    } finally {
      threads.shutdownNow();
    }
    return 0;
  }

  private void measure(TlsKeys keys, JvmMode mode) throws Exception {
    byte[] hello = hello(FloodServer.context(TlsOptions.defaults().withFallback(false), keys));
    SSLContext client =
        FloodServer.context(TlsOptions.defaults().withOnlyGroups("X25519MLKEM768"), keys);
    List<String> command = Machine.java(mode, FloodServer.class);
    command.add(keys.file().toString());
    Process server =
        new ProcessBuilder(command)
            .redirectError(ProcessBuilder.Redirect.appendTo(new File(Machine.LOG)))
            .start();
    try {
      int port = Integer.parseInt(server.inputReader(US_ASCII).readLine());
      try (Socket established = connect(client, port)) {
        for (String period : List.of("quiet", "flood begins", "flood goes on")) {
          Duration before = server.info().totalCpuDuration().orElseThrow();
          Future<ListStatistics> echoes = threads.submit(() -> repeat(50, () -> echo(established)));
          Future<ListStatistics> visits =
              threads.submit(() -> repeat(250, () -> visit(client, port)));
          List<Future<Answer>> answers = replay(hello, port, period.equals("quiet") ? 0 : rate);
          String others = percentiles(echoes.get()) + " | " + percentiles(visits.get());
          Duration used = server.info().totalCpuDuration().orElseThrow().minus(before);
          System.out.printf(
              Locale.ROOT,
              "| %s | %s | %.2f | %s | %s |%n",
              mode,
              period,
              used.toNanos() / 1e9 / seconds,
              count(answers),
              others);
        }
      }
    } finally {
      server.destroy();
      server.waitFor();
    }
  }

  private static byte[] hello(SSLContext context) throws IOException {
    SSLEngine engine = context.createSSLEngine("localhost", 443);
    engine.setUseClientMode(true);
    engine.beginHandshake();
    engine.getDelegatedTask().run();
    ByteBuffer record = ByteBuffer.allocate(engine.getSession().getPacketBufferSize());
    engine.wrap(ByteBuffer.allocate(0), record);
    return Arrays.copyOf(record.array(), record.position());
  }

  private List<Future<Answer>> replay(byte[] hello, int port, int perSecond)
      throws InterruptedException {
    List<Future<Answer>> answers = new ArrayList<>();
    long start = System.nanoTime();
    for (int i = 0; i < perSecond * seconds; i++) {
      TimeUnit.NANOSECONDS.sleep(start + i * SECOND / perSecond - System.nanoTime());
      answers.add(threads.submit(() -> send(hello, port)));
    }
    return answers;
  }

  private static Answer send(byte[] hello, int port) throws IOException {
    long start = System.nanoTime();
    try (Socket socket = new Socket(LOOPBACK, port)) {
      socket.setSoTimeout(60_000);
      socket.getOutputStream().write(hello);
      boolean served = socket.getInputStream().read() == HANDSHAKE;
      return new Answer(served, (System.nanoTime() - start) / 1e6);
    }
  }

  private static String count(List<Future<Answer>> answers) throws Exception {
    ListStatistics refusals = new ListStatistics();
    for (Future<Answer> each : answers) {
      Answer answer = each.get();
      if (!answer.served()) {
        refusals.addValue(answer.millis());
      }
    }
    long refused = refusals.getN();
    String median =
        refused == 0 ? "none" : String.format(Locale.ROOT, "%.1f", refusals.getPercentile(50));
    return (answers.size() - refused) + " | " + refused + " | " + median;
  }

  private static Socket connect(SSLContext client, int port) throws IOException {
    Socket socket =
        client.getSocketFactory().createSocket(new Socket(LOOPBACK, port), "localhost", port, true);
    socket.setTcpNoDelay(true);
    socket.setSoTimeout(60_000);
    return echo(socket);
  }

  private static Socket echo(Socket socket) throws IOException {
    socket.getOutputStream().write(1);
    if (socket.getInputStream().read() != 1) {
      throw new IOException("The server gave no answer");
    }
    return socket;
  }

  private static Socket visit(SSLContext client, int port) throws IOException {
    try (Socket socket = connect(client, port)) {
      return socket;
    }
  }

  private ListStatistics repeat(int pauseMillis, Callable<?> action) throws Exception {
    ListStatistics times = new ListStatistics();
    long end = System.nanoTime() + seconds * SECOND;
    for (long start = System.nanoTime(); start - end < 0; start = System.nanoTime()) {
      action.call();
      times.addValue((System.nanoTime() - start) / 1e6);
      Thread.sleep(pauseMillis);
    }
    return times;
  }

  private static String percentiles(ListStatistics times) {
    return String.format(
        Locale.ROOT, "%.1f | %.1f", times.getPercentile(50), times.getPercentile(99));
  }
}
