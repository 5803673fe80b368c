package org.isolane.bigint.internal.kernel;

import static org.isolane.bigint.internal.kernel.Limbs.BITS;
import static org.isolane.bigint.internal.kernel.Limbs.MASK;
import static org.isolane.bigint.internal.kernel.Strips.ROWS;

/** Schoolbook products: nine rows at a time in {@link Strips}, and what is left row by row. */
public final class MultiplyScalar implements MultiplyKernel {
  /** Short factors come straight here, since converting them would cost more than lanes save. */
  public static final MultiplyScalar FORM = new MultiplyScalar();

  private MultiplyScalar() {}

  @Override
  public void multiply(long[] a, long[] b, long[] out) {
    int i = 0;
    for (; i + ROWS <= a.length; i += ROWS) {
      Strips.addProduct(a, i, b, 0, b.length, out, i);
    }
    for (; i < a.length; i++) {
      Limbs.putTop(out, i + b.length, Limbs.addRow(a[i], b, 0, b.length, out, i));
    }
  }

  /** Sums the products above the diagonal, then doubles them while it adds the diagonal. */
  @Override
  public void square(long[] a, long[] out) {
    int n = a.length;
    int loose = n % ROWS;
    for (int i = 0; i < loose; i++) {
      Limbs.putTop(out, n + i, Limbs.addRow(a[i], a, i + 1, n - i - 1, out, 2 * i + 1));
    }
    for (int i = loose; i + ROWS < n; i += ROWS) {
      Strips.addProduct(a, i, a, i + ROWS, n - i - ROWS, out, 2 * i + ROWS);
    }
    long carry = 0;
    for (int i = 0; i < loose; i++) {
      long sum = 2 * out[2 * i] + Limbs.low(a[i], a[i]) + carry;
      out[2 * i] = sum & MASK;
      carry = Limbs.high(a[i], a[i]) + (sum >>> BITS);
      carry = doubleOddLimb(out, 2 * i + 1, carry);
    }
    for (int i = loose; i < n; i += ROWS) {
      carry = Strips.doubleAndAddSquare(a, i, out, carry);
      carry = doubleOddLimb(out, 2 * (i + ROWS) - 1, carry);
    }
  }

  private static long doubleOddLimb(long[] out, int at, long carry) {
    if (at == out.length) {
      return 0;
    }
    long sum = 2 * out[at] + carry;
    out[at] = sum & MASK;
    return sum >>> BITS;
  }

  @Override
  public int karatsubaLimbs() {
    return 50;
  }
}
