package org.isolane.internal.dispatch;

import java.util.Locale;
import org.isolane.internal.dispatch.Choice.Phase;
import org.jspecify.annotations.Nullable;

/** What the user asked for with {@code -Disolane.kernels}. It is read once for each JVM. */
public enum KernelPolicy {
  AUTO(0),
  SCALAR(0),
  VECTOR(0),
  VECTOR128(128),
  VECTOR256(256),
  VECTOR512(512);

  static final String PROPERTY = "isolane.kernels";

  private static @Nullable KernelPolicy current;

  private final int forcedBits;

  KernelPolicy(int forcedBits) {
    this.forcedBits = forcedBits;
  }

  /**
   * Returns this JVM's policy.
   *
   * @throws IllegalStateException if the property cannot be obeyed
   */
  public static KernelPolicy current() {
    // Not a static final: a class that fails to initialise gives its reason only once.
    KernelPolicy policy = current;
    if (policy == null) {
      policy = parse(Settings.text(PROPERTY, "auto"), Platform.hasVectorModule());
      current = policy;
    }
    return policy;
  }

  public static boolean hasVectorModule() {
    return Platform.hasVectorModule();
  }

  /** Whether {@link Math#fma} is an instruction. Without that, it goes by BigDecimal. */
  public static boolean hasFma() {
    return Platform.hasFma();
  }

  static KernelPolicy parse(String value, boolean hasVectorModule) {
    for (KernelPolicy policy : values()) {
      if (!policy.name().equalsIgnoreCase(value.strip())) {
        continue;
      }
      if (policy != AUTO && policy != SCALAR && !hasVectorModule) {
        throw new IllegalStateException(
            "%s needs the vector module; start Java with %s, or use auto"
                .formatted(policy.flag(), Platform.MODULE_FLAG));
      }
      return policy;
    }
    throw new IllegalStateException(
        "-D%s=%s is unknown; use auto, scalar, vector, vector128, vector256 or vector512"
            .formatted(PROPERTY, value));
  }

  /** Only under {@code auto} does another choice follow. */
  <K> Choice<K> firstChoice(KernelFamily<K> family) {
    if (this == AUTO) {
      String reason = "not in real use yet; the vector form then warms up";
      return Choice.forNow(family, Phase.IDLE, reason);
    } else if (this == SCALAR) {
      return Choice.closed(family, Phase.SCALAR, flag());
    } else if (vectorBits() < family.minBits()) {
      return Choice.closed(family, Phase.SCALAR, Platform.tooNarrow(family));
    } else if (family.needsFma() && !forcesWidth() && !hasFma()) {
      return Choice.closed(family, Phase.SCALAR, Platform.NO_FMA);
    }
    K vector = family.vector();
    if (!Contest.isRight(family, vector)) {
      throw new IllegalStateException(
          "The vector form of %s failed its known-answer check; remove %s"
              .formatted(family.name(), flag()));
    }
    String emulated = vectorBits() > NativeVectors.BITS ? ", emulated" : "";
    return new Choice<>(Phase.VECTOR, flag().concat(emulated), vector, false, null);
  }

  /** Whether a width is forced. That is for tests, so even one block then goes to the lanes. */
  public boolean forcesWidth() {
    return forcedBits != 0;
  }

  /** The width that vector kernels use. Needs the vector module. */
  public int vectorBits() {
    return forcesWidth() ? forcedBits : Math.min(512, NativeVectors.BITS);
  }

  /** One line: the width of this machine's vectors where that can be known, and the policy. */
  public String report() {
    String width = Platform.hasVectorModule() ? NativeVectors.BITS + " bits" : "no module";
    return "vectors: " + width + " (" + flag() + ")";
  }

  private String flag() {
    return "-D" + PROPERTY + "=" + name().toLowerCase(Locale.ROOT);
  }
}
