package org.isolane.provider;

import static javax.crypto.Cipher.DECRYPT_MODE;
import static javax.crypto.Cipher.ENCRYPT_MODE;
import static org.isolane.provider.Fixtures.ISOLANE;
import static org.isolane.provider.Fixtures.concat;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.abort;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.security.spec.AlgorithmParameterSpec;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;
import javax.crypto.AEADBadTagException;
import javax.crypto.Cipher;
import javax.crypto.Mac;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import org.isolane.internal.dispatch.KernelChooser;
import org.isolane.kernels.Kernels;
import org.isolane.lea.internal.kernel.GhashFamily;
import org.isolane.lea.internal.kernel.GhashKernel;
import org.isolane.lea.internal.kernel.LeaFamily;
import org.isolane.lea.internal.kernel.LeaKernel;
import org.isolane.lsh.internal.kernel.LshFamily;
import org.isolane.lsh.internal.kernel.LshKernel;
import org.isolane.provider.VectorFile.Entry;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestFactory;

/** Every file of known answers for LSH and LEA. One that no check can read fails. */
@Tag("kernels")
class KnownAnswersTest {
  private static final int MONTE_CARLO_STEPS = 1000;

  /** Under auto, this brings the mix of forms that applications get. */
  @BeforeAll
  static void warmUp() throws InterruptedException {
    Kernels.warmUp();
  }

  @TestFactory
  Stream<DynamicTest> ownVectors() throws IOException {
    return tests(Path.of(System.getProperty("isolane.root"), "testvectors"), 16);
  }

  @TestFactory
  Stream<DynamicTest> outsideVectors() throws IOException {
    Path folder = Path.of(System.getProperty("isolane.vectors")).normalize();
    String absent = "the outside known answers are not at " + folder;
    if (Files.isDirectory(folder)) {
      return tests(folder, 141);
    }
    assertFalse(Boolean.getBoolean("isolane.vectors.required"), absent);
    // Surefire reports a skipped test, but not a skipped factory.
    return Stream.of(dynamicTest("outside known answers", () -> abort(absent)));
  }

  private static Stream<DynamicTest> tests(Path folder, int atLeast) throws IOException {
    List<Path> paths = new ArrayList<>();
    for (String algorithm : List.of("lsh", "lea")) {
      try (Stream<Path> all = Files.walk(folder.resolve(algorithm).toRealPath())) {
        all.filter(path -> Files.isRegularFile(path) && !path.endsWith("SOURCES.md"))
            .sorted()
            .forEach(paths::add);
      }
    }
    assertTrue(paths.size() >= atLeast, "only " + paths.size() + " files in " + folder);
    return paths.stream().map(path -> dynamicTest("" + path.getFileName(), () -> check(path)));
  }

  private static void check(Path path) throws Exception {
    VectorFile file = VectorFile.read(path);
    assertFalse(file.entries().isEmpty());
    if (file.test().endsWith("Monte") || path.toString().endsWith("_Boundary.rsp")) {
      Fixtures.assumeNotEmulated();
    }
    try (KernelSpy lsh256 = spyOnLsh(LshFamily.CHOOSER_256);
        KernelSpy lsh512 = spyOnLsh(LshFamily.CHOOSER_512);
        KernelSpy lea = new KernelSpy(LeaKernel.class, List.of(LeaFamily.CHOOSER));
        KernelSpy ghash = new KernelSpy(GhashKernel.class, List.of(GhashFamily.CHOOSER))) {
      for (Entry entry : file.entries()) {
        try {
          check(file, entry);
        } catch (AssertionError | GeneralSecurityException e) {
          throw new AssertionError(path + ", COUNT = " + entry.text("COUNT", "?"), e);
        }
      }
      String name = file.algorithm();
      if (name.contains("LSH")) {
        (name.contains("LSH-256") ? lsh256 : lsh512).assertRan("compress|finish");
      } else if (name.matches(".*(OFB|CMAC).*")) {
        return; // Each block waits for the last.
      } else if (KernelSpy.FORCED) {
        lea.assertRan(name.endsWith("CBC") ? "decrypt" : "encrypt");
      } else { // Only a forced width sends short inputs to the lanes.
        lea.assertRan(name.matches(".*(CTR|GCM|CCM)") ? "minCounters" : "minBlocks");
      }
      if (name.endsWith("GCM")) {
        ghash.assertRan("absorb");
      }
    }
  }

  private static void check(VectorFile file, Entry entry) throws GeneralSecurityException {
    String name = file.algorithm();
    String mode = name.substring(name.lastIndexOf('-') + 1);
    switch (file.test()) {
      case "Digest" -> digest(MessageDigest.getInstance(name, ISOLANE), entry);
      case "DigestMonte" -> digestMonteCarlo(MessageDigest.getInstance(name, ISOLANE), entry);
      case "Mac" -> mac(Mac.getInstance(mode.equals("CMAC") ? "LEA-CMAC" : name, ISOLANE), entry);
      case "Cipher" -> cipher(mode, entry);
      case "CipherMonte" -> cipherMonteCarlo(mode, entry);
      case "AEAD" -> aead(mode, entry);
      case "PBKDF2" -> DerivationAnswers.pbkdf2(name, entry);
      case "KBKDF-Counter", "KBKDF-Feedback", "KBKDF-DoublePipeline" ->
          DerivationAnswers.kbkdf(name, file.test(), entry);
      case "DRBG" -> DerivationAnswers.drbg(name, entry);
      default -> throw new AssertionError("unknown test " + file.test());
    }
  }

