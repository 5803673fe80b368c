package org.isolane.lsh.internal.kernel;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.isolane.internal.dispatch.Drill;
import org.isolane.internal.dispatch.KernelChooser;
import org.isolane.internal.dispatch.KernelFamily;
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
    }
    return (LshKernel<W>) (jdk < 21 ? new Lsh512VectorBytes() : new Lsh512VectorWords());
  }

  @Override
  public int minBits() {
    return family / 2;
  }

  @Override
  public String vectorLayout(int bits) {
    return "state in four " + family / 2 + "-bit registers";
  }

  @Override
  public Trial trial(LshKernel<W> form) {
    byte[] input = Trial.input();
    W[] work = newWork();
    return new Trial() {
      @Override
      public void run() {
        form.compress(work, input, 0, BYTES / (family / 2));
      }

      @Override
      public byte[] answer() {
        return Arrays.deepToString(new Object[] {work[0]}).getBytes(StandardCharsets.US_ASCII);
      }
    };
  }

  @Override
  public Drill drill(LshKernel<W> vector) {
    byte[] input = Trial.input();
    W[] work = newWork();
    // One block leaves the Vector API's own profiles too thin for JDK 17, as in LEA's drill.
    return empty -> vector.compress(work, input, 0, empty ? 0 : 6);
  }

  private W[] newWork() {
    return (W[]) (family == 256 ? new int[4][16] : new long[4][16]);
  }
}
