package org.isolane.boot;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyStore;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Starts each fat jar on a free loopback port, with an RSA certificate. */
class FatJarIT {
  private static final String BIN = System.getProperty("java.home") + "/bin/";

  @TempDir Path folder;
  private String port;

  private Process start(String command) throws IOException {
    List<String> words = new ArrayList<>(List.of(command.split(" ")));
    words.set(0, BIN + words.get(0));
    return new ProcessBuilder(words)
        .directory(folder.toFile())
        .redirectErrorStream(true)
        .redirectOutput(folder.resolve("log").toFile())
        .start();
  }

  private String awaitPort(Process server) throws Exception {
    while (true) {
      String log = Files.readString(folder.resolve("log"));
      assertTrue(server.isAlive(), log);
      Matcher started = Pattern.compile("Tomcat started on port (\\d+) \\(https").matcher(log);
      if (started.find()) {
        return started.group(1);
      }
      Thread.sleep(100);
    }
  }

  /** A new context makes a full handshake. */
  private String request(String protocol, String method, String path) throws Exception {
    return request(protocol, method, path, new byte[0]);
  }

  private String request(String protocol, String method, String path, byte[] body)
      throws Exception {
    TrustManagerFactory trust = TrustManagerFactory.getInstance("PKIX");
    trust.init(KeyStore.getInstance(folder.resolve("k.p12").toFile(), "secret".toCharArray()));
    SSLContext context = SSLContext.getInstance(protocol);
    context.init(null, trust.getTrustManagers(), null);
    HttpRequest request =
        HttpRequest.newBuilder(URI.create("https://127.0.0.1:" + port + path))
            .header("Content-Type", "application/octet-stream")
            .method(method, HttpRequest.BodyPublishers.ofByteArray(body))
            .build();
    HttpResponse<String> response =
        HttpClient.newBuilder()
            .sslContext(context)
            .build()
            .send(request, HttpResponse.BodyHandlers.ofString());
    assertEquals(200, response.statusCode(), Files.readString(folder.resolve("log")));
    assertEquals(protocol, response.sslSession().orElseThrow().getProtocol());
    return response.body();
  }

  private Process startServer(String jar, String flag) throws Exception {
    String keytool = "keytool -genkeypair -keyalg RSA -dname CN=server -ext san=ip:127.0.0.1";
    assertEquals(0, start(keytool + " -keystore k.p12 -storepass secret").waitFor());
    Files.copy(Path.of("target/spring-boot-1-" + jar + ".jar"), folder.resolve("app.jar"));
    return start(
        "java "
            + flag
            + " -jar app.jar --server.address=127.0.0.1 --server.port=0"
            + " --server.ssl.key-store=k.p12 --server.ssl.key-store-password=secret");
  }

  /** Each upload has 64 KiB, and comes over a new connection. */
  @Test
  void ordinaryTrafficBringsItsKernelsOntoVectors() throws Exception {
    Process server = startServer("plain", "--add-modules=jdk.incubator.vector");
    try {
      port = awaitPort(server);
      assumeFalse(request("TLSv1.3", "GET", "/kernels").contains("narrower"), "no wide vectors");
      String status = request("TLSv1.3", "GET", "/status");
      assertFalse(status.contains("VECTOR"), status);
      String first = request("TLSv1.3", "POST", "/upload", new byte[1 << 16]);
      List<String> used = List.of("LSH-256", "LEA", "GHASH", "modPow");
      long start = System.nanoTime();
      while (!used.stream().map("\"%s\":\"VECTOR\""::formatted).allMatch(status::contains)) {
        assertTrue(System.nanoTime() - start < TimeUnit.MINUTES.toNanos(3), status);
        status = request("TLSv1.3", "GET", "/status");
        assertEquals(first, request("TLSv1.3", "POST", "/upload", new byte[1 << 16]));
      }
      assertTrue(status.contains("\"field\":\"IDLE\""), status);
    } finally {
      server.destroyForcibly().waitFor();
    }
  }

  @ParameterizedTest
  @CsvSource({
    "plain, --add-modules=jdk.incubator.vector, false, true null",
    "plain, -Dno.flag, true, true null",
    "old, --add-modules=jdk.incubator.vector, false, bcprov-jdk15on"
  })
  void isolaneServesItsTls(String jar, String flag, boolean absent, String bouncyCastle)
      throws Exception {
    Process server = startServer(jar, flag);
    try {
      port = awaitPort(server);
      String asn1 = request("TLSv1.2", "GET", "/asn1");
      assertTrue(asn1.startsWith("true") && asn1.contains(bouncyCastle), asn1);
      String kernels = request("TLSv1.3", "GET", "/kernels");
      assertEquals(absent, kernels.contains("module is absent"), kernels);
      assertEquals("[]", request("TLSv1.3", "GET", "/asked"));
      request("TLSv1.3", "POST", "/remove");
      assertTrue(request("TLSv1.3", "GET", "/asked").contains("Signature.RSASSA-PSS"));
    } finally {
      server.destroyForcibly().waitFor();
    }
  }
}
