package org.isolane.internal.dispatch;

import static org.junit.jupiter.api.Assertions.assertEquals;

/** Gives kernel tests the form that this JVM's policy asks for, and proves that it is that one. */
public final class Forms {
  private Forms() {}

  public static boolean forced() {
    return KernelPolicy.current().forcesWidth();
  }

  public static <K> K underTest(KernelFamily<K> family) {
    K form = new KernelChooser<>(family).select(0);
    boolean vector = forced() && KernelPolicy.current().vectorBits() >= family.minBits();
    assertEquals((vector ? family.vector() : family.scalar()).getClass(), form.getClass());
    return form;
  }
}
