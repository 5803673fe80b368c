package org.isolane.lea.internal.kernel;

import org.isolane.internal.dispatch.Drill;
import org.isolane.internal.dispatch.KernelChooser;
import org.isolane.internal.dispatch.KernelFamily;
import org.isolane.internal.dispatch.KernelPolicy;
import org.isolane.internal.dispatch.Trial;

/** The forms of {@link GhashKernel}. */
public final class GhashFamily implements KernelFamily<GhashKernel> {
  private static final GhashKernel SCALAR = new GhashScalar();

  public static final KernelChooser<GhashKernel> CHOOSER = new KernelChooser<>(new GhashFamily());

  @Override
  public String name() {
    return "GHASH";
  }

  @Override
  public String part() {
    return "multiplication";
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
    return FoldFamily.suits(bits) ? FoldFamily.before(lanes) : lanes;
  }

  /** Four lanes would look up only two bits at a time. JDK 21 can box a look-up's index. */
  private static boolean looksUp(int bits) {
    return bits > 128 && Runtime.version().feature() >= 24;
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
    return bits + lanes + (FoldFamily.suits(bits) ? ", long messages folded" : "");
  }

  @Override
  public Trial trial(GhashKernel form) {
    return new GhashTrial(form, Trial.BYTES);
  }

  @Override
  public Drill drill(GhashKernel vector) {
    int bits = KernelPolicy.current().vectorBits();
    Drill lanes = looksUp(bits) ? GhashLanes.drill() : GhashProducts.drill();
    Drill digits = GhashDigits.drill();
    return empty -> {
      lanes.run(empty);
      digits.run(empty);
    };
  }
}
