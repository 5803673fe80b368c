/** Runs on the module path, and also on the class path. */
module org.isolane.tour {
  requires org.isolane.tls;

  uses java.security.Provider;
}
