package org.isolane.sqisign.internal;

import java.util.Arrays;
import java.util.function.IntFunction;
import org.isolane.bigint.internal.fixed.Arena;
import org.isolane.bigint.internal.words.FixedWidth;
import org.isolane.bigint.internal.words.LittleEndian;
import org.isolane.internal.ConstantTime;

/**
 * An immutable matrix modulo 2^e, in row order. Its columns are the coordinates of points. A result
 * is wiped with the {@link Arena} of the matrix on the left, and numbers are those of {@link
 * LowBits}. No branch and no address depends on an entry.
 */
final class Matrix {
  final int e;

  private final Arena arena;
  private final long[][] entries = new long[4][];

  private Matrix(Arena arena, int e, IntFunction<long[]> entry) {
    this.arena = arena;
    this.e = e;
    Arrays.setAll(entries, entry);
  }

  /** Copies four entries. */
  static Matrix of(Arena arena, int e, long[]... entries) {
    return new Matrix(arena, e, i -> LowBits.reduce(arena, e, entries[i]));
  }

  /** Reads entries of so many bytes. Bits from e up are dropped. */
  static Matrix decode(Arena arena, int e, byte[] bytes, int at, int length) {
    long[][] read = new long[4][];
    Arrays.setAll(
        read, i -> LittleEndian.unsignedWords(bytes, at + i * length, length, length / 8 + 1));
    Matrix matrix = of(arena, e, read);
    FixedWidth.wipe(read);
    return matrix;
  }

  void encode(byte[] bytes, int at, int length) {
    for (int i = 0; i < 4; i++) {
      LittleEndian.put(entries[i], bytes, at + i * length, length);
    }
  }

  /** The caller does not change the words. */
  long[] entry(int row, int column) {
    return entries[2 * row + column];
  }

  /** The result has the smaller modulus. */
  Matrix times(Matrix x) {
    int least = Math.min(e, x.e);
    return new Matrix(
        arena,
        least,
        i ->
            LowBits.multiply(
                arena, least, entries[i & 2], x.entries[i & 1], entries[i | 1], x.entries[i | 2]));
  }

  Matrix times(long[] n) {
    return new Matrix(arena, e, i -> LowBits.multiply(arena, e, entries[i], n));
  }

  Matrix over(long[] odd) {
    return times(LowBits.invert(arena, e, odd));
  }

  Matrix modulo(int smaller) {
    return of(arena, smaller, entries);
  }

  long[] determinant() {
    return LowBits.multiply(
        arena, e, entries[0], entries[3], entries[1], LowBits.negate(arena, e, entries[2]));
  }

  /** If this is the action of a quaternion, that is the action of its conjugate. */
  Matrix adjugate() {
    return of(
        arena,
        e,
        entries[3],
        LowBits.negate(arena, e, entries[1]),
        LowBits.negate(arena, e, entries[2]),
        entries[0]);
  }

  /** Shows only whether there is one. */
  Matrix inverse() throws Degenerate {
    long[] determinant = determinant();
    Degenerate.check((determinant[0] & 1) != 0, "a matrix is singular");
    return adjugate().over(determinant);
  }

  /** NormalizeMatrix: the smaller of this and its negative, in row order. */
  Matrix normalised() {
    long keep = -isNormalisedBit();
    Matrix r = new Matrix(arena, e, i -> LowBits.negate(arena, e, entries[i]));
    for (int i = 0; i < 4; i++) {
      for (int j = 0; j < entries[i].length; j++) {
        r.entries[i][j] = ConstantTime.select(keep, entries[i][j], r.entries[i][j]);
      }
    }
    return r;
  }

  /** Returns 0 if the negative is smaller, else 1. */
  long isNormalisedBit() {
    long normalised = 1;
    for (int i = 3; i >= 0; i--) {
      long[] negative = LowBits.negate(arena, e, entries[i]);
      normalised |= FixedWidth.lessThanBit(entries[i], negative);
      normalised &= ~FixedWidth.lessThanBit(negative, entries[i]);
    }
    return normalised;
  }

  /** Those of each matrix in row order, which the caller does not change. */
  static long[][][] entries(Matrix... matrices) {
    return Arrays.stream(matrices).map(matrix -> matrix.entries).toArray(long[][][]::new);
  }
}
