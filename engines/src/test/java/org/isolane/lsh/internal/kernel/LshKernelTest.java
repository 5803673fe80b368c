package org.isolane.lsh.internal.kernel;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Tag;
import net.jqwik.api.constraints.IntRange;
import org.isolane.internal.Endian;
import org.isolane.internal.dispatch.Forms;

/** Each form against a word-for-word reading of KS X 3262. */
@Tag("kernels")
class LshKernelTest {
  private static final int[] TAU = {3, 2, 0, 1, 7, 4, 5, 6, 11, 10, 8, 9, 15, 12, 13, 14};
  private static final int[] SIGMA = {6, 4, 5, 7, 12, 15, 14, 13, 2, 0, 1, 3, 8, 11, 10, 9};
  private static final LshKernel<int[]> LSH_256 = Forms.underTest(LshFamily.CHOOSER_256.family);
  private static final LshKernel<long[]> LSH_512 = Forms.underTest(LshFamily.CHOOSER_512.family);

  /** Words are longs, of which only the low bits count. */
  private record Model(int bits, int[] alphaBeta, int[] gamma, long[] sc) {
    long rol(long x, int r) {
      return bits == 32 ? Integer.rotateLeft((int) x, r) : Long.rotateLeft(x, r);
    }

    void compress(long[] t, byte[] in, int offset) {
      int steps = sc.length / 8;
      long[][] m = new long[steps + 1][16];
      for (int i = 0; i < 4 * bits; i++) {
        int word = 8 * i / bits;
        m[word / 16][word % 16] |= (in[offset + i] & 0xffL) << (8 * i % bits);
      }
      for (int j = 2; j <= steps; j++) {
        for (int l = 0; l < 16; l++) {
          m[j][l] = m[j - 1][l] + m[j - 2][TAU[l]];
        }
      }
      for (int j = 0; j < steps; j++) {
        long[] u = new long[16];
        for (int l = 0; l < 8; l++) {
          long y = t[l + 8] ^ m[j][l + 8];
          long x = rol((t[l] ^ m[j][l]) + y, alphaBeta[2 * (j % 2)]) ^ sc[8 * j + l];
          y = rol(x + y, alphaBeta[2 * (j % 2) + 1]);
          u[l] = x + y;
          u[l + 8] = rol(y, gamma[l]);
        }
        Arrays.setAll(t, l -> u[SIGMA[l]]);
      }
      Arrays.setAll(t, l -> t[l] ^ m[steps][l]);
    }
  }

  @Property(seed = "1", tries = 200)
  void lsh256(
      @ForAll long seed,
      @ForAll @IntRange(max = 5) int blocks,
      @ForAll @IntRange(max = 70) int offset) {
    Random random = new Random(seed);
    int[][] work = new int[4][];
    Arrays.setAll(work, group -> random.ints(16).toArray());
    byte[] in = new byte[offset + 128 * blocks];
    random.nextBytes(in);
    long[] expected = Arrays.stream(work[0]).asLongStream().toArray();
    long[] sc = Arrays.stream(Lsh256Scalar.SC).asLongStream().toArray();
    Model model =
        new Model(32, new int[] {29, 1, 5, 17}, new int[] {0, 8, 16, 24, 24, 16, 8, 0}, sc);
    for (int block = 0; block < blocks; block++) {
      model.compress(expected, in, offset + 128 * block);
    }
    LSH_256.compress(work, in, offset, blocks);
    assertArrayEquals(Arrays.stream(expected).mapToInt(x -> (int) x).toArray(), work[0]);
  }

  /** The output is the block itself, as in HMAC, or lies within another array. */
  @Property(seed = "3", tries = 20)
  void aSingleCallEndsAMessageOrChangesNothing(@ForAll long seed, @ForAll boolean inPlace) {
    Random random = new Random(seed);
    int[] t = random.ints(16).toArray();
    int[] next = random.ints(16).toArray();
    byte[] block = new byte[128];
    random.nextBytes(block);
    byte[] out = inPlace ? block : new byte[128];
    int offset = inPlace ? 0 : 5;
    int[][] work = {t.clone(), new int[16], new int[16], new int[16]};
    byte[] before = block.clone();

    boolean ended = LSH_256.finish(t, block, next, out, offset);
    assertEquals(Forms.forced() && Runtime.version().feature() >= 25, ended);
    if (!ended) {
      assertArrayEquals(work[0], t);
      assertArrayEquals(before, block);
      return;
    }
    new Lsh256Scalar().compress(work, before, 0, 1);
    byte[] expected = new byte[128];
    for (int l = 0; l < 8; l++) {
      Endian.putIntLe(expected, offset + 4 * l, work[0][l] ^ work[0][l + 8]);
    }
    assertArrayEquals(expected, out);
    assertArrayEquals(inPlace ? expected : new byte[128], block);
    assertArrayEquals(next, t);
  }

  @Property(seed = "2", tries = 200)
  void lsh512(
      @ForAll long seed,
      @ForAll @IntRange(max = 5) int blocks,
      @ForAll @IntRange(max = 70) int offset) {
    Random random = new Random(seed);
    long[][] work = new long[4][];
    Arrays.setAll(work, group -> random.longs(16).toArray());
    byte[] in = new byte[offset + 256 * blocks];
    random.nextBytes(in);
    long[] expected = work[0].clone();
    int[] gamma = {0, 16, 32, 48, 8, 24, 40, 56};
    Model model = new Model(64, new int[] {23, 59, 7, 3}, gamma, Lsh512Scalar.SC);
    for (int block = 0; block < blocks; block++) {
      model.compress(expected, in, offset + 256 * block);
    }
    LSH_512.compress(work, in, offset, blocks);
    assertArrayEquals(expected, work[0]);
  }
}
