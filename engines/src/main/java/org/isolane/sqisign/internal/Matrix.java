package org.isolane.sqisign.internal;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.util.List;
import org.isolane.bigint.internal.kernel.FixedWidth;
import org.isolane.isogeny.internal.Element;
import org.isolane.isogeny.internal.Ladders;
import org.isolane.isogeny.internal.LittleEndian;
import org.isolane.isogeny.internal.TorsionBasis;
import org.isolane.isogeny.internal.XPoint;

/**
 * A matrix modulo 2^e, in row order. Its columns are the coordinates of points. It runs on {@code
 * BigInteger}, so all of it is variable-time.
 */
record Matrix(int e, BigInteger m00, BigInteger m01, BigInteger m10, BigInteger m11) {
  Matrix {
    BigInteger mask = ONE.shiftLeft(e).subtract(ONE);
    m00 = m00.and(mask);
    m01 = m01.and(mask);
    m10 = m10.and(mask);
    m11 = m11.and(mask);
  }

  static Matrix scalar(int e, BigInteger n) {
    return new Matrix(e, n, ZERO, ZERO, n);
  }

  /** Reads entries of so many bytes. Bits from e up are dropped. */
  static Matrix decode(int e, byte[] bytes, int at, int length) {
    return new Matrix(
        e,
        LittleEndian.unsignedVarTime(bytes, at, length),
        LittleEndian.unsignedVarTime(bytes, at + length, length),
        LittleEndian.unsignedVarTime(bytes, at + 2 * length, length),
        LittleEndian.unsignedVarTime(bytes, at + 3 * length, length));
  }

  void encode(byte[] bytes, int at, int length) {
    for (int i = 0; i < 4; i++) {
      LittleEndian.putVarTime(entries().get(i), bytes, at + i * length, length);
    }
  }

  List<BigInteger> entries() {
    return List.of(m00, m01, m10, m11);
  }

  Matrix plus(Matrix x) {
    return new Matrix(
        Math.min(e, x.e), m00.add(x.m00), m01.add(x.m01), m10.add(x.m10), m11.add(x.m11));
  }

  /** The result has the smaller modulus. */
  Matrix times(Matrix x) {
    return new Matrix(
        Math.min(e, x.e),
        m00.multiply(x.m00).add(m01.multiply(x.m10)),
        m00.multiply(x.m01).add(m01.multiply(x.m11)),
        m10.multiply(x.m00).add(m11.multiply(x.m10)),
        m10.multiply(x.m01).add(m11.multiply(x.m11)));
  }

  Matrix times(BigInteger n) {
    return new Matrix(e, m00.multiply(n), m01.multiply(n), m10.multiply(n), m11.multiply(n));
  }

  Matrix over(BigInteger odd) {
    return times(odd.modInverse(ONE.shiftLeft(e)));
  }

  Matrix modulo(int smaller) {
    return new Matrix(smaller, m00, m01, m10, m11);
  }

  BigInteger determinant() {
    return m00.multiply(m11).subtract(m01.multiply(m10));
  }

  Matrix inverse() throws Degenerate {
    Degenerate.check(determinant().testBit(0), "a matrix is singular");
    return new Matrix(e, m11, m01.negate(), m10.negate(), m00).over(determinant());
  }

  /** NormalizeMatrix: the smaller of this and its negative, in row order. */
  Matrix normalised() {
    Matrix negative = times(ONE.negate());
    for (int i = 0; i < 4; i++) {
      int order = entries().get(i).compareTo(negative.entries().get(i));
      if (order != 0) {
        return order < 0 ? this : negative;
      }
    }
    return this;
  }

  /** Returns the two points of (P, Q) times this. */
  Side applyTo(TorsionBasis basis, Element curve, Workspace space) {
    Ladders ladders = space.ladders(curve);
    long[][] m =
        entries().stream()
            .map(x -> FixedWidth.from(x, FixedWidth.wordsFor(e)))
            .toArray(long[][]::new);
    XPoint p = basis.combine(curve, ladders, m[0], m[2], e);
    XPoint q = basis.combine(curve, ladders, m[1], m[3], e);
    FixedWidth.wipe(m);
    return new Side(curve, p, q);
  }
}
