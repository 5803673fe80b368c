package org.isolane.lea.internal.kernel;

import org.isolane.internal.dispatch.Drill;
import org.isolane.internal.dispatch.KernelChooser;
import org.isolane.internal.dispatch.KernelFamily;
import org.isolane.internal.dispatch.KernelPolicy;
import org.isolane.internal.dispatch.Trial;

/**
 * The forms of {@link FoldKernel}. Only GHASH's vector form asks for one, so the fold is compiled
 * after that, and only where long messages come.
 */
public final class FoldFamily implements KernelFamily<FoldKernel> {
  private static final FoldKernel UNFOLDED = GhashKernel::absorb;

  public static final KernelChooser<FoldKernel> CHOOSER = new KernelChooser<>(new FoldFamily());

  /** Sixteen lanes are faster without it. */
  static boolean suits(int bits) {
    return bits < 512;
  }

  /** Returns that kernel with the chosen fold before it. */
  static GhashKernel before(GhashKernel lanes) {
    return (key, y, in, offset, blocks) -> {
      if (GhashFold.pays(key, blocks)) {
        CHOOSER.select(LeaBlock.BYTES * blocks).absorb(lanes, key, y, in, offset, blocks);
      } else {
        lanes.absorb(key, y, in, offset, blocks);
      }
    };
  }

  @Override
  public String name() {
    return "GHASH";
  }

  @Override
  public String part() {
    return "folding";
  }

  @Override
  public boolean isNeeded() {
    return KernelPolicy.hasVectorModule() && suits(KernelPolicy.current().vectorBits());
  }

  @Override
  public FoldKernel scalar() {
    return UNFOLDED;
  }

  @Override
  public FoldKernel vector() {
    return new GhashFold();
  }

  @Override
  public int minBits() {
    return 128;
  }

  @Override
  public String vectorLayout(int bits) {
    return "long messages folded";
  }

  /** The rest is scalar, so that the fold is judged alone. */
  @Override
  public Trial trial(FoldKernel form) {
    GhashKernel rest = new GhashScalar();
    return new GhashTrial(
        (key, y, in, offset, blocks) -> form.absorb(rest, key, y, in, offset, blocks),
        LeaBlock.BYTES * GhashFold.MIN_BLOCKS);
  }

  @Override
  public Drill drill(FoldKernel vector) {
    return GhashFold.drill();
  }
}
