package org.isolane.internal.dispatch;

import org.jspecify.annotations.Nullable;

/**
 * The forms of one kernel, or of the part of it that serves one size.
 *
 * @param <K> the interface that they share
 */
public interface KernelFamily<K> {
  /** The kernel's name in the report. */
  String name();

  /** What this part serves, where a kernel has code of its own for each of several sizes. */
  default String part() {
    return "";
  }

  /** False for a part that this JVM never asks for. It is then neither warmed up nor reported. */
  default boolean isNeeded() {
    return true;
  }

  K scalar();

  /** A scalar form whose loops pay only if the JIT vectorises them, where there is one. */
  default @Nullable K sliced() {
    return null;
  }

  /** Links and returns the vector form for this JDK and width. Needs the vector module. */
  K vector();

  /** The narrowest vectors for which there is a vector form. */
  default int minBits() {
    return 256;
  }

  /** Without the instruction, Java computes each FMA with {@code BigDecimal}. */
  default boolean needsFma() {
    return false;
  }

  /** Whether the vector form, if it boxes, may index memory by a secret. Needs the module. */
  default boolean leaksIfBoxed() {
    return false;
  }

  /** Says how the vector form uses vectors of so many bits, without linking it. */
  String vectorLayout(int bits);

  Trial trial(K form);

  Drill drill(K vector);
}
