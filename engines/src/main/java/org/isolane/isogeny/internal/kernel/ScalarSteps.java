package org.isolane.isogeny.internal.kernel;

import org.isolane.bigint.internal.words.Limbs;
import org.isolane.internal.dispatch.KernelPolicy;

/**
 * The unrolled steps of a scalar product modulo one prime. FieldGenerator writes those that need
 * only integers.
 *
 * <p>Limbs are unsigned, because JDK 17's multiplyHigh branches on signs until it is compiled.
 */
abstract class ScalarSteps {
  /** Their limbs. The seven spare bits hold the sum of a column of 18 products. */
  static final int BITS = 57;

  static final long MASK = (1L << BITS) - 1;

  final Montgomery format;

  /** The limbs of a tile. An element has 1, 2 or 4 times as many. */
  final int tile;

  /** The limbs of R^2 modulo p. */
  final long[] radixSquared;

  ScalarSteps(Prime prime, int width, int limbs, int tile) {
    format = new Montgomery(prime, width, limbs);
    radixSquared = Limbs.split(format.radixSquared, width, limbs);
    this.tile = tile;
  }

  /** The steps that are fastest for a prime here. */
  static ScalarSteps of(Prime prime) {
    boolean mixed = prime == Prime.P2032 && KernelPolicy.hasFma();
    return mixed ? MixedSteps.STEPS : FieldTiles.scalarSteps(prime);
  }

  /** The length of the array that takes a product to its reduction. */
  int columns() {
    return 2 * format.limbs;
  }

  /** Writes twice as many limbs. An operand's last limb may reach 2^58 + 2^50. */
  abstract void multiplyTile(long[] a, long[] b, long[] product);

  abstract void squareTile(long[] a, long[] product);

  /** Divides by R modulo p. Columns are a tile's limbs, or signed sums of such; they are lost. */
  abstract void reduce(long[] columns, long[] r);
}
