package org.isolane.isogeny.internal.kernel;

/** One lane after another, on limbs in longs. */
final class FieldScalar implements FieldKernel {
  @Override
  public Field open(Prime prime) {
    return new ScalarField(prime);
  }

  @Override
  public Field openQuadratic(Prime prime) {
    return new ScalarQuadratic(new ScalarField(prime));
  }
}
