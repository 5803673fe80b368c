package org.isolane.provider;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.security.KeyPair;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.security.Signature;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import javax.crypto.Cipher;
import javax.crypto.spec.SecretKeySpec;
import org.isolane.internal.dispatch.KernelPolicy;
import org.isolane.kernels.Kernels;
import org.isolane.lea.LeaCipher;
import org.isolane.lea.LeaMode;
import org.isolane.lea.LeaPadding;
import org.isolane.lsh.LshBatch;
import org.isolane.lsh.LshVariant;
import org.isolane.provider.internal.named.NamedFixtures;
import org.isolane.sqisign.SqiSignBatch;
import org.isolane.sqisign.SqiSignParameters;
import org.isolane.sqisign.SqiSignPrivateKey;
import org.isolane.testing.Allocation;
import org.isolane.testing.OtherSpecies;

/**
 * Programs for {@link FreshJvmTest} that fail if a compiled kernel keeps a vector on the heap. The
 * argument names a method.
 */
final class Boxing {
  private static final SecretKeySpec KEY = new SecretKeySpec(new byte[16], "LEA");

  /** One boxed vector for each group of blocks would be 320 KB. */
  private static final byte[] DATA = new byte[1 << 20];

  private Boxing() {}

  public static void main(String[] args) throws Exception {
    OtherSpecies.use();
    Boxing.class.getDeclaredMethod(args[0]).invoke(null);
    boolean narrow = KernelPolicy.current().vectorBits() == 128;
    Kernels.status()
        .forEach(
            (name, kernel) -> {
              boolean hasForm = !narrow || name.matches("LSH-256.*|LSH-512|LEA|GHASH");
              assertEquals(hasForm, kernel.isVector(), "" + kernel);
            });
    System.out.println("nothing is boxed");
  }

  static void lsh256AndLea() throws Exception {
    lsh256();
    LeaCipher gcm = new LeaCipher(LeaMode.GCM, LeaPadding.NONE);
    gcm.initEncrypt(KEY.getEncoded(), new byte[12]);
    Allocation.assertFallsTo(1000, 1000, "GCM", () -> gcm.update(DATA, 0, DATA.length, DATA, 0));
    Callable<?> shortPieces =
        () -> {
          for (int i = 0; i < 1000; i++) {
            gcm.update(DATA, 0, i % 2 == 0 ? 256 : 4096, DATA, 0);
          }
          return gcm;
        };
    Allocation.assertFallsTo(1000, 200, "GCM in pieces", shortPieces);
    Cipher ecb = Cipher.getInstance("LEA/ECB/NoPadding", Fixtures.ISOLANE);
    ecb.init(Cipher.DECRYPT_MODE, KEY);
    Allocation.assertFallsTo(1000, 1000, "ECB", () -> ecb.update(DATA, 0, DATA.length, DATA));
    Cipher ctr = Cipher.getInstance("LEA/CTR/NoPadding", Fixtures.ISOLANE);
    ctr.init(Cipher.ENCRYPT_MODE, KEY);
    Callable<?> fewBlocks =
        () -> {
          for (int i = 0; i < 1000; i++) {
            assertEquals(16 + 16 * (i % 4), ctr.update(DATA, 0, 16 + 16 * (i % 4), DATA));
          }
          return ctr;
        };
    Allocation.assertFallsTo(10_000, 200, "a few counter blocks", fewBlocks);
  }

  static void lsh256() throws Exception {
    alone(LshVariant.LSH_256_256);
    batches(LshVariant.LSH_256_256);
  }

  static void lsh512() throws Exception {
    lsh512Alone();
    batches(LshVariant.LSH_512_512);
  }

  static void lsh512Alone() throws Exception {
    alone(LshVariant.LSH_512_512);
  }

  private static void alone(LshVariant variant) throws Exception {
    MessageDigest digest = MessageDigest.getInstance(variant.algorithm(), Fixtures.ISOLANE);
    Callable<?> update =
        () -> {
          digest.update(DATA);
          return digest;
        };
    Allocation.assertFallsTo(1000, 1000, variant.algorithm(), update);
    byte[] out = new byte[variant.digestLength()];
    Callable<?> ends =
        () -> {
          for (int i = 0; i < 100; i++) {
            digest.digest(out, 0, out.length);
          }
          return digest;
        };
    Allocation.assertFallsTo(1000, 200, "the end of " + variant, ends);
  }

  private static void batches(LshVariant variant) throws Exception {
    // Sixteen messages take the widest layout, and two the narrowest.
    for (int count : new int[] {16, 2}) {
      // Moving a state in and out runs once for a message, so only short ones get it compiled.
      for (int i = 0; i < 20_000; i += count) {
        LshBatch.digest(variant, Collections.nCopies(count, new byte[1]));
      }
      List<byte[]> messages = Collections.nCopies(count, new byte[1 << 17]);
      // The lanes have 10 KB, and one boxed vector for each block would add 50.
      Allocation.assertFallsTo(
          20_000, 200, count + " of " + variant, () -> LshBatch.digest(variant, messages));
    }
  }

  static void integers() throws Exception {
    OtherSpecies.mismatch();
    new Integers().assertNoBoxing();
  }

  /** One boxed vector in any kernel would add more than a megabyte. */
  static void fields() throws Exception {
    OtherSpecies.mismatch();
    Allocation.assertFallsTo(300_000, 200, "CORAL-500", new Agreements("CORAL-500")::check);
    Allocation.assertFallsTo(500_000, 200, "CORAL-1000", new Agreements("CORAL-1000")::check);
    Allocation.assertFallsTo(2_000_000, 200, "CORAL-4000", new Agreements("CORAL-4000")::check);
    for (String set : Fixtures.algorithms("Signature")) {
      if (set.startsWith("SQIsign-")) {
        verification(set);
      }
    }
    batchVerification();
  }

  private static void verification(String set) throws Exception {
    KeyPair pair = NamedFixtures.pair(set);
    Signature scheme = Signature.getInstance(set, Fixtures.ISOLANE);
    scheme.initSign(pair.getPrivate());
    byte[] signature = scheme.sign();
    scheme.initVerify(pair.getPublic());
    Allocation.assertFallsTo(1_200_000, 200, set, () -> accepted(scheme.verify(signature)));
  }

  private static void batchVerification() throws Exception {
    SecureRandom random = new SecureRandom();
    SqiSignPrivateKey key = SqiSignPrivateKey.generate(SqiSignParameters.P324_3, random);
    byte[] signature = key.sign(new byte[0], random);
    SqiSignBatch batch = new SqiSignBatch();
    while (batch.size() < 8) {
      batch.add(key.publicKey(), new byte[0], signature);
    }
    Allocation.assertFallsTo(8 * 500_000, 200, "a batch", () -> accepted(batch.verify()[7]));
  }

  private static boolean accepted(boolean valid) {
    assertTrue(valid);
    return valid;
  }
}
