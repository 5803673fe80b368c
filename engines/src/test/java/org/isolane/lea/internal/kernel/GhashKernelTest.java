package org.isolane.lea.internal.kernel;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Tag;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.isolane.internal.dispatch.Forms;
import org.junit.jupiter.api.Test;

/** Each form against the bit-serial product of SP 800-38D, 6.3. */
@Tag("kernels")
class GhashKernelTest {
  private static final List<GhashKernel> KERNELS =
      Forms.forced()
          ? List.of(Forms.underTest(new GhashFamily()), new GhashProducts())
          : List.of(Forms.underTest(new GhashFamily()), new SlicedGhashScalar());

  private static long[] product(long[] x, long[] h) {
    long[] z = new long[2];
    long[] v = h.clone();
    for (int i = 0; i < 128; i++) {
      if (x[i / 64] << i < 0) {
        z[0] ^= v[0];
        z[1] ^= v[1];
      }
      boolean overflows = (v[1] & 1) != 0;
      v[1] = v[1] >>> 1 | v[0] << 63;
      v[0] = v[0] >>> 1 ^ (overflows ? 0xe1L << 56 : 0);
    }
    return z;
  }

  private static void check(long[] h, byte[] in, int offset, List<Integer> runs) {
    for (GhashKernel kernel : KERNELS) {
      check(kernel, h, in, offset, runs);
    }
  }

  private static GhashKey check(
      GhashKernel kernel, long[] h, byte[] in, int offset, List<Integer> runs) {
    GhashKey key = new GhashKey(h[0], h[1]);
    boolean sliced = kernel instanceof SlicedGhashScalar;
    key.blocksSeen = sliced ? SlicedGhashScalar.TABLE_COST : 0;
    long[] y = new long[2];
    long[] expected = new long[2];
    ByteBuffer blocks = ByteBuffer.wrap(in).position(offset);
    for (int run : runs) {
      kernel.absorb(key, y, in, blocks.position(), run);
      for (int i = 0; i < run; i++) {
        expected[0] ^= blocks.getLong();
        expected[1] ^= blocks.getLong();
        expected = product(expected, h);
      }
      assertArrayEquals(expected, y, kernel.getClass() + ", run of " + run);
    }
    if (runs.stream().anyMatch(run -> run >= 32)) {
      boolean tabled = sliced ? runs.stream().anyMatch(run -> run >= 64) : Forms.forced();
      assertEquals(tabled, key.table != null, "whether the lanes or the slices ran");
    }
    return key;
  }

  /** A chunk has 32 blocks for each lane, and a pass takes up to 32 chunks. */
  @Test
  @org.junit.jupiter.api.Tag("kernels")
  void foldingKeepsTheHashOfEveryKindOfKey() {
    assumeTrue(Forms.forced(), "only vector forms fold");
    Random random = new Random(5);
    int chunk = 32 * IntLanes.LANES;
    byte[] in = new byte[3 + 16 * 48 * chunk];
    random.nextBytes(in);
    GhashKernel fold = FoldFamily.before(new GhashProducts());
    long[] h = random.longs(2).toArray();
    assertNotNull(check(fold, h, in, 3, List.of(7, 3 * chunk, 35 * chunk + 5, 6 * chunk - 1)).fold);
    // Zero, one, x, and the trace of h in the subfield of 2^8 elements.
    long[] trace = new long[2];
    for (int i = 0; i < 128; i++) {
      trace[0] ^= i % 8 == 0 ? h[0] : 0;
      trace[1] ^= i % 8 == 0 ? h[1] : 0;
      h = product(h, h);
    }
    for (long[] special : new long[][] {{0, 0}, {Long.MIN_VALUE, 0}, {1L << 62, 0}, trace}) {
      assertNotNull(check(fold, special, in, 0, List.of(1, 3 * chunk)).fold);
    }
  }

  @Property(seed = "4", tries = 60)
  void runsOfAnyLengthUnderOneKey(
      @ForAll long seed,
      @ForAll @IntRange(max = 70) int offset,
      @ForAll @Size(min = 1, max = 4) List<@IntRange(max = 600) Integer> runs) {
    Random random = new Random(seed);
    byte[] in = new byte[offset + 16 * runs.stream().mapToInt(run -> run).sum()];
    random.nextBytes(in);
    check(random.longs(2).toArray(), in, offset, runs);
  }

  /** All ones fill every column of the integer products to its bound. */
  @Example
  void operandsAtTheirBounds() {
    long[] edges = {0, -1, 1, Long.MIN_VALUE, 0x1111111111111111L, 0x8888888888888888L};
    for (long high : edges) {
      for (long low : edges) {
        byte[] in = new byte[16 * 116];
        Arrays.fill(in, (byte) 0xff);
        check(new long[] {high, low}, in, 0, List.of(1, 2, 49, 64));
        check(new long[] {high, low}, in, 0, List.of(32));
      }
    }
  }
}
