package org.isolane.isogeny.internal.kernel;

import java.math.BigInteger;
import java.util.List;
import org.isolane.bigint.internal.kernel.FixedWidth;
import org.isolane.kernels.internal.KernelChooser;
import org.isolane.kernels.internal.KernelFamily;
import org.isolane.kernels.internal.Trial;
import org.jspecify.annotations.Nullable;

/** The forms of {@link FieldKernel}. */
public final class FieldFamily implements KernelFamily<FieldKernel> {
  private static final FieldKernel SCALAR = new FieldScalar();

  public static final KernelChooser<FieldKernel> CHOOSER = new KernelChooser<>(new FieldFamily());

  /** Opens Fp for about so many products. */
  public static Field open(Prime prime, int products) {
    return select(prime, products).open(prime);
  }

  /** Opens Fp2 for about so many products in Fp. */
  public static Field openQuadratic(Prime prime, int products) {
    return select(prime, products).openQuadratic(prime);
  }

  /** Returns null while the form has no lanes. The count is as for {@link #openQuadratic}. */
  public static @Nullable BatchField openBatch(Prime prime, int degree, int products) {
    return select(prime, products).openBatch(prime, degree);
  }

  /** The chooser counts 48 word products as a byte. */
  private static FieldKernel select(Prime prime, int products) {
    long work = (long) prime.words() * prime.words() * products / 48;
    return CHOOSER.select((int) Math.min(work, 1 << 30));
  }

  @Override
  public String name() {
    return "field";
  }

  @Override
  public FieldKernel scalar() {
    return SCALAR;
  }

  @Override
  public FieldKernel vector() {
    return new FieldVector();
  }

  @Override
  public String vectorLayout(int bits) {
    return bits + "-bit, " + bits / 64 + " elements side by side";
  }

  @Override
  public Trial trial(FieldKernel form) {
    return new FieldTrial(form);
  }

  /** Between them, these take every tile and every branch. */
  private static final class FieldTrial implements Trial {
    private final List<Walk> small;
    private final Walk large;

    FieldTrial(FieldKernel form) {
      BatchField batch = form.openBatch(Prime.P326, 2);
      small =
          List.of(
              new Walk(form.open(Prime.P509), Prime.P509, 1),
              new Walk(form.openQuadratic(Prime.P326), Prime.P326, 2),
              new Walk(form.openQuadratic(Prime.P505), Prime.P505, 2),
              new Walk(form.openQuadratic(Prime.P669), Prime.P669, 2),
              new Walk(batch == null ? form.openQuadratic(Prime.P326) : batch, Prime.P326, 2));
      large = new Walk(form.open(Prime.P4090), Prime.P4090, 1);
    }

    @Override
    public void run(int bytes) {
      for (int i = 0; i < bytes; i += 2 * MIN_BYTES) {
        runEmpty();
      }
      large.step();
    }

    @Override
    public void runEmpty() {
      for (Walk walk : small) {
        walk.step();
      }
    }

    @Override
    public byte[] answer() {
      long[] all = large.x.words(Pack.MAX_LANES - 1);
      for (Walk walk : small) {
        all = FixedWidth.multiply(all, walk.x.words(0));
      }
      return FixedWidth.toBytes(all, 8 * all.length);
    }
  }

  /** Every operation in turn, such that each lane reaches all others. */
  private static final class Walk {
    private static final Mix STIR = Mix.of("xy", "x4+y1 x5-x0 y6+y3 x7 y0 x1-y2 x2+x3 y7");
    private static final Mix TURN = Mix.inBothQuads("y", "y1 y2 y3 y0");

    private final Pack x;
    private final Pack y;
    private int steps;

    Walk(Field field, Prime prime, int degree) {
      long[][] words = new long[Pack.MAX_LANES][degree * prime.words()];
      for (int i = 0; i < degree * words.length; i++) {
        long[] part = prime.wordsOf(new BigInteger(1, Trial.input(), 200 * i, 550));
        System.arraycopy(part, 0, words[i / degree], i % degree * part.length, part.length);
      }
      x = field.pack(Pack.MAX_LANES).load(words);
      y = field.pack(Pack.MAX_LANES);
    }

    void step() {
      y.square(x).hadamard().swapPairs(steps++ % 2 - 1 + (int) y.zeroBit(0));
      x.multiply(y.mix(TURN)).mix(STIR, x, y);
    }
  }
}
