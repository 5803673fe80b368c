package org.isolane.sqisign;

import java.security.InvalidKeyException;
import java.util.Arrays;
import org.isolane.sqisign.internal.PublicCurve;
import org.isolane.sqisign.internal.Verification;
import org.jspecify.annotations.Nullable;

/** A SQIsign public key. It is immutable. */
public final class SqiSignPublicKey {
  private final SqiSignParameters parameters;
  final PublicCurve curve;

  SqiSignPublicKey(SqiSignParameters parameters, PublicCurve curve) {
    this.parameters = parameters;
    this.curve = curve;
  }

  /**
   * Reads a key, as the reference implementation writes it.
   *
   * @param parameters the set
   * @param encoded the curve and its hint; it is copied
   * @return the key
   * @throws InvalidKeyException if the length is wrong, or the curve is out of range, singular or
   *     E0
   */
  public static SqiSignPublicKey decode(SqiSignParameters parameters, byte[] encoded)
      throws InvalidKeyException {
    return new SqiSignPublicKey(parameters, PublicCurve.decode(parameters.set, encoded));
  }

  /** {@return the key's set} */
  public SqiSignParameters parameters() {
    return parameters;
  }

  /** {@return a new array with the bytes that {@link #decode} reads} */
  public byte[] encoded() {
    return curve.encoded();
  }

  /**
   * Verifies a signature.
   *
   * @param message the bytes that were signed
   * @param signature any bytes
   * @return whether they are this key's signature of the message
   */
  public boolean verify(byte[] message, byte[] signature) {
    return newVerifier(signature).update(message).verify();
  }

  /**
   * Starts to verify a message that comes in pieces. Nearly all of the work is done here.
   *
   * @param signature any bytes
   * @return a verifier for one message
   */
  public SqiSignVerifier newVerifier(byte[] signature) {
    return new SqiSignVerifier(Verification.start(curve, signature));
  }

  @Override
  @SuppressWarnings("exports") // Callers do not need the annotation.
  public boolean equals(@Nullable Object other) {
    return other instanceof SqiSignPublicKey key && Arrays.equals(encoded(), key.encoded());
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(encoded());
  }

  @Override
  public String toString() {
    return parameters.algorithm() + " public key";
  }
}
