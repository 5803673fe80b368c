package org.isolane.lea.internal.kernel;

/** GHASH of a long message, which a form may shorten first. */
public interface FoldKernel {
  /** As {@link GhashKernel#absorb}. What is not folded away goes to the given kernel. */
  void absorb(GhashKernel rest, GhashKey key, long[] y, byte[] in, int offset, int blocks);
}
