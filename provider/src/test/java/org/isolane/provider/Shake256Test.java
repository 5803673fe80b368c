package org.isolane.provider;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import java.util.Arrays;
import org.bouncycastle.crypto.digests.SHAKEDigest;
import org.isolane.internal.Shake256;
import org.junit.jupiter.api.Test;

class Shake256Test {
  @Test
  void agreesWithBouncyCastleHoweverInputAndOutputAreCut() {
    for (int length = 0; length < 3 * 136 + 2; length++) {
      byte[] input = Fixtures.bytes(length, length);
      byte[] expected = new byte[420];
      SHAKEDigest peer = new SHAKEDigest(256);
      peer.update(input, 0, length);
      peer.doFinal(expected, 0, expected.length);
      try (Shake256 shake = new Shake256()) {
        shake.absorb(Arrays.copyOf(input, length / 3));
        shake.absorb(Arrays.copyOfRange(input, length / 3, length));
        assertArrayEquals(
            expected, Fixtures.concat(shake.squeeze(length), shake.squeeze(420 - length)));
      }
    }
  }
}
