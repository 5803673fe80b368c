package org.isolane.provider.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import javax.crypto.spec.GCMParameterSpec;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The edges of lengths and ranges, which whole keys and parameters do not reach. */
class DerTest {
  private static final HexFormat HEX = HexFormat.of();

  /** A length of -1 means that it is not DER. */
  @ParameterizedTest
  @CsvSource({
    "7f, 127",
    "8180, 128",
    "81ff, 255",
    "820100, 256",
    "80, -1",
    "817f, -1",
    "8200ff, -1"
  })
  void onlyTheShortestFormOfALengthIsRead(String header, int length) throws IOException {
    ByteBuffer in = ByteBuffer.wrap(Arrays.copyOf(HEX.parseHex("04" + header), 300));
    if (length >= 0) {
      assertEquals(length, Der.read(in, Der.OCTET_STRING, "it").remaining());
    } else {
      assertEquals(
          "it has a length that is not DER",
          assertThrows(IOException.class, () -> Der.read(in, Der.OCTET_STRING, "it")).getMessage());
    }
  }

  @Test
  void parametersMayHaveExactly1024Bytes() throws IOException {
    assertEquals(1020, ParametersDer.decodeIv(ParametersDer.encodeIv(new byte[1020])).length);
    assertThrows(
        IOException.class, () -> ParametersDer.decodeIv(ParametersDer.encodeIv(new byte[1021])));
  }

  @Test
  void aTagLengthIsFrom1To127() throws IOException {
    GCMParameterSpec longest = ParametersDer.decodeGcm(HEX.parseHex("30060401aa02017f"));
    assertEquals(8 * 127, longest.getTLen());
    for (String hex : List.of("30060401aa020100", "30070401aa02020080")) {
      assertThrows(IOException.class, () -> ParametersDer.decodeGcm(HEX.parseHex(hex)));
    }
  }
}
