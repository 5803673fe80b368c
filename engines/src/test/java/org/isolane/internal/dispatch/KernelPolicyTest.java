package org.isolane.internal.dispatch;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class KernelPolicyTest {
  @Test
  void readsEveryValue() {
    assertEquals(KernelPolicy.AUTO, KernelPolicy.parse("auto", false));
    assertEquals(KernelPolicy.SCALAR, KernelPolicy.parse(" Scalar ", false));
    assertEquals(KernelPolicy.VECTOR, KernelPolicy.parse("vector", true));
    assertEquals(128, KernelPolicy.parse("vector128", true).vectorBits());
    assertEquals(256, KernelPolicy.parse("vector256", true).vectorBits());
    assertEquals(512, KernelPolicy.parse("vector512", true).vectorBits());
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "fast", "vector64"})
  void anUnknownValueListsTheKnownOnes(String value) {
    assertEquals(
        "-Disolane.kernels="
            + value
            + " is unknown; use auto, scalar, vector, vector128, vector256 or vector512",
        assertThrows(IllegalStateException.class, () -> KernelPolicy.parse(value, true))
            .getMessage());
  }

  @ParameterizedTest
  @ValueSource(strings = {"vector", "vector128", "vector256", "vector512"})
  void aVectorValueWithoutTheModuleNamesTheFlag(String value) {
    assertEquals(
        "-Disolane.kernels="
            + value
            + " needs the vector module; start Java with --add-modules jdk.incubator.vector,"
            + " or use auto",
        assertThrows(IllegalStateException.class, () -> KernelPolicy.parse(value, false))
            .getMessage());
  }
}
