package org.isolane.fuzz;

import java.math.BigInteger;
import java.security.Key;
import java.security.interfaces.DSAParams;
import java.security.interfaces.DSAPrivateKey;
import java.security.interfaces.DSAPublicKey;
import java.security.interfaces.RSAPrivateCrtKey;
import java.security.interfaces.RSAPublicKey;
import javax.crypto.interfaces.DHPrivateKey;
import javax.crypto.interfaces.DHPublicKey;
import javax.crypto.spec.DHParameterSpec;
import org.jspecify.annotations.Nullable;

/** Keys of another provider, which hold any values and have no encoding. */
public final class NumberKeys {
  private NumberKeys() {}

  private interface Foreign extends Key {
    @Override
    default String getAlgorithm() {
      return "foreign";
    }

    @Override
    default @Nullable String getFormat() {
      return null;
    }

    @Override
    default byte @Nullable [] getEncoded() {
      return null;
    }
  }

  /** An RSA public key with any values. */
  public record RsaPublic(BigInteger getModulus, BigInteger getPublicExponent)
      implements Foreign, RSAPublicKey {}

  /** An RSA private key with any values. */
  public record RsaPrivate(
      BigInteger getModulus,
      BigInteger getPublicExponent,
      BigInteger getPrivateExponent,
      BigInteger getPrimeP,
      BigInteger getPrimeQ,
      BigInteger getPrimeExponentP,
      BigInteger getPrimeExponentQ,
      BigInteger getCrtCoefficient)
      implements Foreign, RSAPrivateCrtKey {}

  /** A DSA private key with any values. */
  public record DsaPrivate(DSAParams getParams, BigInteger getX)
      implements Foreign, DSAPrivateKey {}

  /** A DSA public key with any values. */
  public record DsaPublic(DSAParams getParams, BigInteger getY) implements Foreign, DSAPublicKey {}

  /** A DH private key with any values. */
  public record DhPrivate(DHParameterSpec getParams, BigInteger getX)
      implements Foreign, DHPrivateKey {}

  /** A DH public key with any values. */
  public record DhPublic(DHParameterSpec getParams, BigInteger getY)
      implements Foreign, DHPublicKey {}
}
