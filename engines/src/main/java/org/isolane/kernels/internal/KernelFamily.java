package org.isolane.kernels.internal;

import org.jspecify.annotations.Nullable;

/**
 * The forms of one kernel.
 *
 * @param <K> the interface that they share
 */
public interface KernelFamily<K> {
  /** The kernel's name in the report. */
  String name();

  K scalar();

  /** A scalar form whose loops pay only if the JIT vectorises them, where there is one. */
  default @Nullable K sliced() {
    return null;
  }

  /** Links and returns the vector form for this JDK and width. Needs the vector module. */
  K vector();

  /** Says how the vector form uses vectors of so many bits, without linking it. */
  String vectorLayout(int bits);

  Trial trial(K form);
}
