package org.isolane.kernels;

import java.util.List;
import java.util.StringJoiner;
import org.isolane.bigint.internal.kernel.AddFamily;
import org.isolane.bigint.internal.kernel.MultiplyFamily;
import org.isolane.bigint.internal.kernel.PowFamily;
import org.isolane.isogeny.internal.kernel.FieldFamily;
import org.isolane.kernels.internal.KernelChooser;
import org.isolane.lea.internal.kernel.GhashFamily;
import org.isolane.lea.internal.kernel.LeaFamily;
import org.isolane.lsh.internal.kernel.Lsh256Family;
import org.isolane.lsh.internal.kernel.Lsh512Family;
import org.isolane.lsh.internal.kernel.LshBatchFamily;

/**
 * Tells which form of each hot loop runs. Every form gives the same results.
 *
 * <p>The system property {@code isolane.kernels} is read once, at the first use of any algorithm:
 *
 * <ul>
 *   <li>{@code auto}, the default: scalar at first; once an algorithm is in real use, a short-lived
 *       thread warms the vector form up, and it takes over if it measures faster;
 *   <li>{@code scalar};
 *   <li>{@code vector}: the machine's width from the first call, which is slow until compiled;
 *   <li>{@code vector256} and {@code vector512}, for tests: that width, emulated if need be.
 * </ul>
 *
 * <p>Vector forms need {@code --add-modules jdk.incubator.vector}.
 */
public final class Kernels {
  private static final List<KernelChooser<?>> CHOOSERS =
      List.of(
          Lsh256Family.CHOOSER,
          Lsh512Family.CHOOSER,
          LshBatchFamily.CHOOSER_256,
          LshBatchFamily.CHOOSER_512,
          LeaFamily.CHOOSER,
          GhashFamily.CHOOSER,
          AddFamily.CHOOSER,
          MultiplyFamily.CHOOSER,
          PowFamily.CHOOSER,
          FieldFamily.CHOOSER);

  private Kernels() {}

  /**
   * Describes the kernels as they are now. After a first line about the machine, each line starts
   * with {@code NAME: scalar} or {@code NAME: vector}. The rest of it is for people, and gives the
   * reason and any flag that would help.
   *
   * @return the lines, joined by {@code \n}
   * @throws IllegalStateException if {@code -Disolane.kernels} cannot be obeyed
   */
  public static String report() {
    StringJoiner lines = new StringJoiner("\n").add(KernelChooser.reportPlatform());
    for (KernelChooser<?> chooser : CHOOSERS) {
      lines.add(chooser.report());
    }
    return lines.toString();
  }

  /**
   * Warms all kernels up now, and waits until each has its form. A server can call this before it
   * takes requests. It takes a few seconds, and returns at once where there is nothing to choose.
   *
   * @throws InterruptedException if interrupted while waiting; the warm-up then goes on
   * @throws IllegalStateException if {@code -Disolane.kernels} cannot be obeyed
   */
  public static void warmUp() throws InterruptedException {
    for (KernelChooser<?> chooser : CHOOSERS) {
      chooser.startWarmUp();
    }
    for (KernelChooser<?> chooser : CHOOSERS) {
      chooser.awaitWarmUp();
    }
  }
}
