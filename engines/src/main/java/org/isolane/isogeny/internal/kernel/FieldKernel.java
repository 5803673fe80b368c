package org.isolane.isogeny.internal.kernel;

/** One form of the field. Forms hold elements differently, so a whole chain stays on one. */
public interface FieldKernel {
  Field open(Prime prime);

  /** Opens Fp2, for a prime below 1000 bits. */
  Field openQuadratic(Prime prime);
}
