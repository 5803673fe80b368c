package org.isolane.lsh.internal.kernel;

import static org.isolane.lsh.internal.kernel.LshConstants.SIGMA;
import static org.isolane.lsh.internal.kernel.LshConstants.TAU;

import jdk.incubator.vector.ByteVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorShuffle;
import jdk.incubator.vector.VectorSpecies;

/**
 * The constants of LSH-256 with a quarter of the state in each of four registers. Sigma moves whole
 * quarters, which costs nothing; the rest of it is one shuffle for each quarter. One message is
 * bound by latency, so wider registers, whose shuffles are slower, lose.
 *
 * <p>QuartersGenerator writes two forms. {@code Lsh256VectorBytes} makes every shuffle on bytes,
 * which is a fifth faster on an AMD Zen 3. It needs JDK 25: after other species, 17 and 21 box its
 * many reinterpretations in some JVMs. They get {@code Lsh256VectorWords}, with tau on words.
 */
final class Lsh256Vector {
  static final VectorSpecies<Integer> S = IntVector.SPECIES_128;
  static final VectorSpecies<Byte> BYTES = ByteVector.SPECIES_128;
  static final Class<? extends IntVector> V = IntVector.zero(S).getClass();
  static final Class<? extends ByteVector> B = ByteVector.zero(BYTES).getClass();

  private static final int[] GAMMA = {0, 8, 16, 24, 24, 16, 8, 0};
  static final VectorShuffle<Integer> TAU0 = S.shuffleFromOp(l -> TAU[l]);
  static final VectorShuffle<Integer> TAU1 = S.shuffleFromOp(l -> TAU[4 + l] % 4);
  static final VectorShuffle<Byte> TO_T3 = gammaThenSigma(12);
  static final VectorShuffle<Byte> TO_T1 = gammaThenSigma(4);
  static final VectorShuffle<Byte> TAU0_BYTES = onBytes(TAU, 0);
  static final VectorShuffle<Byte> TAU1_BYTES = onBytes(TAU, 4);
  static final VectorShuffle<Byte> SIGMA_X = onBytes(SIGMA, 0);

  private Lsh256Vector() {}

  private static VectorShuffle<Byte> onBytes(int[] permutation, int first) {
    return BYTES.shuffleFromOp(i -> 4 * (permutation[first + i / 4] % 4) + i % 4);
  }

  /** Gamma rotates by whole bytes, so it joins the shuffle that makes T[first..first+3]. */
  private static VectorShuffle<Byte> gammaThenSigma(int first) {
    return BYTES.shuffleFromOp(
        i -> {
          int l = SIGMA[first + i / 4] - 8;
          return 4 * (l % 4) + Math.floorMod(i - GAMMA[l] / 8, 4);
        });
  }
}
