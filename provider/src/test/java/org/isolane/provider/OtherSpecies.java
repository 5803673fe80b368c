package org.isolane.provider;

import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.ROL;
import static jdk.incubator.vector.VectorOperators.XOR;

import java.util.List;
import jdk.incubator.vector.ByteVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.VectorShape;
import jdk.incubator.vector.VectorSpecies;

/** A neighbour whose vectors of every size spoil the type profiles inside the Vector API. */
final class OtherSpecies {
  private OtherSpecies() {}

  static void use() {
    for (int bits : List.of(512, 256, 128)) {
      VectorShape shape = VectorShape.forBitSize(bits);
      use(shape.withLanes(byte.class), shape.withLanes(int.class), shape.withLanes(long.class));
    }
  }

  private static void use(
      VectorSpecies<Byte> bytes, VectorSpecies<Integer> ints, VectorSpecies<Long> longs) {
    byte[] b = new byte[64];
    int[] i = new int[16];
    long[] l = new long[8];
    for (int run = 0; run < 20_000; run++) {
      IntVector v = ByteVector.fromArray(bytes, b, 0).reinterpretAsInts();
      v = v.add(IntVector.fromArray(ints, i, 0)).lanewise(XOR, 3).lanewise(ROL, 3).and(3).or(v);
      v.rearrange(ints.iotaShuffle(1, 1, true)).intoArray(i, 0);
      v.reinterpretAsBytes().rearrange(bytes.iotaShuffle(1, 1, true)).intoArray(b, 0);
      LongVector w = LongVector.fromArray(longs, l, 0);
      w = w.add(w).lanewise(ROL, 3).lanewise(LSHL, w).or(w);
      w.rearrange(longs.iotaShuffle(1, 1, true)).intoArray(l, 0);
    }
  }
}
