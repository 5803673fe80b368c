package org.isolane.tls;

import static org.isolane.tls.Contexts.isolane;
import static org.isolane.tls.Contexts.jdk;
import static org.isolane.tls.Identity.RSA_SERVER;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.nio.file.Path;
import java.security.Provider;
import java.security.Security;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import javax.net.ssl.SSLSession;
import org.isolane.provider.IsolaneProvider;
import org.isolane.tripwire.Tripwire;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The JDK's own TLS, with Isolane first in the provider list. */
class StockJsseTest {
  @TempDir Path folder;

  private Provider isolane;
  private Tripwire tripwire;

  @BeforeEach
  void install() throws Exception {
    jdk(RSA_SERVER); // Makes the keys, and has the JDK look at what is available.
    isolane = Security.getProvider(IsolaneProvider.NAME);
    tripwire = new Tripwire(isolane);
    Security.removeProvider(IsolaneProvider.NAME);
    Security.insertProviderAt(tripwire, 1);
  }

  @AfterEach
  void restore() {
    Security.removeProvider(tripwire.getName());
    Security.removeProvider(IsolaneProvider.NAME);
    Security.addProvider(isolane);
  }

  private void assertIsolaneServes(String service, String protocol, Callable<SSLSession> handshake)
      throws Exception {
    handshake.call();
    assertTrue(tripwire.asked().contains(service), tripwire.asked()::toString);
    tripwire.asked().clear();
    Security.insertProviderAt(isolane, 1);
    assertEquals(protocol, handshake.call().getProtocol());
    assertEquals(Set.of(), tripwire.asked());
    Security.removeProvider(IsolaneProvider.NAME);
  }

  private static SSLSession withItself(String protocol, String... suites) throws Exception {
    Link link = new Link(jdk(RSA_SERVER), jdk(RSA_SERVER));
    link.server.engine.setNeedClientAuth(true);
    link.client.engine.setEnabledProtocols(new String[] {protocol});
    if (suites.length > 0) {
      link.client.engine.setEnabledCipherSuites(suites);
    }
    return link.connect().client.engine.getSession();
  }

  @ParameterizedTest
  @ValueSource(strings = {"TLSv1.2", "TLSv1.3"})
  void rsaWithTheJdk(String protocol) throws Exception {
    assertIsolaneServes("Signature.RSASSA-PSS", protocol, () -> withItself(protocol));
  }

  @ParameterizedTest
  @CsvSource({
    "TLSv1.3, -tls1_3, RSASSA-PSS",
    "TLSv1.2, -tls1_2 -sigalgs rsa_pss_rsae_sha256:RSA+SHA256, RSASSA-PSS",
    "TLSv1.2, -tls1_2 -sigalgs RSA+SHA384:RSA+SHA256, SHA256withRSA"
  })
  void rsaWithOpenSsl(String protocol, String options, String signature) throws Exception {
    withOpenSsl("Signature." + signature, protocol, options);
  }

  private void withOpenSsl(String service, String protocol, String options) throws Exception {
    OpenSslPeer peer = new OpenSslPeer(folder);
    assertIsolaneServes(service, protocol, () -> peer.asServer(jdk(RSA_SERVER), options));
    assertIsolaneServes(service, protocol, () -> peer.asClient(jdk(RSA_SERVER), options));
  }

  /** DhAgreementTest replays the JCA calls of these handshakes, whatever the policy. */
  @Test
  void finiteFieldGroups() throws Exception {
    String disabled = Security.getProperty("jdk.tls.disabledAlgorithms");
    assumeFalse(
        Stream.of(disabled.split(","))
            .anyMatch(entry -> entry.strip().matches("(?i)DH|DHE|DiffieHellman|ffdhe2048")),
        "jdk.tls.disabledAlgorithms forbids Diffie-Hellman: " + disabled);
    String service = "KeyAgreement.DiffieHellman";
    assertIsolaneServes(
        service, "TLSv1.2", () -> withItself("TLSv1.2", "TLS_DHE_RSA_WITH_AES_128_GCM_SHA256"));
    withOpenSsl(service, "TLSv1.3", "-tls1_3 -groups ffdhe2048");
  }
}
