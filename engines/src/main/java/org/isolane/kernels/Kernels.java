package org.isolane.kernels;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.isolane.bigint.internal.modular.kernel.PowFamily;
import org.isolane.bigint.internal.natural.kernel.MultiplyFamily;
import org.isolane.bigint.internal.words.kernel.AddFamily;
import org.isolane.internal.dispatch.KernelChooser;
import org.isolane.internal.dispatch.KernelPolicy;
import org.isolane.isogeny.internal.kernel.FieldFamily;
import org.isolane.lea.internal.kernel.FoldFamily;
import org.isolane.lea.internal.kernel.GhashFamily;
import org.isolane.lea.internal.kernel.LeaFamily;
import org.isolane.lsh.internal.kernel.LshBatchFamily;
import org.isolane.lsh.internal.kernel.LshFamily;

/**
 * Tells which form of each hot loop runs. Every form gives the same results, and an application
 * gets the fastest without calling anything here.
 *
 * <p>The system property {@code isolane.kernels} is read once, at the first use of any algorithm:
 *
 * <ul>
 *   <li>{@code auto}, the default: scalar at first; once an algorithm is in real use, a short-lived
 *       thread gets the vector form compiled and checks it, and that form then takes over;
 *   <li>{@code scalar};
 *   <li>{@code vector}: the machine's width from the first call, which is slow until compiled;
 *   <li>{@code vector128}, {@code vector256} and {@code vector512}, for tests: that width, emulated
 *       if need be. A kernel without a form so narrow stays scalar.
 * </ul>
 *
 * <p>A program that soon ends can set {@code isolane.kernels.delay} to the milliseconds for which
 * real use must last before a warm-up starts. The default is 0, and 1000 on one core.
 *
 * <p>Vector forms need {@code --add-modules jdk.incubator.vector}.
 */
public final class Kernels {
  /** The parts of each kernel. */
  private static final List<List<? extends KernelChooser<?>>> KERNELS =
      List.of(
          List.of(LshFamily.CHOOSER_256),
          List.of(LshFamily.CHOOSER_512),
          List.of(LshBatchFamily.CHOOSER_256),
          List.of(LshBatchFamily.CHOOSER_512),
          List.of(LeaFamily.CHOOSER),
          List.of(GhashFamily.CHOOSER, FoldFamily.CHOOSER),
          List.of(AddFamily.CHOOSER),
          List.of(MultiplyFamily.CHOOSER),
          PowFamily.CHOOSERS,
          FieldFamily.CHOOSERS);

  private Kernels() {}

  /**
   * Gives the state of each kernel now, for health checks and metrics. It starts no warm-up, and
   * waits for none.
   *
   * @return an unmodifiable map by {@link KernelStatus#name}, in the order of {@link #report}
   * @throws IllegalStateException if {@code -Disolane.kernels} cannot be obeyed
   */
  public static Map<String, KernelStatus> status() {
    Map<String, KernelStatus> all = new LinkedHashMap<>();
    for (List<? extends KernelChooser<?>> parts : KERNELS) {
      KernelStatus status = new KernelStatus(needed(parts));
      all.put(status.name(), status);
    }
    return Collections.unmodifiableMap(all);
  }

  /**
   * Describes the kernels as they are now. After a first line about the machine, each line starts
   * with {@code NAME: scalar} or {@code NAME: vector}. The rest of it is for people, and gives the
   * reason and any flag that would help.
   *
   * @return the lines, joined by {@code \n}
   * @throws IllegalStateException if {@code -Disolane.kernels} cannot be obeyed
   */
  public static String report() {
    StringJoiner lines = new StringJoiner("\n").add(KernelPolicy.current().report());
    for (KernelStatus status : status().values()) {
      lines.add(status.toString());
    }
    return lines.toString();
  }

  /**
   * Warms all kernels up now, and waits until each has its form. It takes a few seconds on an idle
   * machine and 150 at most, and returns at once where there is nothing to choose.
   *
   * @throws InterruptedException if interrupted while waiting; the warm-up then goes on
   * @throws IllegalStateException if {@code -Disolane.kernels} cannot be obeyed
   */
  public static void warmUp() throws InterruptedException {
    List<KernelChooser<?>> all = new ArrayList<>();
    for (List<? extends KernelChooser<?>> parts : KERNELS) {
      all.addAll(parts);
    }
    warmUp(all);
  }

  /**
   * As {@link #warmUp()}, but only for the kernels that these algorithms use.
   *
   * @param algorithms JCA names in any case, such as {@code SQIsign-p324-3}, {@code LEA}, {@code
   *     LEA/CTR/NoPadding} or {@code SHA256withRSA}; or names of kernels, such as {@code LSH-256
   *     batch}. {@code SQIsign} and {@code CORAL} mean their default sets.
   * @throws IllegalArgumentException if a name is unknown; nothing is warmed up then
   * @throws InterruptedException if interrupted while waiting; the warm-up then goes on
   * @throws IllegalStateException if {@code -Disolane.kernels} cannot be obeyed
   */
  public static void warmUp(String... algorithms) throws InterruptedException {
    List<KernelChooser<?>> used = new ArrayList<>();
    for (String algorithm : algorithms) {
      used.addAll(choosersOf(algorithm));
    }
    warmUp(used);
  }

  static List<? extends KernelChooser<?>> choosersOf(String name) {
    List<KernelChooser<?>> choosers = Algorithms.choosersOf(name);
    if (!choosers.isEmpty()) {
      return choosers;
    }
    for (List<? extends KernelChooser<?>> parts : KERNELS) {
      if (parts.get(0).family.name().equalsIgnoreCase(name)) {
        return parts;
      }
    }
    throw new IllegalArgumentException("Isolane has no algorithm or kernel named " + name);
  }

  private static List<KernelChooser<?>> needed(List<? extends KernelChooser<?>> parts) {
    List<KernelChooser<?>> needed = new ArrayList<>(parts);
    needed.removeIf(part -> !part.family.isNeeded());
    return needed;
  }

  private static void warmUp(List<KernelChooser<?>> choosers) throws InterruptedException {
    long deadline = System.nanoTime() + KernelChooser.LONGEST_WARM_UP_NANOS;
    for (KernelChooser<?> chooser : needed(choosers)) {
      chooser.startWarmUp();
    }
    for (KernelChooser<?> chooser : choosers) {
      chooser.awaitWarmUp(deadline);
    }
  }
}