  private static void digest(MessageDigest digest, Entry entry) {
    byte[] message = entry.bytes("Msg");
    for (long i = Long.parseLong(entry.text("Repeat", "1")); i > 0; i--) {
      digest.update(message);
    }
    assertArrayEquals(entry.bytes("MD"), digest.digest());
  }

  private static void digestMonteCarlo(MessageDigest digest, Entry entry) {
    // Enough digests to pass the end of a block.
    int block = digest.getAlgorithm().startsWith("LSH-256") ? 128 : 256;
    int count = block / digest.getDigestLength() + 1;
    Deque<byte[]> last = new ArrayDeque<>(Collections.nCopies(count, entry.bytes("Seed")));
    for (int i = 0; i < MONTE_CARLO_STEPS; i++) {
      last.forEach(digest::update);
      last.removeFirst();
      last.addLast(digest.digest());
    }
    assertArrayEquals(entry.bytes("MD"), last.getLast());
  }

  private static void mac(Mac mac, Entry entry) throws GeneralSecurityException {
    mac.init(new Fixtures.OddKey("RAW", entry.bytes("Key")));
    byte[] expected = entry.bytes("Mac");
    assertTrue(expected.length >= 8);
    assertArrayEquals(expected, Arrays.copyOf(mac.doFinal(entry.bytes("Msg")), expected.length));
  }

  private static Cipher start(int opmode, String mode, Entry entry)
      throws GeneralSecurityException {
    AlgorithmParameterSpec spec =
        switch (mode) {
          case "ECB" -> null;
          case "GCM", "CCM" ->
              new GCMParameterSpec(8 * entry.bytes("Tag").length, entry.bytes("IV"));
          default -> new IvParameterSpec(entry.bytes("IV"));
        };
    Cipher cipher = Cipher.getInstance("LEA/" + mode + "/NoPadding", ISOLANE);
    cipher.init(opmode, new SecretKeySpec(entry.bytes("Key"), "LEA"), spec);
    cipher.updateAAD(entry.bytes("AAD"));
    return cipher;
  }

  private static void cipher(String mode, Entry entry) throws GeneralSecurityException {
    byte[] plain = entry.bytes("PT");
    byte[] sealed = concat(entry.bytes("CT"), entry.bytes("Tag"));
    assertTrue(sealed.length > 0);
    assertArrayEquals(sealed, start(ENCRYPT_MODE, mode, entry).doFinal(plain));
    assertArrayEquals(plain, start(DECRYPT_MODE, mode, entry).doFinal(sealed));
  }

  private static void cipherMonteCarlo(String mode, Entry entry) throws GeneralSecurityException {
    Cipher encryptor = start(ENCRYPT_MODE, mode, entry);
    Cipher decryptor = start(DECRYPT_MODE, mode, entry);
    byte[] plain = entry.bytes("PT");
    byte[] sealed = entry.bytes("IV");
    for (int i = 0; i < MONTE_CARLO_STEPS; i++) {
      byte[] previous = sealed;
      sealed = encryptor.update(plain);
      assertArrayEquals(plain, decryptor.update(sealed));
      plain = mode.equals("CBC") ? previous : sealed;
    }
    assertArrayEquals(entry.bytes("CT"), sealed);
  }

  private static void aead(String mode, Entry entry) throws GeneralSecurityException {
    if (entry.text("Result", "").equals("P")) {
      cipher(mode, entry);
      if (mode.equals("GCM") && entry.bytes("PT").length == 0) {
        Mac gmac = Mac.getInstance("LEA-GMAC", ISOLANE);
        gmac.init(
            new SecretKeySpec(entry.bytes("Key"), "LEA"),
            new GCMParameterSpec(8 * entry.bytes("Tag").length, entry.bytes("IV")));
        assertArrayEquals(entry.bytes("Tag"), gmac.doFinal(entry.bytes("AAD")));
      }
    } else {
      assertEquals("F", entry.text("Result", ""));
      Cipher cipher = start(DECRYPT_MODE, mode, entry);
      byte[] sealed = concat(entry.bytes("CT"), entry.bytes("Tag"));
      assertThrows(AEADBadTagException.class, () -> cipher.doFinal(sealed));
    }
  }

  @SuppressWarnings("unchecked") // A class literal has no type argument.
  private static <K> KernelSpy spyOnLsh(KernelChooser<K> chooser) throws Exception {
    return new KernelSpy((Class<K>) (Class<?>) LshKernel.class, List.of(chooser));
  }
}
