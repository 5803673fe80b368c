package org.isolane.lea.internal.kernel;

import java.nio.ByteBuffer;
import java.util.SplittableRandom;
import org.isolane.internal.Endian;
import org.isolane.internal.dispatch.Drill;
import org.isolane.internal.dispatch.KernelChooser;
import org.isolane.internal.dispatch.KernelFamily;
import org.isolane.internal.dispatch.KernelPolicy;
import org.isolane.internal.dispatch.Trial;

/** The forms of {@link GhashKernel}. */
public final class GhashFamily implements KernelFamily<GhashKernel> {
  private static final GhashKernel SCALAR = new GhashScalar();

  public static final KernelChooser<GhashKernel> CHOOSER = new KernelChooser<>(new GhashFamily());

  /** A trial must be long enough to be folded. */
  private static final int TRIAL_BYTES = 10 * Trial.BYTES;

  @Override
  public String name() {
    return "GHASH";
  }

  @Override
  public GhashKernel scalar() {
    return SCALAR;
  }

  @Override
  public GhashKernel sliced() {
    return new SlicedGhashScalar();
  }

  @Override
  public GhashKernel vector() {
    int bits = KernelPolicy.current().vectorBits();
    GhashKernel lanes = looksUp(bits) ? new GhashLanes() : new GhashProducts();
    return folds(bits) ? new GhashFold(lanes) : lanes;
  }

  /** Four lanes would look up only two bits at a time. JDK 21 can box a look-up's index. */
  private static boolean looksUp(int bits) {
    return bits > 128 && Runtime.version().feature() >= 24;
  }

  /** Sixteen lanes are faster without it. */
  private static boolean folds(int bits) {
    return bits < 512;
  }

  @Override
  public boolean leaksIfBoxed() {
    return looksUp(KernelPolicy.current().vectorBits());
  }

  @Override
  public int minBits() {
    return 128;
  }

  @Override
  public String vectorLayout(int bits) {
    String lanes = looksUp(bits) ? "-bit, look-ups in registers" : "-bit, integer products";
    return bits + lanes + (folds(bits) ? ", long messages folded" : "");
  }

  @Override
  public Trial trial(GhashKernel form) {
    byte[] input = new byte[TRIAL_BYTES];
    new SplittableRandom(1).nextBytes(input);
    GhashKey key = new GhashKey(Endian.longBe(input, 0), Endian.longBe(input, 8));
    key.blocksSeen = Integer.MAX_VALUE; // So that the first run already takes the lanes.
    long[] y = new long[2];
    return new Trial() {
      @Override
      public void run() {
        form.absorb(key, y, input, 0, TRIAL_BYTES / LeaBlock.BYTES);
        form.absorb(key, y, input, 0, 5);
      }

      @Override
      public byte[] answer() {
        return ByteBuffer.allocate(16).putLong(y[0]).putLong(y[1]).array();
      }
    };
  }

  @Override
  public Drill drill(GhashKernel vector) {
    int bits = KernelPolicy.current().vectorBits();
    Drill lanes = looksUp(bits) ? GhashLanes.drill() : GhashProducts.drill();
    Drill digits = GhashDigits.drill();
    Drill fold = folds(bits) ? GhashFold.drill() : empty -> {};
    return empty -> {
      lanes.run(empty);
      digits.run(empty);
      fold.run(empty);
    };
  }
}
