package org.isolane.lea.internal.kernel;

import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorShuffle;
import jdk.incubator.vector.VectorSpecies;

/**
 * The masks and shuffles that turn a group of blocks, one for each lane, into {@link WordSlices}.
 *
 * <p>A group is four vectors of bytes. Vector v is gathered so that its quarter q holds word q ^ v
 * of its blocks. Two layers of blends then collect each word w in one vector, with the blocks of
 * vector v in quarter w ^ v, and a swap puts those in order. Storing runs this backwards.
 */
final class Quarters {
  private Quarters() {}

  /** The quarters whose number has that bit. */
  static VectorMask<Integer> mask(VectorSpecies<Integer> species, int bit) {
    boolean[] lanes = new boolean[species.length()];
    for (int i = 0; i < lanes.length; i++) {
      lanes[i] = ((4 * i / lanes.length) & bit) != 0;
    }
    return VectorMask.fromArray(species, lanes, 0);
  }

  static VectorShuffle<Integer> gather(VectorSpecies<Integer> species, int v) {
    int quarter = species.length() / 4;
    return species.shuffleFromOp(i -> 4 * (i % quarter) + ((i / quarter) ^ v));
  }

  static VectorShuffle<Integer> scatter(VectorSpecies<Integer> species, int v) {
    return species.shuffleFromOp(i -> species.length() / 4 * ((i % 4) ^ v) + i / 4);
  }

  static VectorShuffle<Integer> swap(VectorSpecies<Integer> species, int w) {
    return species.shuffleFromOp(i -> i ^ (species.length() / 4 * w));
  }
}
