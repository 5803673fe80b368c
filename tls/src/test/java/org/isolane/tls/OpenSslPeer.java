package org.isolane.tls;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLServerSocket;
import javax.net.ssl.SSLSession;
import javax.net.ssl.SSLSocket;
import org.junit.jupiter.api.Assumptions;

/** One connection with {@code openssl}, on the loopback interface. Each side has the RSA key. */
final class OpenSslPeer {
  private static final String FILES =
      " -cert own.pem -key own.pem -CAfile ca.pem -verify_return_error ";

  private final Path folder;

  OpenSslPeer(Path folder) throws Exception {
    this.folder = folder;
    Identity own = Identity.RSA_SERVER;
    Files.writeString(
        folder.resolve("own.pem"),
        pem("CERTIFICATE", own.certificate().getEncoded())
            + pem("PRIVATE KEY", own.pair().getPrivate().getEncoded()));
    Files.writeString(
        folder.resolve("ca.pem"), pem("CERTIFICATE", Identity.RSA_CA.certificate().getEncoded()));
  }

  private static String pem(String label, byte[] der) {
    return "-----BEGIN %1$s-----\n%2$s\n-----END %1$s-----\n"
        .formatted(label, Base64.getMimeEncoder().encodeToString(der));
  }

  private Process start(String arguments) {
    try {
      return new ProcessBuilder(("openssl " + arguments).split(" +"))
          .directory(folder.toFile())
          .redirectError(folder.resolve("errors").toFile())
          .start();
    } catch (IOException e) {
      return Assumptions.abort("the openssl command is not installed");
    }
  }

  /** Returns the client's session. The server asks for a certificate, and reverses a line. */
  SSLSession asServer(SSLContext client, String options) throws Exception {
    Process server =
        start("s_server -accept 127.0.0.1:0 -naccept 1 -rev -Verify 2" + FILES + options);
    try {
      String address =
          server
              .inputReader()
              .lines()
              .filter(line -> line.startsWith("ACCEPT"))
              .findFirst()
              .orElseThrow();
      try (SSLSocket socket =
          Contexts.connect(client, Integer.parseInt(address.replaceAll(".*:", "")))) {
        socket.getOutputStream().write("abc\n".getBytes(US_ASCII));
        assertEquals("cba\n", new String(socket.getInputStream().readNBytes(4), US_ASCII));
        return socket.getSession();
      }
    } finally {
      server.destroyForcibly().waitFor();
    }
  }

  /** Returns the server's session. */
  SSLSession asClient(SSLContext server, String options) throws Exception {
    try (SSLServerSocket listener = Contexts.listen(server)) {
      listener.setNeedClientAuth(true);
      Process client =
          start("s_client -quiet -connect 127.0.0.1:" + listener.getLocalPort() + FILES + options);
      try (SSLSocket socket = (SSLSocket) listener.accept()) {
        socket.getOutputStream().write("abc\n".getBytes(US_ASCII));
        assertEquals("abc", client.inputReader().readLine());
        client.getOutputStream().write('z');
        client.getOutputStream().flush();
        assertEquals('z', socket.getInputStream().read());
        return socket.getSession();
      } finally {
        client.destroyForcibly().waitFor();
      }
    }
  }
}
