package org.isolane.cli;

import java.io.PrintWriter;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.PublicKey;
import java.security.Signature;

/** Signs the file's digest with a new key, and has both Isolane and the JDK verify it. */
final class SignatureExhibit implements Exhibit {
  private static final int KEY_BITS = 2048;

  private final String keyAlgorithm;
  private final DigestExhibit digest;

  SignatureExhibit(String keyAlgorithm, DigestExhibit digest) {
    this.keyAlgorithm = keyAlgorithm;
    this.digest = digest;
  }

  @Override
  public void show(PrintWriter out) throws GeneralSecurityException {
    KeyPairGenerator generator = KeyPairGenerator.getInstance(keyAlgorithm);
    generator.initialize(KEY_BITS);
    KeyPair pair = generator.generateKeyPair();
    String algorithm = "SHA256with" + keyAlgorithm;
    byte[] message = digest.result();
    Signature signer = Signature.getInstance(algorithm);
    signer.initSign(pair.getPrivate());
    signer.update(message);
    byte[] signature = signer.sign();
    out.printf(
        "Signature.getInstance(\"%s\"), from %s, with a new key of %s bits%n",
        algorithm, signer.getProvider().getName(), KEY_BITS);
    out.println("  signed the " + digest.algorithm() + " digest in " + signature.length + " bytes");

    verify(out, signer, pair.getPublic(), message, signature);
    Signature peer = Signature.getInstance(algorithm, Jdk.provider("Signature", algorithm));
    verify(out, peer, pair.getPublic(), message, signature);
  }

  static void verify(
      PrintWriter out, Signature verifier, PublicKey key, byte[] digest, byte[] signature)
      throws GeneralSecurityException {
    byte[] changed = digest.clone();
    changed[0] ^= 1;
    verifier.initVerify(key);
    verifier.update(digest);
    boolean accepted = verifier.verify(signature);
    verifier.update(changed);
    String provider = verifier.getProvider().getName();
    if (!accepted || verifier.verify(signature)) {
      throw new GeneralSecurityException(provider + " misjudged " + verifier.getAlgorithm());
    }
    out.println("  " + provider + " verified it, and rejected a changed digest");
  }
}
