package org.isolane.provider.internal;

/** The names of RSA. */
final class RsaServices {
  private RsaServices() {}

  static void addTo(Services services) {}
}
