package org.isolane.lea.internal.kernel;

/** The block loop of GHASH (SP 800-38D, 6.4). No branch and no address depends on key or data. */
public interface GhashKernel {
  /** Sets Y = (Y ^ X) * H for each block X. Y is its first and last eight bytes, big-endian. */
  void absorb(GhashKey key, long[] y, byte[] in, int offset, int blocks);
}
