package org.isolane.libraries;

import static org.isolane.libraries.Served.assertIsolaneServes;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.time.Duration;
import java.util.List;
import org.apache.sshd.client.ClientBuilder;
import org.apache.sshd.client.SshClient;
import org.apache.sshd.client.config.hosts.HostConfigEntryResolver;
import org.apache.sshd.client.keyverifier.RequiredServerKeyVerifier;
import org.apache.sshd.client.session.ClientSession;
import org.apache.sshd.common.kex.BuiltinDHFactories;
import org.apache.sshd.common.kex.KexProposalOption;
import org.apache.sshd.common.keyprovider.KeyIdentityProvider;
import org.apache.sshd.common.keyprovider.KeyPairProvider;
import org.apache.sshd.server.SshServer;
import org.junit.jupiter.api.Test;

/** A login on loopback, with an RSA host key and a Diffie-Hellman group exchange. */
class SshdIT {
  private static final Duration WAIT = Duration.ofSeconds(60);

  @Test
  void isolaneSignsAndAgrees() throws Throwable {
    KeyPairGenerator generator = KeyPairGenerator.getInstance("RSA");
    generator.initialize(3072);
    KeyPair host = generator.generateKeyPair();
    assertIsolaneServes(
        () -> logIn(host),
        "Signature.SHA512withRSA",
        "KeyPairGenerator.DiffieHellman",
        "KeyAgreement.DiffieHellman");
  }

  private static void logIn(KeyPair host) throws IOException {
    try (SshServer server = SshServer.setUpDefaultServer();
        SshClient client = SshClient.setUpDefaultClient()) {
      server.setHost("127.0.0.1");
      server.setKeyPairProvider(KeyPairProvider.wrap(host));
      server.setPublickeyAuthenticator(null);
      server.setPasswordAuthenticator((user, password, session) -> password.equals("secret"));
      server.start();
      // Nothing of the user's own SSH folder is read.
      client.setHostConfigEntryResolver(HostConfigEntryResolver.EMPTY);
      client.setKeyIdentityProvider(KeyIdentityProvider.EMPTY_KEYS_PROVIDER);
      client.setServerKeyVerifier(new RequiredServerKeyVerifier(host.getPublic()));
      client.setKeyExchangeFactories(
          List.of(ClientBuilder.DH2KEX.apply(BuiltinDHFactories.dhgex256)));
      client.start();
      try (ClientSession session =
          client.connect("user", "127.0.0.1", server.getPort()).verify(WAIT).getSession()) {
        session.addPasswordIdentity("secret");
        assertTrue(session.auth().verify(WAIT).isSuccess());
        assertEquals(
            "diffie-hellman-group-exchange-sha256",
            session.getNegotiatedKexParameter(KexProposalOption.ALGORITHMS));
      }
    }
  }
}
