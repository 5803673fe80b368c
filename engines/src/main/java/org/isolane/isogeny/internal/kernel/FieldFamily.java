package org.isolane.isogeny.internal.kernel;

import java.math.BigInteger;
import org.isolane.bigint.internal.kernel.FixedWidth;
import org.isolane.kernels.internal.KernelChooser;
import org.isolane.kernels.internal.KernelFamily;
import org.isolane.kernels.internal.Trial;

/** The forms of {@link FieldKernel}. */
public final class FieldFamily implements KernelFamily<FieldKernel> {
  private static final FieldKernel SCALAR = new FieldScalar();

  public static final KernelChooser<FieldKernel> CHOOSER = new KernelChooser<>(new FieldFamily());

  /** Opens a field for about so many products. The chooser counts 48 word products as a byte. */
  public static Field open(Prime prime, int products) {
    long work = (long) prime.words() * prime.words() * products / 48;
    return CHOOSER.select((int) Math.min(work, 1 << 30)).open(prime);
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

  /** The smallest prime and the largest take every branch between them. */
  private static final class FieldTrial implements Trial {
    private final Walk small;
    private final Walk large;

    FieldTrial(FieldKernel form) {
      small = new Walk(form, Prime.P505);
      large = new Walk(form, Prime.P4090);
    }

    @Override
    public void run(int bytes) {
      for (int i = 0; i < bytes / MIN_BYTES; i++) {
        small.step();
      }
      large.step();
    }

    @Override
    public void runEmpty() {
      small.step();
    }

    @Override
    public byte[] answer() {
      long[] both = FixedWidth.multiply(small.x.words(0), large.x.words(Pack.MAX_LANES - 1));
      return FixedWidth.toBytes(both, 8 * both.length);
    }
  }

  /** Every operation in turn, such that each lane reaches all others. */
  private static final class Walk {
    private static final Mix STIR = Mix.of("xy", "x4+y1 x5-x0 y6+y3 x7 y0 x1-y2 x2+x3 y7");

    private final Pack x;
    private final Pack y;
    private int steps;

    Walk(FieldKernel form, Prime prime) {
      long[][] words = new long[Pack.MAX_LANES][];
      for (int i = 0; i < words.length; i++) {
        words[i] = prime.wordsOf(new BigInteger(1, Trial.input(), 500 * i, 550));
      }
      Field field = form.open(prime);
      x = field.pack(Pack.MAX_LANES).load(words);
      y = field.pack(Pack.MAX_LANES);
    }

    void step() {
      y.square(x).hadamard().swapPairs(steps++ + (int) y.zeroBit(0));
      x.multiply(y).mix(STIR, x, y);
    }
  }
}
