package org.isolane.lea.internal.kernel;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Random;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Tag;
import net.jqwik.api.constraints.IntRange;
import org.isolane.internal.dispatch.Forms;

/** Each form against {@link LeaBlock}, which the known answers pin. */
@Tag("kernels")
class LeaKernelTest {
  private static final LeaKernel KERNEL = Forms.underTest(new LeaFamily());

  private static byte[] bytes(Random random, int length) {
    byte[] bytes = new byte[length];
    random.nextBytes(bytes);
    return bytes;
  }

  @Example
  void hasTheForcedWidth() {
    if (Forms.forced()) {
      assertEquals(System.getProperty("isolane.kernels"), "vector" + 32 * IntLanes.LANES);
    } else {
      assertEquals(LeaScalar.class, KERNEL.getClass());
    }
  }

  @Example
  void everyBlockCountInBothDirections() {
    Random random = new Random(1);
    WordSlices x = new WordSlices();
    for (int blocks = 0; blocks <= WordSlices.MAX_BLOCKS; blocks++) {
      int[] roundKeys = random.ints(6 * (24 + 4 * (blocks % 3))).toArray();
      byte[] in = bytes(random, 3 + 16 * blocks);
      byte[] mask = bytes(random, 5 + 16 * blocks);
      for (boolean encrypting : new boolean[] {true, false}) {
        byte[] expected = bytes(random, 7 + 16 * blocks + 64);
        byte[] out = expected.clone();
        for (int at = 0; at < 16 * blocks; at += 16) {
          if (encrypting) {
            LeaBlock.encrypt(roundKeys, in, 3 + at, expected, 7 + at);
          } else {
            LeaBlock.decrypt(roundKeys, in, 3 + at, expected, 7 + at);
          }
        }
        for (int i = 0; i < 16 * blocks; i++) {
          expected[7 + i] ^= mask[5 + i];
        }
        KERNEL.load(in, 3, x, blocks);
        if (encrypting) {
          KERNEL.encrypt(roundKeys, x, blocks);
        } else {
          KERNEL.decrypt(roundKeys, x, blocks);
        }
        KERNEL.storeXor(x, mask, 5, out, 7, blocks);
        assertArrayEquals(expected, out, blocks + " blocks");
      }
      x.wipe(blocks);
      assertEquals(
          0, Arrays.stream(x.words).flatMapToInt(Arrays::stream).filter(w -> w != 0).count());
    }
  }

  @Property(seed = "4", tries = 300)
  void fewCountersWrapAndMayOverwriteTheirInput(
      @ForAll long seed,
      @ForAll @IntRange(min = -10, max = 2) int first,
      @ForAll @IntRange(max = 10) int blocks,
      @ForAll @IntRange(max = 20) int from) {
    Random random = new Random(seed);
    int[] roundKeys = random.ints(6 * (24 + 4 * random.nextInt(3))).toArray();
    byte[] counter = ByteBuffer.wrap(bytes(random, 16)).putInt(12, first).array();
    byte[] data = bytes(random, from + 16 * blocks);
    byte[] expected = data.clone();
    for (int i = 0; i < blocks; i++) {
      byte[] block = ByteBuffer.wrap(counter.clone()).putInt(12, first + i).array();
      LeaBlock.encrypt(roundKeys, block, 0, expected, 16 * i);
    }
    for (int i = 0; i < 16 * blocks; i++) {
      expected[i] ^= data[from + i];
    }
    KERNEL.gctr(roundKeys, counter, data, from, data, 0, blocks);
    assertArrayEquals(expected, data);
  }

  @Property(seed = "3", tries = 200)
  void countersWrapInTheirLastFourBytes(
      @ForAll long seed,
      @ForAll @IntRange(min = -300, max = 300) int first,
      @ForAll @IntRange(max = WordSlices.MAX_BLOCKS) int blocks) {
    byte[] counter = ByteBuffer.wrap(bytes(new Random(seed), 16)).putInt(12, first).array();
    ByteBuffer expected = ByteBuffer.allocate(16 * blocks);
    for (int i = 0; i < blocks; i++) {
      expected.put(counter, 0, 12).putInt(first + i);
    }
    WordSlices x = new WordSlices();
    byte[] out = new byte[16 * blocks];
    KERNEL.loadCounters(counter, x, blocks);
    KERNEL.storeXor(x, out, 0, out, 0, blocks);
    assertArrayEquals(expected.array(), out);
  }
}
