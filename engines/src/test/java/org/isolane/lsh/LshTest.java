package org.isolane.lsh;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.Arrays;
import java.util.HexFormat;
import org.isolane.Reachable;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class LshTest {
  private static final byte[] ABC = "abc".getBytes(US_ASCII);

  @ParameterizedTest
  @CsvSource({
    "LSH_256_224, f7c53ba4034e708e74fba42e55997ca5",
    "LSH_256_256, 5fbf365daea5446a7053c52b57404d77",
    "LSH_512_224, d1683234513ec5698394571ead128a8c",
    "LSH_512_256, cd892310532602332b613f1ec11a6962",
    "LSH_512_384, 5f344efaa0e43ccd2e5e194d6039794b",
    "LSH_512_512, a3d93cfe60dc1aacdd3bd4bef0a69853"
  })
  void digestOfAbc(LshVariant variant, String start) {
    byte[] digest = new Lsh(variant).update(ABC).digest();
    assertEquals(variant.digestLength(), digest.length);
    assertEquals(start, HexFormat.of().formatHex(digest, 0, 16));
  }

  @Test
  void aRangeOutsideTheArrayChangesNothing() {
    Lsh lsh = new Lsh(LshVariant.LSH_256_256).update(ABC);
    assertThrows(IndexOutOfBoundsException.class, () -> lsh.update(new byte[200], 1, 200));
    assertThrows(IndexOutOfBoundsException.class, () -> lsh.update(ABC, 1, -1));
    assertArrayEquals(new Lsh(LshVariant.LSH_256_256).update(ABC).digest(), lsh.digest());
  }

  @ParameterizedTest
  @EnumSource
  void aDigestFillsExactlyItsPlaceOrChangesNothing(LshVariant variant) {
    int length = variant.digestLength();
    byte[] expected = new byte[length + 9];
    System.arraycopy(new Lsh(variant).update(ABC).digest(), 0, expected, 1, length);
    byte[] output = new byte[expected.length];
    Lsh lsh = new Lsh(variant).update(ABC);
    assertThrows(IndexOutOfBoundsException.class, () -> lsh.digest(output, 10));
    lsh.digest(output, 1);
    assertArrayEquals(expected, output);
  }

  @Tag("kernels")
  @ParameterizedTest
  @EnumSource
  void aDigestLeavesNothingOfTheMessage(LshVariant variant) throws Exception {
    Lsh lsh = new Lsh(variant);
    String fresh = Reachable.contents(Reachable.arrays(lsh));
    byte[] message = new byte[700];
    Arrays.fill(message, (byte) 7);
    lsh.update(message).digest();
    assertEquals(fresh, Reachable.contents(Reachable.arrays(lsh)));
  }

  @ParameterizedTest
  @EnumSource
  void aClosedHmacKeepsNothingOfItsKeyAndRefusesUse(LshVariant variant) throws Exception {
    HmacLsh first = new HmacLsh(variant, ABC).update(ABC);
    HmacLsh second = new HmacLsh(variant, new byte[300]);
    HmacLsh copy = first.copy();
    first.close();
    second.close();
    assertEquals(
        Reachable.contents(Reachable.arrays(first)), Reachable.contents(Reachable.arrays(second)));
    assertThrows(IllegalStateException.class, first::doFinal);
    assertThrows(IllegalStateException.class, () -> first.update(ABC));
    assertArrayEquals(new HmacLsh(variant, ABC).update(ABC).doFinal(), copy.doFinal());
  }
}
