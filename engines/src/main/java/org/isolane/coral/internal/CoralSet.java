package org.isolane.coral.internal;

import org.isolane.isogeny.internal.kernel.Prime;

/**
 * One parameter set.
 *
 * @param name as in the label of the key derivation
 * @param e the exponent of new keys
 * @param leastE the smallest exponent that a private key may have: that of the authors' vectors
 */
public record CoralSet(String name, Prime prime, int e, int leastE) {
  /** The bytes of a field element. */
  public int length() {
    return prime.bytes();
  }

  /** Below this, a point of order 2^(e + 1) would not prove a curve supersingular. */
  public int leastSoundE() {
    return (prime.bits() + 1) / 2 + 2;
  }

  @Override
  public String toString() {
    return "CORAL-" + name;
  }
}
