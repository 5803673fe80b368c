package org.isolane.tls.internal;

import java.security.Principal;
import java.security.cert.CertificateException;
import java.security.cert.X509Certificate;
import javax.net.ssl.SSLEngine;
import javax.net.ssl.SSLSocket;
import javax.net.ssl.X509ExtendedKeyManager;
import javax.net.ssl.X509ExtendedTrustManager;
import javax.net.ssl.X509KeyManager;
import org.jspecify.annotations.Nullable;

/** The engine or the socket that the application holds. Its managers are shown that object. */
sealed interface Owner {
  /** The engine's and the socket's methods have no common type. */
  @Nullable String chooseAlias(
      X509KeyManager keys, boolean client, String keyType, Principal @Nullable [] issuers);

  void checkPeer(
      X509ExtendedTrustManager trust, boolean client, X509Certificate[] chain, String type)
      throws CertificateException;

  record OfEngine(SSLEngine engine) implements Owner {
    @Override
    public @Nullable String chooseAlias(
        X509KeyManager keys, boolean client, String keyType, Principal @Nullable [] issuers) {
      if (!(keys instanceof X509ExtendedKeyManager extended)) {
        return new OfSocket(null).chooseAlias(keys, client, keyType, issuers);
      }
      return client
          ? extended.chooseEngineClientAlias(new String[] {keyType}, issuers, engine)
          : extended.chooseEngineServerAlias(keyType, issuers, engine);
    }

    @Override
    public void checkPeer(
        X509ExtendedTrustManager trust, boolean client, X509Certificate[] chain, String type)
        throws CertificateException {
      if (client) {
        trust.checkServerTrusted(chain, type, engine);
      } else {
        trust.checkClientTrusted(chain, type, engine);
      }
    }
  }

  record OfSocket(@Nullable SSLSocket socket) implements Owner {
    @Override
    public @Nullable String chooseAlias(
        X509KeyManager keys, boolean client, String keyType, Principal @Nullable [] issuers) {
      return client
          ? keys.chooseClientAlias(new String[] {keyType}, issuers, socket)
          : keys.chooseServerAlias(keyType, issuers, socket);
    }

    @Override
    public void checkPeer(
        X509ExtendedTrustManager trust, boolean client, X509Certificate[] chain, String type)
        throws CertificateException {
      if (client) {
        trust.checkServerTrusted(chain, type, socket);
      } else {
        trust.checkClientTrusted(chain, type, socket);
      }
    }
  }
}
