package org.isolane.isogeny.internal.kernel;

import org.jspecify.annotations.Nullable;

/** One form of the field. Forms hold elements differently, so a whole chain stays on one. */
public interface FieldKernel {
  Field open(Prime prime);

  /** Opens Fp2, for a prime below 1000 bits. */
  Field openQuadratic(Prime prime);

  /** Opens Fp or Fp2, by its degree, with one computation in each lane. Null if there are none. */
  default @Nullable BatchField openBatch(Prime prime, int degree) {
    return null;
  }
}
