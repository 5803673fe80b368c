package org.isolane.kernels.internal;

/**
 * The forms of one kernel.
 *
 * @param <K> the interface that they share
 */
public interface KernelFamily<K> {
  /** The kernel's name in the report. */
  String name();

  K scalar();

  /** Links and returns the vector form for this JDK and width. Needs the vector module. */
  K vector();

  /** Says how the vector form uses vectors of so many bits, without linking it. */
  String vectorLayout(int bits);

  Trial trial(K form);
}
