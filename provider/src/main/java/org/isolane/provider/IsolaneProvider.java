package org.isolane.provider;

import java.security.Provider;
import java.security.ProviderException;
import org.isolane.kernels.internal.KernelPolicy;
import org.isolane.provider.internal.Services;

/**
 * The provider named {@code Isolane}.
 *
 * <pre>{@code
 * Security.addProvider(new IsolaneProvider());
 * byte[] digest = MessageDigest.getInstance("LSH-256-256").digest(message);
 * }</pre>
 *
 * <p>{@link #getServices} lists its algorithms, and {@link org.isolane.kernels.Kernels#report}
 * tells whether they run on vector kernels.
 */
public final class IsolaneProvider extends Provider {
  /** The name under which the JCA knows this provider. */
  public static final String NAME = "Isolane";

  private static final long serialVersionUID = 1;

  /**
   * Creates the provider. It starts no thread and asks the JCA for nothing.
   *
   * @throws ProviderException if {@code -Disolane.kernels} cannot be obeyed
   */
  public IsolaneProvider() {
    super(NAME, "0.1.0", "Isolane: CORAL, LSH, HMAC-LSH, LEA, RSA, DSA and DH on vector kernels");
    try {
      KernelPolicy.current();
    } catch (IllegalStateException e) {
      throw new ProviderException(e.getMessage(), e);
    }
    for (Service service : Services.of(this)) {
      putService(service);
    }
  }

  /** Services are not serialised, and their classes are hidden, so a copy starts afresh. */
  private Object readResolve() {
    return new IsolaneProvider();
  }
}
