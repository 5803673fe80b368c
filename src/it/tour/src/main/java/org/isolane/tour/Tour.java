package org.isolane.tour;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.AlgorithmParameters;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.security.Security;
import java.security.Signature;
import java.util.HexFormat;
import javax.crypto.Cipher;
import javax.crypto.KeyAgreement;
import javax.crypto.KeyGenerator;
import javax.crypto.SecretKey;
import org.isolane.coral.CoralParameters;
import org.isolane.coral.CoralPrivateKey;
import org.isolane.coral.CoralPublicKey;
import org.isolane.lea.LeaCipher;
import org.isolane.lea.LeaMode;
import org.isolane.lea.LeaPadding;
import org.isolane.provider.IsolaneProvider;
import org.isolane.provider.spec.RawKeySpec;

/** An application that hashes, encrypts, signs and agrees on a secret, with Isolane first. */
public final class Tour {
  private Tour() {}

  /** Prints the digest of "abc", the message twice, then who signed and agreed with what result. */
  public static void main(String[] args) throws Exception {
    Security.insertProviderAt(new IsolaneProvider(), 1);
    byte[] message = "abc".getBytes(UTF_8);
    byte[] digest = MessageDigest.getInstance("LSH-256-256").digest(message);
    System.out.println(HexFormat.of().formatHex(digest));

    SecretKey key = KeyGenerator.getInstance("LEA").generateKey();
    Cipher cipher = Cipher.getInstance("LEA/GCM/NoPadding");
    cipher.init(Cipher.ENCRYPT_MODE, key);
    byte[] sealed = cipher.doFinal(message);
    byte[] stored = cipher.getParameters().getEncoded();

    AlgorithmParameters parameters = AlgorithmParameters.getInstance("LEA-GCM");
    parameters.init(stored);
    cipher.init(Cipher.DECRYPT_MODE, key, parameters);
    System.out.println(new String(cipher.doFinal(sealed), UTF_8));

    try (LeaCipher direct = new LeaCipher(LeaMode.GCM, LeaPadding.NONE)) {
      direct.initDecrypt(key.getEncoded(), cipher.getIV());
      System.out.println(new String(direct.doFinal(sealed), UTF_8));
    }

    sign("RSA", message);
    sign("DSA", message);
    KeyAgreement agreement = KeyAgreement.getInstance("DH");
    agreement.init(generate("DH").getPrivate());
    agreement.doPhase(generate("DH").getPublic(), true);
    System.out.println(agreement.getProvider().getName() + " " + agreement.generateSecret().length);
    agreeWithCoral();
  }

  /** One party uses the JCA, and the other the direct API. */
  private static void agreeWithCoral() throws Exception {
    KeyPair alice = KeyPairGenerator.getInstance("CORAL-500").generateKeyPair();
    CoralPrivateKey bob = CoralPrivateKey.generate(CoralParameters.CORAL_500, new SecureRandom());
    KeyFactory factory = KeyFactory.getInstance("CORAL-500");
    KeyAgreement agreement = KeyAgreement.getInstance("CORAL");
    agreement.init(alice.getPrivate());
    agreement.doPhase(factory.generatePublic(new RawKeySpec(bob.publicKey().encoded())), true);
    byte[] sent = factory.getKeySpec(alice.getPublic(), RawKeySpec.class).getEncoded();
    byte[] secret = bob.agree(CoralPublicKey.decode(CoralParameters.CORAL_500, sent));
    boolean same = MessageDigest.isEqual(secret, agreement.generateSecret());
    System.out.println(secret.length + " " + same);
  }

  private static KeyPair generate(String algorithm) throws Exception {
    KeyPairGenerator generator = KeyPairGenerator.getInstance(algorithm);
    generator.initialize(2048);
    return generator.generateKeyPair();
  }

  private static void sign(String algorithm, byte[] message) throws Exception {
    KeyPair pair = generate(algorithm);
    Signature signature = Signature.getInstance("SHA256with" + algorithm);
    signature.initSign(pair.getPrivate());
    signature.update(message);
    byte[] signed = signature.sign();
    signature.initVerify(pair.getPublic());
    signature.update(message);
    System.out.println(signature.getProvider().getName() + " " + signature.verify(signed));
  }
}
