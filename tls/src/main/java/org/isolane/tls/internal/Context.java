package org.isolane.tls.internal;

import java.security.SecureRandom;
import javax.net.ssl.SSLSessionContext;
import javax.net.ssl.X509KeyManager;
import javax.net.ssl.X509TrustManager;
import org.isolane.tls.TlsOptions;
import org.jspecify.annotations.Nullable;

/** What {@code SSLContext.init} fixes for all connections. */
record Context(
    TlsOptions options,
    @Nullable X509KeyManager keys,
    X509TrustManager trust,
    SecureRandom random,
    SSLSessionContext clientSessions,
    SSLSessionContext serverSessions) {

  String[] cipherSuites() {
    return Algorithm.labels(Suite.of(options)).toArray(String[]::new);
  }
}
