package org.isolane.tour;

import java.io.File;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.security.KeyStore;
import java.security.Security;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.FutureTask;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLSocket;
import javax.net.ssl.TrustManagerFactory;
import org.isolane.provider.IsolaneProvider;
import org.isolane.tls.IsolaneTlsProvider;
import org.isolane.tls.Negotiated;

/** A client and a server on loopback, with the post-quantum algorithms. */
public final class TlsTour {
  private TlsTour() {}

  /** Takes a keystore and its password, and prints what the two agreed on. */
  public static void main(String[] args) throws Exception {
    Security.addProvider(new IsolaneProvider());
    char[] password = args[1].toCharArray();
    KeyStore store = KeyStore.getInstance(new File(args[0]), password);
    for (String alias : Collections.list(store.aliases())) {
      if (!List.of("ca", "server").contains(alias)) {
        store.deleteEntry(alias);
      }
    }
    KeyStore trusted = KeyStore.getInstance("PKCS12");
    trusted.load(null, null);
    trusted.setCertificateEntry("ca", store.getCertificate("ca"));
    store.deleteEntry("ca");
    KeyManagerFactory keys = KeyManagerFactory.getInstance("PKIX");
    keys.init(store, password);
    TrustManagerFactory trust = TrustManagerFactory.getInstance("PKIX");
    trust.init(trusted);
    SSLContext context = SSLContext.getInstance("TLSv1.3", new IsolaneTlsProvider());
    context.init(keys.getKeyManagers(), trust.getTrustManagers(), null);

    try (ServerSocket listener =
            context
                .getServerSocketFactory()
                .createServerSocket(0, 1, InetAddress.getLoopbackAddress());
        SSLSocket client =
            (SSLSocket)
                context.getSocketFactory().createSocket("localhost", listener.getLocalPort());
        Socket server = listener.accept()) {
      FutureTask<Integer> read = new FutureTask<>(() -> server.getInputStream().read());
      new Thread(read).start();
      client.getOutputStream().write(42);
      Negotiated agreed = Negotiated.of(client.getSession()).orElseThrow();
      System.out.println(read.get() + " " + agreed.group() + " " + agreed.cipherSuite());
    }
  }
}
