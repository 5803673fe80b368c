/** Experimental TLS 1.3 with SQIsign, CORAL and LEA-GCM. */
module org.isolane.tls {
  requires transitive org.isolane.provider;
  requires org.bouncycastle.provider;
  requires org.bouncycastle.tls;
  requires static org.jspecify;

  exports org.isolane.tls;
}
