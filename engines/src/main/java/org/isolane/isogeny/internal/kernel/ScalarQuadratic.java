package org.isolane.isogeny.internal.kernel;

import static org.isolane.isogeny.internal.kernel.ScalarPack.lane;

import org.isolane.bigint.internal.kernel.FixedWidth;

/** Fp2 on the scalar form: three products in Fp for a product, and two for a square. */
public final class ScalarQuadratic extends QuadraticField {
  private final ScalarField field;
  private final long[] x;
  private final long[] y;

  public ScalarQuadratic(Prime prime, ScalarField field) {
    super(prime, field);
    this.field = field;
    x = field.element();
    y = field.element();
  }

  /** (a + bi)(c + di). A result may be the same part of an operand. */
  public void multiply(long[] a, long[] b, long[] c, long[] d, long[] real, long[] imaginary) {
    field.add(a, 1, b, x);
    field.add(c, 1, d, y);
    field.multiply(x, y, x);
    field.multiply(b, d, y);
    field.multiply(a, c, real);
    field.add(x, -1, y, x);
    field.add(x, -1, real, imaginary);
    field.add(real, -1, y, real);
  }

  public void square(long[] a, long[] b, long[] real, long[] imaginary) {
    field.add(a, 1, b, x);
    field.add(a, -1, b, y);
    field.multiply(a, b, imaginary);
    field.add(imaginary, 1, imaginary, imaginary);
    field.multiply(x, y, real);
  }

  @Override
  void product(Pair a, Pair b, Pair r) {
    for (int i = 0; i < r.lanes; i++) {
      multiply(
          lane(a.real, i),
          lane(a.imaginary, i),
          lane(b.real, i),
          lane(b.imaginary, i),
          lane(r.real, i),
          lane(r.imaginary, i));
    }
  }

  @Override
  void square(Pair a, Pair r) {
    for (int i = 0; i < r.lanes; i++) {
      square(lane(a.real, i), lane(a.imaginary, i), lane(r.real, i), lane(r.imaginary, i));
    }
  }

  @Override
  void wipeScratch() {
    FixedWidth.wipe(x, y);
  }
}
