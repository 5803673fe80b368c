package org.isolane.lea;

import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import javax.crypto.AEADBadTagException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** GCM decryption from a channel. */
class StoredGcmTest {
  private static final int PIECE = 1 << 20;
  private static final int HEADER = 5;
  private static final byte[] KEY = new byte[24];
  private static final byte[] IV = new byte[13];

  private final LeaCipher gcm = new LeaCipher(LeaMode.GCM, LeaPadding.NONE);
  private final ByteArrayOutputStream opened = new ByteArrayOutputStream();

  @TempDir Path folder;
  private FileChannel stored;

  @AfterEach
  void close() throws IOException {
    stored.close();
  }

  /** Returns the plaintext. The file starts with bytes of another kind. */
  private byte[] store(int length) throws Exception {
    byte[] plain = new byte[length];
    new Random(length).nextBytes(plain);
    byte[] sealed = gcm.initEncrypt(KEY, IV, 104).updateAad(KEY, 0, 7).doFinal(plain);
    stored = FileChannel.open(Files.createFile(folder.resolve("stored")), READ, WRITE);
    stored.write(ByteBuffer.wrap(sealed), HEADER);
    gcm.initDecrypt(KEY, IV, 104);
    return plain;
  }

  private long open(OutputStream out) throws IOException, AEADBadTagException {
    return gcm.updateAad(KEY, 0, 7).doFinal(stored.position(HEADER), Channels.newChannel(out));
  }

  private void flip(long position) throws IOException {
    ByteBuffer one = ByteBuffer.allocate(1);
    stored.read(one, position);
    stored.write(ByteBuffer.wrap(new byte[] {(byte) (one.get(0) ^ 1)}), position);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 16, 300, PIECE - 1, PIECE, PIECE + 1, 2 * PIECE + 17})
  void aMessageOpensAndAChangedOrCutOneReleasesNothing(int length) throws Exception {
    byte[] plain = store(length);
    for (long position : new long[] {HEADER, HEADER + length / 2, stored.size() - 1}) {
      flip(position);
      assertThrows(AEADBadTagException.class, () -> open(opened));
      flip(position);
    }
    assertEquals(length, open(opened));
    assertEquals(stored.size(), stored.position());
    stored.truncate(stored.size() - 1);
    assertThrows(AEADBadTagException.class, () -> open(opened));
    assertArrayEquals(plain, opened.toByteArray());
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void whatChangesAfterTheTagWasCheckedIsNotReleased(boolean cut) throws Exception {
    byte[] plain = store(3 * PIECE);
    OutputStream meddling =
        new OutputStream() {
          @Override
          public void write(int b) throws IOException {
            if (opened.size() == 0 && cut) {
              stored.truncate(HEADER + PIECE + 9);
            } else if (opened.size() == 0) {
              flip(HEADER + PIECE + 9);
            }
            opened.write(b);
          }
        };
    assertThrows(AEADBadTagException.class, () -> open(meddling));
    assertArrayEquals(Arrays.copyOf(plain, PIECE), opened.toByteArray());
  }

  @Test
  void onlyAFreshGcmDecryptionTakesAChannel() throws Exception {
    store(40);
    gcm.update(KEY, 0, 1);
    assertThrows(
        IllegalStateException.class, () -> gcm.doFinal(stored, Channels.newChannel(opened)));
    gcm.initEncrypt(KEY, KEY);
    assertThrows(IllegalStateException.class, () -> open(opened));
  }
}
