package org.isolane.kernels;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KernelsTest {
  private static final List<String> NAMES =
      List.of(
          "LSH-256,LSH-512,LSH-256 batch,LSH-512 batch,LEA,GHASH,add,multiply,modPow,field"
              .split(","));

  @Tag("kernels")
  @Test
  void statusAndReportNameEachKernelInOrder() {
    Map<String, KernelStatus> status = Kernels.status();
    assertEquals(NAMES, List.copyOf(status.keySet()));
    assertThrows(UnsupportedOperationException.class, status::clear);
    List<String> lines = Kernels.report().lines().toList();
    assertEquals(1 + NAMES.size(), lines.size());
    for (int i = 0; i < NAMES.size(); i++) {
      assertTrue(lines.get(1 + i).matches(NAMES.get(i) + ": (scalar|vector)\\b.*"), "" + lines);
      KernelStatus kernel = status.get(NAMES.get(i));
      String start = kernel.name() + (kernel.isVector() ? ": vector, " : ": scalar (");
      assertTrue(kernel.toString().startsWith(start), kernel.toString());
      assertTrue(kernel.toString().endsWith("(" + kernel.reason() + ")"), kernel.toString());
    }
  }

  @ParameterizedTest
  @CsvSource({
    "SQIsign-p324-3, field Fp2 of 326 bits",
    "sqisign, field Fp2 of 326 bits",
    "SQIsign-p500-27, field Fp2 of 505 bits",
    "CORAL-505, field Fp of 505 bits",
    "CORAL, field Fp of 2032 bits",
    "LEA, LEA + GHASH multiplication + GHASH folding",
    "LEA/GCM/NoPadding, LEA + GHASH multiplication + GHASH folding",
    "LEA/CTR/NoPadding, LEA",
    "HmacLSH-256-224, LSH-256",
    "LSH-512-256, LSH-512",
    "lsh-512 BATCH, LSH-512 batch",
    "SHA256withRSA, modPow sizes without a tile + modPow 1024 bits",
    "GHASH, GHASH multiplication + GHASH folding"
  })
  void anAlgorithmWarmsOnlyWhatItUses(String algorithm, String parts) {
    assertEquals(
        parts,
        Kernels.choosersOf(algorithm).stream()
            .map(chooser -> (chooser.family.name() + " " + chooser.family.part()).strip())
            .collect(Collectors.joining(" + ")));
  }

  @Test
  void anUnknownNameIsRefused() {
    assertEquals(
        "Isolane has no algorithm or kernel named AES",
        assertThrows(IllegalArgumentException.class, () -> Kernels.warmUp("LEA", "AES"))
            .getMessage());
  }
}
