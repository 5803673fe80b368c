package org.isolane.tls;

import static org.isolane.tls.Contexts.STRICT;
import static org.isolane.tls.Contexts.isolane;
import static org.isolane.tls.Identity.CA;
import static org.isolane.tls.Identity.SERVER;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpsConfigurator;
import com.sun.net.httpserver.HttpsServer;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import javax.net.ssl.HttpsURLConnection;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLHandshakeException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The JDK's HTTP clients and server, over our context. */
class HttpTest {
  private static final int PIECE = 100_000;

  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final Set<Integer> clientPorts = ConcurrentHashMap.newKeySet();
  private final CountDownLatch allConnected = new CountDownLatch(50);
  private HttpsServer server;
  private SSLContext context;

  private static byte[] piece(int number) {
    byte[] piece = new byte[PIECE];
    new Random(number).nextBytes(piece);
    return piece;
  }

  @BeforeEach
  void start() throws Exception {
    context = isolane(STRICT, SERVER);
    server = HttpsServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 99);
    server.setHttpsConfigurator(new HttpsConfigurator(context));
    server.setExecutor(threads);
    server.createContext("/pieces", this::serve);
    server.createContext(
        "/together",
        exchange -> {
          clientPorts.add(exchange.getRemoteAddress().getPort());
          allConnected.countDown();
          assertTrue(Identity.unchecked(() -> allConnected.await(3, TimeUnit.MINUTES)));
          serve(exchange);
        });
    server.start();
  }

  private void serve(HttpExchange exchange) throws IOException {
    int pieces = Integer.parseInt(exchange.getRequestURI().getQuery());
    exchange.sendResponseHeaders(200, (long) pieces * PIECE);
    try (OutputStream body = exchange.getResponseBody()) {
      for (int i = 0; i < pieces; i++) {
        body.write(piece(i));
      }
    }
  }

  @AfterEach
  void stop() {
    server.stop(0);
    threads.shutdownNow();
  }

  private HttpRequest get(String path) {
    return HttpRequest.newBuilder(
            URI.create("https://localhost:" + server.getAddress().getPort() + path))
        .build();
  }

  private HttpClient client() {
    return HttpClient.newBuilder().sslContext(context).executor(threads).build();
  }

  @Test
  void httpClientFetches100Megabytes() throws Exception {
    HttpResponse<InputStream> response =
        client().send(get("/pieces?1000"), BodyHandlers.ofInputStream());
    try (InputStream body = response.body()) {
      for (int i = 0; i < 1000; i++) {
        assertArrayEquals(piece(i), body.readNBytes(PIECE));
      }
      assertEquals(-1, body.read());
    }
    Negotiated negotiated = Negotiated.of(response.sslSession().orElseThrow()).orElseThrow();
    assertEquals(TlsOptions.LEA_256, negotiated.cipherSuite());
  }

  @Test
  void fiftyConnectionsAreOpenAtOnceAndComplete() throws Exception {
    HttpClient client = client();
    List<CompletableFuture<HttpResponse<byte[]>>> responses =
        Stream.generate(() -> client.sendAsync(get("/together?1"), BodyHandlers.ofByteArray()))
            .limit(50)
            .toList();
    for (CompletableFuture<HttpResponse<byte[]>> response : responses) {
      assertArrayEquals(piece(0), response.get().body());
    }
    assertEquals(50, clientPorts.size());
  }

  @Test
  void httpClientRefusesAWrongHost() throws Exception {
    Identity other = CA.issue(SERVER.pair(), "CN=other.test", 1, List.of());
    server.stop(0);
    server = HttpsServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.setHttpsConfigurator(new HttpsConfigurator(isolane(STRICT, other)));
    server.start();
    Exception refusal =
        assertThrows(
            SSLHandshakeException.class, () -> client().send(get("/"), BodyHandlers.discarding()));
    assertTrue(refusal.getMessage().contains("localhost"), refusal::toString);
  }

  @Test
  void httpsUrlConnectionWorksToo() throws Exception {
    HttpsURLConnection connection =
        (HttpsURLConnection) get("/pieces?1").uri().toURL().openConnection();
    connection.setSSLSocketFactory(context.getSocketFactory());
    try (InputStream body = connection.getInputStream()) {
      assertEquals(TlsOptions.LEA_256, connection.getCipherSuite());
      assertArrayEquals(piece(0), body.readAllBytes());
    }
  }
}
