package org.isolane.lea;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.lang.reflect.Field;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import javax.crypto.BadPaddingException;
import javax.crypto.IllegalBlockSizeException;
import org.isolane.Reachable;
import org.isolane.lea.internal.Gcm;
import org.isolane.lea.internal.GcmDecryptor;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LeaCipherTest {
  private static final HexFormat HEX = HexFormat.of();
  private static final byte[] LONG_KEY =
      HEX.parseHex("0f1e2d3c4b5a69788796a5b4c3d2e1f0f0e1d2c3b4a5968778695a4b3c2d1e0f");
  private static final byte[] KEY = Arrays.copyOf(LONG_KEY, 16);
  private static final byte[] NO_IV = {};
  private static final byte[] IV = new byte[12];

  private final LeaCipher gcm = new LeaCipher(LeaMode.GCM, LeaPadding.NONE);

  @ParameterizedTest
  @CsvSource({
    "16, 101112131415161718191a1b1c1d1e1f, 9fc84e3528c6c6185532c7a704648bfd",
    "24, 202122232425262728292a2b2c2d2e2f, 6fb95e325aad1b878cdcf5357674c6f2",
    "32, 303132333435363738393a3b3c3d3e3f, d651aff647b189c13a8900ca27f9e197"
  })
  void examplesOfTheStandard(int keyBytes, String plain, String sealed) throws Exception {
    byte[] key = Arrays.copyOf(LONG_KEY, keyBytes);
    LeaCipher ecb = new LeaCipher(LeaMode.ECB, LeaPadding.NONE);
    assertEquals(sealed, HEX.formatHex(ecb.initEncrypt(key, NO_IV).doFinal(HEX.parseHex(plain))));
    assertEquals(plain, HEX.formatHex(ecb.initDecrypt(key, NO_IV).doFinal(HEX.parseHex(sealed))));
  }

  @Test
  void takesNoInputWithoutASuccessfulInit() throws Exception {
    assertThrows(IllegalStateException.class, () -> gcm.doFinal(KEY));
    assertThrows(IllegalStateException.class, () -> gcm.finalSize(0));
    gcm.initEncrypt(KEY, IV);
    assertThrows(InvalidKeyException.class, () -> gcm.initEncrypt(new byte[20], IV));
    assertThrows(IllegalStateException.class, () -> gcm.doFinal(KEY));
    gcm.initDecrypt(KEY, IV).close();
    assertThrows(IllegalStateException.class, () -> gcm.update(KEY, 0, 1));
    assertEquals(32, gcm.initEncrypt(KEY, KEY).doFinal(KEY).length);
  }

  @Test
  void refusesWhatTheModeDoesNotHave() throws Exception {
    assertThrows(
        IllegalArgumentException.class, () -> new LeaCipher(LeaMode.GCM, LeaPadding.PKCS5));
    LeaCipher ctr = new LeaCipher(LeaMode.CTR, LeaPadding.NONE);
    assertThrows(InvalidAlgorithmParameterException.class, () -> ctr.initEncrypt(KEY, IV, 128));
    ctr.initEncrypt(KEY, IV);
    assertThrows(IllegalStateException.class, () -> ctr.updateAad(KEY, 0, 1));
  }

  @Test
  void aRepeatedKeyAndIvIsRefusedAcrossOtherKeysAndClose() throws Exception {
    gcm.initEncrypt(KEY, IV).doFinal(KEY);
    gcm.initDecrypt(LONG_KEY, IV).close();
    assertThrows(InvalidAlgorithmParameterException.class, () -> gcm.initEncrypt(KEY, IV, 96));
    assertThrows(InvalidAlgorithmParameterException.class, () -> gcm.initEncrypt(KEY, IV));
    assertThrows(IllegalStateException.class, () -> gcm.doFinal(KEY));
  }

  /** Moves a count forward, in place of gigabytes of input. */
  private void pretend(Class<?> owner, String count, Object value) throws Exception {
    field(owner, count).set(field(LeaCipher.class, "engine").get(gcm), value);
  }

  private static Field field(Class<?> owner, String name) throws Exception {
    Field field = owner.getDeclaredField(name);
    field.setAccessible(true);
    return field;
  }

  @Test
  void gcmStopsAtTheLimitOfSp80038d() throws Exception {
    long limit = ((1L << 39) - 256) / 8;
    String message = "GCM encrypts at most 68719476704 bytes under one IV; split the message";
    gcm.initEncrypt(KEY, new byte[1]);
    pretend(Gcm.class, "ciphertextBytes", limit - 16);
    assertEquals(32, gcm.doFinal(new byte[16]).length);

    gcm.initEncrypt(KEY, new byte[2]);
    pretend(Gcm.class, "ciphertextBytes", limit - 16);
    assertEquals(
        message,
        assertThrows(IllegalBlockSizeException.class, () -> gcm.doFinal(new byte[17]))
            .getMessage());

    gcm.initEncrypt(KEY, new byte[3]);
    pretend(Gcm.class, "ciphertextBytes", limit - 16);
    gcm.update(KEY, 0, 16);
    assertEquals(
        message,
        assertThrows(IllegalStateException.class, () -> gcm.update(KEY, 0, 1)).getMessage());
    assertThrows(IllegalStateException.class, () -> gcm.doFinal(NO_IV), "a tag for a cut message");
  }

  @Test
  void gcmDecryptionStatesItsLimit() throws Exception {
    gcm.initDecrypt(KEY, IV);
    Object held = field(GcmDecryptor.class, "held").get(field(LeaCipher.class, "engine").get(gcm));
    field(held.getClass(), "length").set(held, Integer.MAX_VALUE - 8);
    assertEquals(Integer.MAX_VALUE, gcm.finalSize(Integer.MAX_VALUE));
    assertEquals(
        "GCM decrypts at most 2147483639 bytes in memory. LeaCipher.doFinal(SeekableByteChannel,"
            + " WritableByteChannel) decrypts GCM of any size",
        assertThrows(IllegalBlockSizeException.class, () -> gcm.doFinal(KEY, 0, 1)).getMessage());
  }

  @Test
  void aShortCtrIvLimitsTheMessage() throws Exception {
    LeaCipher ctr = new LeaCipher(LeaMode.CTR, LeaPadding.NONE).initEncrypt(KEY, new byte[15]);
    assertEquals(4096, ctr.doFinal(new byte[4096]).length);
    assertThrows(IllegalStateException.class, () -> ctr.doFinal(KEY), "a reused key stream");
    ctr.initEncrypt(KEY, new byte[15]).update(new byte[4090], 0, 4090);
    assertEquals(
        "CTR with a 15-byte IV takes at most 4096 bytes; use a shorter IV",
        assertThrows(IllegalStateException.class, () -> ctr.update(KEY, 0, 7)).getMessage());
    assertThrows(IllegalStateException.class, () -> ctr.update(KEY, 0, 1), "a reused key stream");

    LeaCipher padded = new LeaCipher(LeaMode.CTR, LeaPadding.PKCS5).initEncrypt(KEY, new byte[15]);
    assertEquals(4096, padded.doFinal(new byte[4095]).length);
    padded.initEncrypt(KEY, new byte[15]);
    assertThrows(IllegalBlockSizeException.class, () -> padded.doFinal(new byte[4096]));
  }

  @Test
  void acceptsExactlyTheValidPaddings() throws Exception {
    LeaCipher raw = new LeaCipher(LeaMode.ECB, LeaPadding.NONE).initEncrypt(KEY, NO_IV);
    LeaCipher padded = new LeaCipher(LeaMode.ECB, LeaPadding.PKCS5).initDecrypt(KEY, NO_IV);
    for (int n = 0; n < 256; n++) {
      for (int changed = -1; changed < 15; changed++) {
        byte[] block = new byte[16];
        Arrays.fill(block, (byte) n);
        if (changed >= 0) {
          block[changed] ^= (byte) (1 << changed % 8);
        }
        byte[] sealed = raw.doFinal(block);
        if (n >= 1 && n <= 16 && changed < 16 - n) {
          assertArrayEquals(Arrays.copyOf(block, 16 - n), padded.doFinal(sealed));
        } else {
          assertThrows(BadPaddingException.class, () -> padded.doFinal(sealed));
        }
      }
    }
  }

  @Tag("kernels")
  @ParameterizedTest
  @CsvSource({
    "ECB, PKCS5, 0",
    "CBC, PKCS5, 16",
    "CTR, NONE, 16",
    "CTR, PKCS5, 16",
    "GCM, NONE, 20",
    "CCM, NONE, 12",
    "CFB, NONE, 16",
    "CFB8, NONE, 16",
    "OFB, NONE, 16",
    "OFB, ISO10126, 16"
  })
  void closeWipesEveryArray(LeaMode mode, LeaPadding padding, int ivBytes) throws Exception {
    byte[] message = new byte[5003];
    new Random(1).nextBytes(message);
    byte[] iv = Arrays.copyOf(message, ivBytes);
    LeaCipher cipher = new LeaCipher(mode, padding);
    byte[] sealed = cipher.initEncrypt(KEY, iv).doFinal(message);
    assertArrayEquals(message, cipher.initDecrypt(KEY, iv).doFinal(sealed));
    cipher.initEncrypt(KEY, Arrays.copyOf(sealed, ivBytes)).update(message, 0, 1001);
    List<Object> arrays = Reachable.arrays(cipher);
    cipher.close();
    for (Object array : arrays) {
      String contents = Reachable.contents(List.of(array));
      assertFalse(contents.chars().anyMatch(c -> c >= '1' && c <= '9'), contents);
    }
  }

  @Test
  void closingACmacWipesItAndSparesItsCopy() throws Exception {
    LeaCmac cmac = new LeaCmac(KEY).update(LONG_KEY, 0, 20);
    LeaCmac copy = cmac.copy();
    List<Object> arrays = Reachable.arrays(cmac);
    cmac.close();
    assertFalse(Reachable.contents(arrays).matches("(?s).*[1-9].*"));
    assertThrows(IllegalStateException.class, cmac::doFinal);
    assertArrayEquals(new LeaCmac(KEY).update(LONG_KEY, 0, 20).doFinal(), copy.doFinal());
  }
}
