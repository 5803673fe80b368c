package org.isolane.provider.spec;

import java.security.spec.AlgorithmParameterSpec;
import java.util.Objects;
import javax.crypto.SecretKey;
import org.isolane.lsh.Kbkdf;

/** What {@code javax.crypto.KDF} derives with one of the {@code KBKDF-*} algorithms. */
public final class KbkdfParameterSpec implements AlgorithmParameterSpec {
  private final SecretKey key;
  private final Kbkdf derivation;
  private final int length;

  /**
   * Creates the spec. The KDF checks the key and the length.
   *
   * @param key the key to derive from, in format RAW
   * @param derivation the mode and the fixed input
   * @param length the bytes of the result
   */
  public KbkdfParameterSpec(SecretKey key, Kbkdf derivation, int length) {
    this.key = Objects.requireNonNull(key, "key");
    this.derivation = Objects.requireNonNull(derivation, "derivation");
    this.length = length;
  }

  /** {@return the key to derive from} */
  public SecretKey key() {
    return key;
  }

  /** {@return the mode and the fixed input} */
  public Kbkdf derivation() {
    return derivation;
  }

  /** {@return the bytes of the result} */
  public int length() {
    return length;
  }
}
