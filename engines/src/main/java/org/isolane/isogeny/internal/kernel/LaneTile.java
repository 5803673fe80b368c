package org.isolane.isogeny.internal.kernel;

/**
 * Unrolled products of a few limbs, on slices. FieldGenerator writes the subclasses.
 *
 * <p>Positions and lengths count doubles. A "keep" says where in the constants the factor lies by
 * which the old value of a column is multiplied before the new one is added.
 */
abstract class LaneTile {
  /** The length of a tile. */
  final int size;

  LaneTile(int size) {
    this.size = size;
  }

  /** Multiplies {@code length} of a by a tile of b. Only the first {@code length} columns keep. */
  abstract void multiply(
      double[] a,
      int aAt,
      int length,
      double[] b,
      int bAt,
      double[] columns,
      int at,
      int keep,
      double[] constants);

  /** As {@link #multiply}, but adds twice the product to all of its columns. */
  abstract void addTwice(
      double[] a,
      int aAt,
      int length,
      double[] b,
      int bAt,
      double[] columns,
      int at,
      double[] constants);

  abstract void square(double[] a, int aAt, double[] columns, int at, double[] constants);
}
