package org.isolane.bigint.internal.kernel;

/** Addition and subtraction, least significant digit first. Each returns the carry or borrow. */
public interface AddKernel {
  /** Adds so many {@link Limbs} of public values. out is neither a nor b. */
  long addVarTime(long[] a, long[] b, long[] out, int limbs);

  /** Subtracts so many {@link Limbs} of public values. out is neither a nor b. */
  long subtractVarTime(long[] a, long[] b, long[] out, int limbs);

  /** Adds unsigned 64-bit words. No branch or address depends on them. out may be a or b. */
  long addSecret(long[] a, long[] b, long[] out, int words);

  /** Subtracts unsigned 64-bit words. No branch or address depends on them. out may be a or b. */
  long subtractSecret(long[] a, long[] b, long[] out, int words);
}
