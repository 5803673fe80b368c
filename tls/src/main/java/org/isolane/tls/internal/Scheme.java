package org.isolane.tls.internal;

import java.security.AlgorithmParameters;
import java.security.GeneralSecurityException;
import java.security.InvalidKeyException;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.SecureRandom;
import java.security.Signature;
import java.security.cert.X509Certificate;
import java.security.interfaces.ECPublicKey;
import java.security.spec.ECGenParameterSpec;
import java.security.spec.ECParameterSpec;
import java.security.spec.MGF1ParameterSpec;
import java.security.spec.PSSParameterSpec;
import java.util.List;
import java.util.Vector;
import java.util.stream.Stream;
import org.bouncycastle.tls.SignatureAndHashAlgorithm;
import org.bouncycastle.tls.SignatureScheme;
import org.isolane.sqisign.SqiSignParameters;
import org.jspecify.annotations.Nullable;

/**
 * A signature scheme. Its key type is what key managers are asked for. That of one which TLS 1.3
 * allows only in certificates is null.
 */
record Scheme(int code, String label, String algorithm, @Nullable String keyType, int bits)
    implements Algorithm {
  private static final String PSS = "RSASSA-PSS";

  /** The bits are those of the curve, or of PSS's hash. */
  private static final List<Scheme> STANDARD =
      List.of(
          new Scheme(0x0403, "ecdsa_secp256r1_sha256", "SHA256withECDSA", "EC", 256),
          new Scheme(0x0503, "ecdsa_secp384r1_sha384", "SHA384withECDSA", "EC", 384),
          new Scheme(0x0603, "ecdsa_secp521r1_sha512", "SHA512withECDSA", "EC", 521),
          new Scheme(0x0807, "ed25519", "Ed25519", "EdDSA", 0),
          new Scheme(0x0808, "ed448", "Ed448", "EdDSA", 0),
          new Scheme(0x0804, "rsa_pss_rsae_sha256", PSS, "RSA", 256),
          new Scheme(0x0805, "rsa_pss_rsae_sha384", PSS, "RSA", 384),
          new Scheme(0x0806, "rsa_pss_rsae_sha512", PSS, "RSA", 512),
          new Scheme(0x0809, "rsa_pss_pss_sha256", PSS, PSS, 256),
          new Scheme(0x080a, "rsa_pss_pss_sha384", PSS, PSS, 384),
          new Scheme(0x080b, "rsa_pss_pss_sha512", PSS, PSS, 512),
          new Scheme(0x0401, "rsa_pkcs1_sha256", "SHA256withRSA", null, 0),
          new Scheme(0x0501, "rsa_pkcs1_sha384", "SHA384withRSA", null, 0),
          new Scheme(0x0601, "rsa_pkcs1_sha512", "SHA512withRSA", null, 0));

  static final List<Scheme> ALL = of(List.of(SqiSignParameters.values()), true);

  static List<Scheme> of(List<SqiSignParameters> levels, boolean fallback) {
    return Stream.concat(
            levels.stream().map(Scheme::sqiSign), STANDARD.stream().filter(scheme -> fallback))
        .toList();
  }

  private static Scheme sqiSign(SqiSignParameters level) {
    int code =
        switch (level) {
          case P324_3 -> 0xfe51;
          case P500_27 -> 0xfe52;
          case P664_17 -> 0xfe53;
        };
    return new Scheme(code, level.algorithm(), level.algorithm(), level.algorithm(), 0);
  }

  @SuppressWarnings({"JdkObsolete", "NonApiType"}) // Bouncy Castle's API.
  static Vector<SignatureAndHashAlgorithm> encode(List<Scheme> schemes) {
    return new Vector<>(schemes.stream().map(Scheme::encode).toList());
  }

  SignatureAndHashAlgorithm encode() {
    return SignatureScheme.getSignatureAndHashAlgorithm(code);
  }

  /** Leaves out those that Isolane does not know. */
  static List<Scheme> decode(List<?> encoded) {
    return ALL.stream().filter(scheme -> encoded.contains(scheme.encode())).toList();
  }

  @Override
  public List<String> names() {
    String family = isOurs() ? "SQIsign" : keyType == null ? "RSA" : keyType;
    return List.of(label, algorithm, family);
  }

  /** Refuses a certificate that may not sign a handshake with this scheme. */
  Signature verifier(X509Certificate certificate) throws GeneralSecurityException {
    PublicKey key = certificate.getPublicKey();
    boolean[] usage = certificate.getKeyUsage();
    if (usage != null && !usage[0]) {
      throw new InvalidKeyException("the certificate's key usage lacks digitalSignature");
    } else if (key == null || !fits(key)) {
      throw new InvalidKeyException("the certificate's key does not sign with " + label);
    }
    Signature signature = Signature.getInstance(algorithm);
    signature.initVerify(key);
    return withParameters(signature);
  }

  Signature signer(PrivateKey key, SecureRandom random) throws GeneralSecurityException {
    Signature signature = Signature.getInstance(algorithm);
    signature.initSign(key, random);
    return withParameters(signature);
  }

  /** SQIsign and EdDSA check their keys themselves. */
  private boolean fits(PublicKey key) throws GeneralSecurityException {
    if (!"EC".equals(keyType)) {
      return keyType != null && (bits == 0 || keyType.equals(key.getAlgorithm()));
    }
    AlgorithmParameters curve = AlgorithmParameters.getInstance("EC");
    curve.init(new ECGenParameterSpec("secp" + bits + "r1"));
    return key instanceof ECPublicKey ec
        && ec.getParams()
            .getCurve()
            .equals(curve.getParameterSpec(ECParameterSpec.class).getCurve());
  }

  /** After init, so that the key has picked the provider. */
  private Signature withParameters(Signature signature) throws GeneralSecurityException {
    if (algorithm.equals(PSS)) {
      String hash = "SHA-" + bits;
      signature.setParameter(
          new PSSParameterSpec(hash, "MGF1", new MGF1ParameterSpec(hash), bits / 8, 1));
    }
    return signature;
  }
}
