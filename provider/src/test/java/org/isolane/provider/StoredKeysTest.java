package org.isolane.provider;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.AlgorithmParameters;
import java.security.Key;
import java.security.KeyFactory;
import java.security.KeyStore;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.Security;
import java.security.Signature;
import java.security.cert.Certificate;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;
import java.util.Arrays;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import javax.crypto.Cipher;
import javax.crypto.KeyAgreement;
import javax.crypto.Mac;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import org.isolane.lea.LeaCmac;
import org.isolane.lsh.Kbkdf;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What earlier versions stored. A change that fails here breaks users: never renew the files. */
class StoredKeysTest {
  private static final Path STORED = Path.of("src/test/resources/stored");
  private static final char[] PASSWORD = "secret".toCharArray();
  private static final byte[] MESSAGE = "abc".getBytes(US_ASCII);

  @BeforeAll
  static void install() {
    Security.addProvider(new IsolaneProvider());
  }

  @AfterAll
  static void uninstall() {
    Security.removeProvider(IsolaneProvider.NAME);
  }

  /** Each line of the list has an alias, its algorithm, and what its key made of the message. */
  @ParameterizedTest
  @ValueSource(strings = {"jdk17", "jdk25"})
  void everyEntryStillDoesItsWork(String name) throws Exception {
    KeyStore store = KeyStore.getInstance(STORED.resolve(name + ".p12").toFile(), PASSWORD);
    List<String> lines = Files.readAllLines(STORED.resolve(name + ".txt"));
    assertEquals(List.of(17, 17), List.of(store.size(), lines.size()));
    for (String line : lines) {
      String[] words = line.split(" ");
      Key key = store.getKey(words[0], PASSWORD);
      assertTrue(words[1].equalsIgnoreCase(key.getAlgorithm()), line); // JDK 17 has upper case.
      byte[] result = HexFormat.of().parseHex(words[2]);
      if (key instanceof PrivateKey own) {
        Certificate certificate = store.getCertificate(words[0]);
        certificate.verify(store.getCertificate("ca").getPublicKey());
        checkPair(own, certificate.getPublicKey(), result);
      } else {
        checkSecret(key, result);
      }
    }
  }

  /** CORAL's result is the agreement of a key with its own certificate. */
  private static void checkPair(PrivateKey key, PublicKey certified, byte[] result)
      throws Exception {
    if (key.getAlgorithm().startsWith("CORAL")) {
      KeyAgreement agreement = KeyAgreement.getInstance("CORAL");
      agreement.init(key);
      agreement.doPhase(certified, true);
      assertArrayEquals(result, agreement.generateSecret());
      return;
    }
    Signature signature = Signature.getInstance("SQIsign");
    signature.initSign(key);
    signature.update(MESSAGE);
    for (byte[] signed : List.of(result, signature.sign())) {
      signature.initVerify(certified);
      signature.update(MESSAGE);
      assertTrue(signature.verify(signed));
    }
  }

  /** LEA's result is 19 bytes from GCM, and then its encoded parameters. */
  private static void checkSecret(Key key, byte[] result) throws Exception {
    if (key.getAlgorithm().equals("LEA")) {
      AlgorithmParameters parameters = AlgorithmParameters.getInstance("LEA-GCM");
      parameters.init(Arrays.copyOfRange(result, 19, result.length));
      Cipher cipher = Cipher.getInstance("LEA/GCM/NoPadding");
      cipher.init(Cipher.DECRYPT_MODE, key, parameters);
      assertArrayEquals(MESSAGE, cipher.doFinal(result, 0, 19));
    } else {
      Mac mac = Mac.getInstance(key.getAlgorithm());
      mac.init(key);
      assertArrayEquals(result, mac.doFinal(MESSAGE));
    }
  }

  /** Version 1 made each line of "abc" under a key of zeros, in ways that are now refused. */
  @Test
  void whatIsNoLongerMadeStillOpens() throws Exception {
    Key key = new SecretKeySpec(new byte[16], "LEA");
    List<String> lines = Files.readAllLines(STORED.resolve("ciphers.txt"));
    assertEquals(8, lines.size());
    for (String line : lines) {
      String name = line.split(" ")[0];
      byte[] stored = HexFormat.of().parseHex(line.split(" ")[1]);
      IvParameterSpec iv = name.equals("LEA") ? null : new IvParameterSpec(new byte[16]);
      if (name.equals("KBKDF")) {
        Kbkdf derivation = Kbkdf.counter(32).withLabel(MESSAGE, MESSAGE);
        assertArrayEquals(stored, derivation.derive(new LeaCmac(key.getEncoded()), 48));
      } else if (name.equals("LEA-GMAC")) {
        Mac mac = Mac.getInstance(name);
        mac.init(key, iv);
        assertArrayEquals(stored, mac.doFinal(MESSAGE));
      } else {
        Cipher cipher = Cipher.getInstance(name);
        cipher.init(Cipher.DECRYPT_MODE, key, iv);
        assertArrayEquals(MESSAGE, cipher.doFinal(stored), name);
        assertArrayEquals(MESSAGE, cipher.doFinal(stored), name);
      }
    }
  }

  private static byte[] pem(String file) throws IOException {
    String text = Files.readString(STORED.resolve(file));
    return Base64.getMimeDecoder().decode(text.replaceAll("-----.*-----", ""));
  }

  @Test
  void theCommandLinesFilesStillOpen() throws Exception {
    KeyFactory factory = KeyFactory.getInstance("SQIsign");
    checkPair(
        factory.generatePrivate(new PKCS8EncodedKeySpec(pem("signing.key"))),
        factory.generatePublic(new X509EncodedKeySpec(pem("signing.key.pub"))),
        Files.readAllBytes(STORED.resolve("abc.sig")));
  }
}
