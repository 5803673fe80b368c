package org.isolane.tls;

import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.isolane.coral.CoralParameters;
import org.isolane.sqisign.SqiSignParameters;

/**
 * What one side of a connection offers and accepts. Each list is in the order of preference, and
 * the server's order decides. Options are immutable.
 *
 * <pre>{@code
 * TlsOptions strict = TlsOptions.defaults().withCoral(CORAL_4000).withFallback(false);
 * }</pre>
 */
public final class TlsOptions implements Serializable {
  /** The cipher suite of LEA-GCM with keys of 128 bits. */
  public static final String LEA_128 = "TLS_LEA_128_GCM_SHA256";

  /** The cipher suite of LEA-GCM with keys of 256 bits. */
  public static final String LEA_256 = "TLS_LEA_256_GCM_SHA384";

  private static final long serialVersionUID = 1;

  private final SqiSignParameters[] sqiSign;
  private final CoralParameters[] coral;
  private final boolean hybrid;
  private final String[] cipherSuites;
  private final boolean fallback;

  private TlsOptions(
      SqiSignParameters[] sqiSign,
      CoralParameters[] coral,
      boolean hybrid,
      String[] cipherSuites,
      boolean fallback) {
    this.sqiSign = sqiSign;
    this.coral = coral;
    this.hybrid = hybrid;
    this.cipherSuites = cipherSuites;
    this.fallback = fallback;
  }

  /** Returns all levels of SQIsign, CORAL-2000 with X25519, both LEA suites, and the fallback. */
  public static TlsOptions defaults() {
    CoralParameters[] coral = {CoralParameters.CORAL_2000};
    return new TlsOptions(
        SqiSignParameters.values(), coral, true, new String[] {LEA_256, LEA_128}, true);
  }

  /**
   * Sets the levels with which either side may sign the handshake. Issuers of certificates may use
   * these, and any that is higher than the lowest.
   *
   * @throws IllegalArgumentException if there is none, or one is repeated
   */
  public TlsOptions withSqiSign(SqiSignParameters... levels) {
    return new TlsOptions(copy(levels, "SQIsign level"), coral, hybrid, cipherSuites, fallback);
  }

  /**
   * Sets the CORAL sets. A client sends a key for the first, and any other costs a round trip.
   *
   * @throws IllegalArgumentException if there is none, or one is repeated
   */
  public TlsOptions withCoral(CoralParameters... sets) {
    return new TlsOptions(sqiSign, copy(sets, "CORAL set"), hybrid, cipherSuites, fallback);
  }

  /** Sets whether CORAL is combined with X25519, or runs alone. Both sides must choose alike. */
  public TlsOptions withHybrid(boolean hybrid) {
    return new TlsOptions(sqiSign, coral, hybrid, cipherSuites, fallback);
  }

  /**
   * Sets the LEA suites.
   *
   * @throws IllegalArgumentException unless they are {@link #LEA_128}, {@link #LEA_256} or both
   */
  public TlsOptions withCipherSuites(String... suites) {
    String[] names = copy(suites, "cipher suite");
    for (String name : names) {
      if (!name.equals(LEA_128) && !name.equals(LEA_256)) {
        throw new IllegalArgumentException(name + " is neither " + LEA_128 + " nor " + LEA_256);
      }
    }
    return new TlsOptions(sqiSign, coral, hybrid, names, fallback);
  }

  /**
   * Sets whether standard algorithms serve where the peer lacks these. Whoever can break one of the
   * standard algorithms can force that, so turn it off to rely on the new ones.
   */
  public TlsOptions withFallback(boolean fallback) {
    return new TlsOptions(sqiSign, coral, hybrid, cipherSuites, fallback);
  }

  /** Returns the levels of SQIsign. */
  public List<SqiSignParameters> sqiSign() {
    return List.of(sqiSign);
  }

  /** Returns the CORAL sets. */
  public List<CoralParameters> coral() {
    return List.of(coral);
  }

  /** Returns whether CORAL is combined with X25519. */
  public boolean isHybrid() {
    return hybrid;
  }

  /** Returns the LEA suites. */
  public List<String> cipherSuites() {
    return List.of(cipherSuites);
  }

  /** Returns whether standard algorithms may serve. */
  public boolean allowsFallback() {
    return fallback;
  }

  private static <T> T[] copy(T[] choices, String kind) {
    T[] copy = choices.clone();
    if (copy.length == 0 || Set.copyOf(Arrays.asList(copy)).size() < copy.length) {
      throw new IllegalArgumentException("Name at least one " + kind + ", and none twice");
    }
    return copy;
  }

  @Override
  public String toString() {
    return "TlsOptions[%s, %s, hybrid=%b, %s, fallback=%b]"
        .formatted(sqiSign(), coral(), hybrid, cipherSuites(), fallback);
  }
}
