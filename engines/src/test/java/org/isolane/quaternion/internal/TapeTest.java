package org.isolane.quaternion.internal;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import java.util.Arrays;
import java.util.Random;
import org.isolane.internal.Shake256;
import org.junit.jupiter.api.Test;

class TapeTest {
  @Test
  void piecesOfPublicAndSecretLengthsAreThoseOfTheHash() {
    Random random = new Random(22);
    for (int run = 0; run < 20; run++) {
      byte[] seed = {(byte) run};
      Tape tape = new Tape(seed, seed);
      Shake256 hash = new Shake256().absorb(seed).absorb(seed);
      for (int piece = 0; piece < 200; piece++) {
        byte[] bytes = new byte[1 + random.nextInt(piece % 50 == 0 ? 700 : 20)];
        int least = random.nextInt(bytes.length);
        int length = run % 4 == 0 ? bytes.length : random.nextInt(least, bytes.length + 1);
        if (random.nextBoolean()) {
          tape.readSecret(bytes, least, length);
        } else {
          tape.read(bytes, length);
        }
        assertArrayEquals(Arrays.copyOf(hash.squeeze(length), bytes.length), bytes);
      }
    }
  }
}
