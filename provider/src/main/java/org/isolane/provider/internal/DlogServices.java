package org.isolane.provider.internal;

/** The names of DSA and Diffie-Hellman. */
final class DlogServices {
  private DlogServices() {}

  static void addTo(Services services) {}
}
