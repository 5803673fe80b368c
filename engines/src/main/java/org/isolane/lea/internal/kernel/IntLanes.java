package org.isolane.lea.internal.kernel;

import jdk.incubator.vector.ByteVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorShape;
import jdk.incubator.vector.VectorSpecies;
import org.isolane.internal.dispatch.KernelPolicy;

/**
 * The vectors of the LEA and GHASH kernels: 128 to 512 bits, one block in each 32-bit lane. The
 * width is a constant to the JIT, so one source serves all.
 */
final class IntLanes {
  private static final VectorShape SHAPE =
      VectorShape.forBitSize(KernelPolicy.current().vectorBits());

  static final VectorSpecies<Integer> S = VectorSpecies.of(int.class, SHAPE);
  static final VectorSpecies<Byte> BYTES = VectorSpecies.of(byte.class, SHAPE);
  static final int LANES = S.length();

  // The exact classes, for casts: see "Writing a vector kernel" in docs/internals/kernels.md.
  static final Class<? extends IntVector> I = IntVector.zero(S).getClass();
  static final Class<? extends ByteVector> B = ByteVector.zero(BYTES).getClass();

  private IntLanes() {}
}
