package org.isolane.lsh.internal.kernel;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.isolane.internal.Endian;
import org.isolane.internal.dispatch.Drill;
import org.isolane.internal.dispatch.KernelChooser;
import org.isolane.internal.dispatch.KernelFamily;
import org.isolane.internal.dispatch.KernelPolicy;
import org.isolane.internal.dispatch.Trial;

/** The forms of {@link LshKernel}, for one word size. */
@SuppressWarnings("unchecked") // Each of the two instances pairs its number with its words.
public final class LshFamily<W> implements KernelFamily<LshKernel<W>> {
  public static final KernelChooser<LshKernel<int[]>> CHOOSER_256 =
      new KernelChooser<>(new LshFamily<>(256, new Lsh256Scalar()));
  public static final KernelChooser<LshKernel<long[]>> CHOOSER_512 =
      new KernelChooser<>(new LshFamily<>(512, new Lsh512Scalar()));

  private final int family;
  private final LshKernel<W> scalar;

  private LshFamily(int family, LshKernel<W> scalar) {
    this.family = family;
    this.scalar = scalar;
  }

  @Override
  public String name() {
    return "LSH-" + family;
  }

  @Override
  public LshKernel<W> scalar() {
    return scalar;
  }

  @Override
  public LshKernel<W> vector() {
    int jdk = Runtime.version().feature();
    if (family == 256) {
      return (LshKernel<W>) (jdk >= 25 ? new Lsh256VectorBytes() : new Lsh256VectorWords());
    } else if (KernelPolicy.current().vectorBits() == 128) {
      return (LshKernel<W>) new Lsh512Eighths();
    }
    return (LshKernel<W>) (jdk < 21 ? new Lsh512VectorBytes() : new Lsh512VectorWords());
  }

  @Override
  public int minBits() {
    return 128;
  }

  @Override
  public String vectorLayout(int bits) {
    return bits < family / 2
        ? "state in eight 128-bit registers"
        : "state in four " + family / 2 + "-bit registers";
  }

  @Override
  public Trial trial(LshKernel<W> form) {
    byte[] input = Trial.input();
    W[] work = newWork();
    int[][] last = new int[4][16];
    byte[] block = new byte[Lsh256Scalar.BLOCK_BYTES];
    return new Trial() {
      @Override
      public void run() {
        form.compress(work, input, 0, BYTES / (family / 2));
        if (work[0] instanceof int[] next) {
          System.arraycopy(input, 0, block, 32, block.length - 32);
          finish((LshKernel<int[]>) form, last, block, next);
        }
      }

      @Override
      public byte[] answer() {
        Object[] results = {work[0], last[0], block};
        return Arrays.deepToString(results).getBytes(StandardCharsets.US_ASCII);
      }
    };
  }

  /** Ends a message into its own block, step by step if the form has no single call for that. */
  private static void finish(LshKernel<int[]> form, int[][] work, byte[] block, int[] next) {
    int[] t = work[0];
    if (!form.finish(t, block, next, block, 0)) {
      form.compress(work, block, 0, 1);
      Arrays.fill(block, (byte) 0);
      for (int l = 0; l < 8; l++) {
        Endian.putIntLe(block, 4 * l, t[l] ^ t[l + 8]);
      }
      System.arraycopy(next, 0, t, 0, 16);
    }
  }

  @Override
  public Drill drill(LshKernel<W> vector) {
    byte[] input = Trial.input();
    W[] work = newWork();
    byte[] block = new byte[family / 2];
    byte[] none = {};
    return empty -> {
      // One block leaves the Vector API's own profiles too thin for JDK 17, as in LEA's drill.
      vector.compress(work, input, 0, empty ? 0 : 6);
      vector.finish(work[0], empty ? none : block, work[1], block, 0);
    };
  }

  private W[] newWork() {
    return (W[]) (family == 256 ? new int[4][16] : new long[4][16]);
  }
}
