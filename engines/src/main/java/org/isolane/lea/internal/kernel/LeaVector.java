package org.isolane.lea.internal.kernel;

import static jdk.incubator.vector.IntVector.broadcast;
import static jdk.incubator.vector.VectorOperators.ADD;
import static jdk.incubator.vector.VectorOperators.AND;
import static jdk.incubator.vector.VectorOperators.OR;
import static jdk.incubator.vector.VectorOperators.ROL;
import static jdk.incubator.vector.VectorOperators.ROR;
import static org.isolane.lea.internal.kernel.IntLanes.I;
import static org.isolane.lea.internal.kernel.IntLanes.LANES;
import static org.isolane.lea.internal.kernel.IntLanes.S;

import jdk.incubator.vector.IntVector;
import org.isolane.internal.Endian;
import org.isolane.internal.NotInlined;
import org.isolane.internal.dispatch.KernelPolicy;
import org.isolane.internal.dispatch.Turns;

/**
 * LEA with one block in each lane, on the code that LeaGenerator writes. Lanes past the last block
 * compute values that nobody reads.
 */
final class LeaVector implements LeaKernel {
  private static final boolean EVERY_SIZE = KernelPolicy.current().forcesWidth();
  private static final IntVector LANE_INDEX = IntVector.zero(S).addIndex(1);
  private static final IntVector EVEN_BYTES = broadcast(S, 0x00ff00ff);
  private static final IntVector ODD_BYTES = broadcast(S, 0xff00ff00);

  @Override
  public int minBlocks() {
    return EVERY_SIZE ? 1 : 4;
  }

  @Override
  public int minCounters() {
    return EVERY_SIZE ? 1 : FewCounters.MAX_BLOCKS + 1;
  }

  @Override
  public void gctr(
      int[] roundKeys, byte[] counter, byte[] in, int from, byte[] out, int to, int blocks) {
    if (blocks >= 2 && blocks <= FewCounters.MAX_BLOCKS) {
      FewCounters.gctr(roundKeys, counter, in, from, out, to, blocks);
    } else {
      LeaBlock.gctr(roundKeys, counter, in, from, out, to, blocks);
    }
  }

  @Override
  public void load(byte[] in, int offset, WordSlices x, int blocks) {
    Transposer.load(in, offset, x, blocks / LANES);
    x.load(in, offset, blocks - blocks % LANES, blocks);
  }

  @Override
  public void loadCounters(byte[] counter, WordSlices x, int blocks) {
    fillCounters(
        Endian.intLe(counter, 0),
        Endian.intLe(counter, 4),
        Endian.intLe(counter, 8),
        Endian.intBe(counter, 12),
        x,
        blocks);
  }

  @NotInlined
  private static void fillCounters(int x0, int x1, int x2, int first, WordSlices x, int blocks) {
    if (Turns.isEmpty(blocks)) {
      for (Turns turns = new Turns(); turns.next(); ) {}
      return;
    }
    for (int i = 0; i < blocks; i += LANES) {
      IntVector count = LANE_INDEX.lanewise(ADD, I.cast(broadcast(S, first + i)));
      // Reverses the bytes; JDK 17 has no operator for it.
      IntVector even = I.cast(count).lanewise(ROL, 8).lanewise(AND, EVEN_BYTES);
      IntVector odd = I.cast(count).lanewise(ROR, 8).lanewise(AND, ODD_BYTES);
      I.cast(broadcast(S, x0)).intoArray(x.x0, i);
      I.cast(broadcast(S, x1)).intoArray(x.x1, i);
      I.cast(broadcast(S, x2)).intoArray(x.x2, i);
      I.cast(even.lanewise(OR, odd)).intoArray(x.x3, i);
    }
  }

  @Override
  public void encrypt(int[] roundKeys, WordSlices x, int blocks) {
    LeaRounds.encrypt(roundKeys, x, blocks);
  }

  @Override
  public void decrypt(int[] roundKeys, WordSlices x, int blocks) {
    LeaRounds.decrypt(roundKeys, x, blocks);
  }

  @Override
  public void storeXor(
      WordSlices x, byte[] mask, int maskOffset, byte[] out, int outOffset, int blocks) {
    Transposer.storeXor(x, mask, maskOffset, out, outOffset, blocks / LANES);
    x.storeXor(mask, maskOffset, out, outOffset, blocks - blocks % LANES, blocks);
  }
}
