package org.isolane.fuzz;

import static org.isolane.fuzz.Checks.ISOLANE;
import static org.isolane.fuzz.Checks.check;
import static org.isolane.fuzz.Checks.refused;

import java.security.GeneralSecurityException;
import java.security.Key;
import java.security.KeyPair;
import java.security.Signature;
import java.security.SignatureException;
import java.security.spec.MGF1ParameterSpec;
import java.security.spec.PSSParameterSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javax.crypto.BadPaddingException;
import javax.crypto.Cipher;
import javax.crypto.IllegalBlockSizeException;

/** Signatures of RSA and DSA, beside the JDK's verdict. */
final class SignatureTarget implements Target {
  private static final byte[] MESSAGE = new byte[20];
  private static final List<String> SCHEMES =
      List.of(
          "SHA256withRSA",
          "NONEwithRSA",
          "RSASSA-PSS",
          "SHA256withDSA",
          "SHA256withDSAinP1363Format");

  private final KeyPair rsa = Checks.pair("RSA", 768);
  private final KeyPair dsa = Checks.pair("DSA", 512);

  SignatureTarget() throws GeneralSecurityException {}

  @Override
  public List<byte[]> seeds() throws GeneralSecurityException {
    List<byte[]> seeds = new ArrayList<>();
    for (String name : SCHEMES) {
      Signature signer = scheme(name, ISOLANE);
      signer.initSign(keys(name).getPrivate(), Checks.seeded());
      signer.update(MESSAGE);
      byte[] signature = signer.sign();
      seeds.add(Input.of(SCHEMES.indexOf(name), 0, signature));
      if (name.contains("RSA")) {
        seeds.add(Input.of(SCHEMES.indexOf(name), 1, raise(rsa.getPublic(), signature)));
      }
    }
    return seeds;
  }

  @Override
  public boolean accepts(Input input) throws GeneralSecurityException {
    String name = input.oneOf(SCHEMES);
    // A changed RSA signature is noise, so the input may also be the block inside it.
    boolean inside = input.choice() % 2 == 1 && name.contains("RSA");
    byte[] signature = input.rest();
    try {
      signature = inside ? raise(rsa.getPrivate(), signature) : signature;
    } catch (BadPaddingException | IllegalBlockSizeException e) {
      return false;
    }
    boolean valid;
    try {
      valid = verify(name, ISOLANE, signature);
    } catch (SignatureException e) {
      valid = refused(e);
    }
    boolean jdk = verifiesInJdk(name, signature);
    // The JDK also drops a needless 0xff before a value.
    check(valid == jdk || (name.equals("SHA256withDSA") && hasOnes(signature)), "the JDK agrees");
    return valid;
  }

  private static boolean hasOnes(byte[] signature) {
    return IntStream.range(0, signature.length).anyMatch(i -> signature[i] == -1);
  }

  private boolean verifiesInJdk(String name, byte[] signature) throws GeneralSecurityException {
    String jdk = name.contains("DSA") ? "SUN" : name.startsWith("NONE") ? "SunJCE" : "SunRsaSign";
    try {
      return verify(name, jdk, signature);
    } catch (SignatureException | RuntimeException e) {
      return false;
    }
  }

  private boolean verify(String name, String provider, byte[] signature)
      throws GeneralSecurityException {
    Signature verifier = scheme(name, provider);
    verifier.initVerify(keys(name).getPublic());
    verifier.update(MESSAGE);
    return verifier.verify(signature);
  }

  private KeyPair keys(String name) {
    return name.contains("RSA") ? rsa : dsa;
  }

  private static Signature scheme(String name, String provider) throws GeneralSecurityException {
    Signature scheme = Signature.getInstance(name, provider);
    if (name.endsWith("PSS")) {
      scheme.setParameter(new PSSParameterSpec("SHA-256", "MGF1", MGF1ParameterSpec.SHA256, 20, 1));
    }
    return scheme;
  }

  /** RSA's bare function, by the JDK. */
  static byte[] raise(Key key, byte[] block) throws GeneralSecurityException {
    Cipher cipher = Cipher.getInstance("RSA/ECB/NoPadding", "SunJCE");
    cipher.init(Cipher.DECRYPT_MODE, key);
    return cipher.doFinal(block);
  }
}
