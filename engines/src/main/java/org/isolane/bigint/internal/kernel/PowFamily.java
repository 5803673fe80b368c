package org.isolane.bigint.internal.kernel;

import java.util.Arrays;
import org.isolane.kernels.internal.KernelChooser;
import org.isolane.kernels.internal.KernelFamily;
import org.isolane.kernels.internal.Trial;

/** The forms of {@link PowKernel}. */
public final class PowFamily implements KernelFamily<PowKernel> {
  private static final PowKernel SCALAR = new PowScalar();

  public static final KernelChooser<PowKernel> CHOOSER = new KernelChooser<>(new PowFamily());

  private static final int TILED_WORDS = 16;

  /** On both widths, this has strips of both sizes. */
  private static final int LOOPED_WORDS = 27;

  /**
   * Returns the form for so many squarings. The chooser counts 32 word products as a byte, so a
   * warm-up starts after about a second of scalar work, and a short program never pays for one.
   */
  public static PowKernel select(WordModulus modulus, int squarings) {
    long work = (long) modulus.words() * modulus.words() * squarings / 32;
    return CHOOSER.select((int) Math.min(work, 1 << 30));
  }

  @Override
  public String name() {
    return "modPow";
  }

  @Override
  public PowKernel scalar() {
    return SCALAR;
  }

  @Override
  public PowKernel vector() {
    return new PowVector();
  }

  @Override
  public String vectorLayout(int bits) {
    return bits + "-bit, limbs in doubles";
  }

  @Override
  public Trial trial(PowKernel form) {
    long[] input = FixedWidth.fromBytes(Trial.input());
    Chain tiled = new Chain(form, input, TILED_WORDS);
    Chain looped = new Chain(form, input, LOOPED_WORDS);
    return new Trial() {
      @Override
      public void run(int bytes) {
        tiled.raise(bytes / 66);
        looped.raise(bytes / 256);
      }

      @Override
      public byte[] answer() {
        return FixedWidth.toBytes(FixedWidth.multiply(tiled.x, looped.x), Trial.BYTES / 8);
      }
    };
  }

  /** A number that is raised again and again. */
  private static final class Chain {
    private final PowKernel form;
    private final WordModulus modulus;
    private long[] x;

    Chain(PowKernel form, long[] input, int words) {
      this.form = form;
      long[] m = Arrays.copyOf(input, words);
      m[0] |= 1;
      m[words - 1] |= Long.MIN_VALUE;
      modulus = new WordModulus(m);
      x = Arrays.copyOfRange(input, words, 2 * words);
    }

    /** Takes 1 to 63 bits. */
    void raise(int bits) {
      long[] exponent = {FixedWidth.bits(modulus.m, 0, bits) | (1L << (bits - 1))};
      x = form.powSecretVarTime(modulus, x, exponent, bits);
    }
  }
}
