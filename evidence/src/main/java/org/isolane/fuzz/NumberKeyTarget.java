package org.isolane.fuzz;

import static org.isolane.fuzz.Checks.ISOLANE;
import static org.isolane.fuzz.Checks.check;
import static org.isolane.fuzz.Checks.checkSame;
import static org.isolane.fuzz.Checks.refused;

import java.math.BigInteger;
import java.security.GeneralSecurityException;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.KeyPair;
import java.security.ProviderException;
import java.security.Signature;
import java.security.SignatureException;
import java.security.interfaces.DSAParams;
import java.security.interfaces.DSAPrivateKey;
import java.security.interfaces.DSAPublicKey;
import java.security.interfaces.RSAPrivateCrtKey;
import java.security.spec.DSAParameterSpec;
import java.util.List;
import javax.crypto.BadPaddingException;
import javax.crypto.Cipher;
import javax.crypto.KeyAgreement;
import javax.crypto.spec.DHParameterSpec;
import org.isolane.fuzz.NumberKeys.DhPrivate;
import org.isolane.fuzz.NumberKeys.DhPublic;
import org.isolane.fuzz.NumberKeys.DsaPrivate;
import org.isolane.fuzz.NumberKeys.DsaPublic;
import org.isolane.fuzz.NumberKeys.RsaPrivate;
import org.isolane.fuzz.NumberKeys.RsaPublic;

/** Keys of RSA, DSA and Diffie-Hellman with any values, as another provider may hand them over. */
final class NumberKeyTarget implements Target {
  private static final BigInteger MESSAGE = BigInteger.valueOf(0x1234567);

  @Override
  public List<byte[]> seeds() throws GeneralSecurityException {
    RSAPrivateCrtKey rsa = (RSAPrivateCrtKey) Checks.pair("RSA", 512).getPrivate();
    KeyPair dsa = Checks.pair("DSA", 512);
    DSAParams d = ((DSAPublicKey) dsa.getPublic()).getParams();
    BigInteger x = ((DSAPrivateKey) dsa.getPrivate()).getX();
    BigInteger y = ((DSAPublicKey) dsa.getPublic()).getY();
    BigInteger n = rsa.getModulus();
    BigInteger e = rsa.getPublicExponent();
    return List.of(
        Input.of(0, n, e, 0),
        Input.of(1, n, e, rsa.getPrivateExponent(), 0),
        Input.of(
            1,
            n,
            e,
            rsa.getPrivateExponent(),
            rsa.getPrimeP(),
            rsa.getPrimeQ(),
            rsa.getPrimeExponentP(),
            rsa.getPrimeExponentQ(),
            rsa.getCrtCoefficient(),
            0),
        Input.of(2, d.getP(), d.getQ(), d.getG(), x, y, 0),
        Input.of(3, 0, d.getP(), d.getG(), x, y, 0));
  }

  @Override
  public boolean accepts(Input in) throws GeneralSecurityException {
    try {
      switch (in.choice() % 4) {
        case 0 -> rsaPublic(new RsaPublic(in.number(), in.number()));
        case 1 ->
            rsaPrivate(
                new RsaPrivate(
                    in.number(),
                    in.number(),
                    in.number(),
                    in.number(),
                    in.number(),
                    in.number(),
                    in.number(),
                    in.number()));
        case 2 -> dsa(new DSAParameterSpec(in.number(), in.number(), in.number()), in);
        default -> diffieHellman(3 * in.choice(), in);
      }
      return true;
    } catch (InvalidKeyException
        | InvalidAlgorithmParameterException
        | BadPaddingException
        | SignatureException e) {
      return refused(e);
    }
  }

  private static BigInteger raise(Key key) throws GeneralSecurityException {
    Cipher cipher = Cipher.getInstance("RSA/ECB/NoPadding", ISOLANE);
    cipher.init(Cipher.DECRYPT_MODE, key);
    return new BigInteger(1, cipher.doFinal(MESSAGE.toByteArray()));
  }

  private static void rsaPublic(RsaPublic key) throws GeneralSecurityException {
    BigInteger power = raise(key);
    checkSame(MESSAGE.modPow(key.getPublicExponent(), key.getModulus()), power, "the power");
  }

  /** Values that do not belong together must give a refusal, and never a wrong root. */
  private static void rsaPrivate(RsaPrivate key) throws GeneralSecurityException {
    BigInteger root = raise(key);
    BigInteger n = key.getModulus();
    BigInteger e = key.getPublicExponent();
    boolean crt =
        List.of(
                e,
                key.getPrimeP(),
                key.getPrimeQ(),
                key.getPrimeExponentP(),
                key.getPrimeExponentQ(),
                key.getCrtCoefficient())
            .stream()
            .noneMatch(value -> value.signum() == 0);
    if (crt) {
      checkSame(MESSAGE, root.modPow(e, n), "the power of the root");
    } else {
      checkSame(MESSAGE.modPow(key.getPrivateExponent(), n), root, "the power");
    }
  }

  private static void dsa(DSAParams domain, Input in) throws GeneralSecurityException {
    Signature scheme = Signature.getInstance("SHA512withDSA", ISOLANE);
    scheme.initSign(new DsaPrivate(domain, in.number()), Checks.seeded());
    byte[] signature = scheme.sign();
    DsaPublic key = new DsaPublic(domain, in.number());
    scheme.initVerify(key);
    if (scheme.verify(signature)) {
      Signature jdk = Signature.getInstance("SHA512withDSA", "SUN");
      jdk.initVerify(key);
      check(jdk.verify(signature), "the JDK takes the signature too");
    }
  }

  private static void diffieHellman(int l, Input in) throws GeneralSecurityException {
    DHParameterSpec group = new DHParameterSpec(in.number(), in.number(), l);
    BigInteger x = in.number();
    BigInteger y = in.number();
    KeyAgreement agreement = KeyAgreement.getInstance("DH", ISOLANE);
    agreement.init(new DhPrivate(group, x));
    agreement.doPhase(new DhPublic(group, y), true);
    BigInteger secret = y.modPow(x, group.getP());
    try {
      checkSame(secret, new BigInteger(1, agreement.generateSecret()), "the secret");
    } catch (ProviderException e) {
      // As in the JDK. The call has no checked exception.
      check(
          secret.bitLength() <= 1 || secret.add(BigInteger.ONE).equals(group.getP()),
          "only a trivial secret is refused");
    }
  }
}
