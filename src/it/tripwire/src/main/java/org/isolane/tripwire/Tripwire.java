package org.isolane.tripwire;

import java.security.NoSuchAlgorithmException;
import java.security.Provider;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListSet;

/**
 * Stands behind another provider, with its names for public-key work and no implementation. The JCA
 * falls back silently, but asks this on the way. So work that passes it without the other provider,
 * and not with it, was the other's.
 */
public final class Tripwire extends Provider {
  private static final long serialVersionUID = 1;

  private final transient Set<String> asked = new ConcurrentSkipListSet<>();

  /** Takes the provider to stand behind. */
  public Tripwire(Provider model) {
    super("Tripwire", "1", "");
    for (Service each : model.getServices()) {
      String name = each.getType() + "." + each.getAlgorithm();
      if (name.matches("(Signature|KeyAgreement|KeyPairGenerator)\\..*|Cipher\\.RSA")) {
        List<String> aliases = name.endsWith("DiffieHellman") ? List.of("DH") : List.of();
        putService(
            new Service(this, each.getType(), each.getAlgorithm(), "", aliases, null) {
              @Override
              public Object newInstance(Object parameter) throws NoSuchAlgorithmException {
                asked.add(name);
                throw new NoSuchAlgorithmException();
              }
            });
      }
    }
  }

  /** Returns the services that it was asked for, such as {@code Cipher.RSA}. It may be cleared. */
  public Set<String> asked() {
    return asked;
  }
}
