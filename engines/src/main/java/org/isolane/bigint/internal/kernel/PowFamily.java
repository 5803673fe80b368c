package org.isolane.bigint.internal.kernel;

import java.util.Arrays;
import org.isolane.kernels.internal.KernelChooser;
import org.isolane.kernels.internal.KernelFamily;
import org.isolane.kernels.internal.Trial;

/** The forms of {@link PowKernel}. */
public final class PowFamily implements KernelFamily<PowKernel> {
  private static final PowKernel SCALAR = new PowScalar();

  public static final KernelChooser<PowKernel> CHOOSER = new KernelChooser<>(new PowFamily());

  private static final int TRIAL_WORDS = 16;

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
    long[] m = Arrays.copyOf(input, TRIAL_WORDS);
    m[0] |= 1;
    m[TRIAL_WORDS - 1] |= Long.MIN_VALUE;
    WordModulus modulus = new WordModulus(m);
    return new Trial() {
      private long[] x = Arrays.copyOfRange(input, TRIAL_WORDS, 2 * TRIAL_WORDS);

      @Override
      public void run(int bytes) {
        int bits = bytes / 66; // Up to 62.
        long[] exponent = {FixedWidth.bits(m, 0, bits) | (1L << (bits - 1))};
        x = form.powSecretVarTime(modulus, x, exponent, bits);
      }

      @Override
      public byte[] answer() {
        return FixedWidth.toBytes(x, 8 * TRIAL_WORDS);
      }
    };
  }
}
