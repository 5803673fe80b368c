package org.isolane.benchmarks.launch;

import java.util.List;
import java.util.Locale;

/** The flags of a JVM that is measured. */
public enum JvmMode {
  AUTO,
  AVX2,
  NARROW,
  SCALAR,
  NARROW_SCALAR,
  NO_MODULE,
  MIXED,
  MIXED_NO_MODULE;

  /** Set in the modes that use all algorithms, so that shared code has seen all of its callers. */
  public static final String MIXED_PROPERTY = "isolane.benchmarks.mixed";

  public List<String> flags() {
    String module = "--add-modules=jdk.incubator.vector";
    String mixed = "-D" + MIXED_PROPERTY + "=true";
    return switch (this) {
      case AUTO -> List.of(module);
      case AVX2 -> List.of(module, "-XX:UseAVX=2");
      case SCALAR -> List.of(module, "-Disolane.kernels=scalar");
      case NARROW -> List.of(module, "-XX:MaxVectorSize=16");
      case NARROW_SCALAR -> List.of(module, "-XX:MaxVectorSize=16", "-Disolane.kernels=scalar");
      case NO_MODULE -> List.of();
      case MIXED -> List.of(module, mixed);
      case MIXED_NO_MODULE -> List.of(mixed);
    };
  }

  public boolean hasLanes() {
    return this == AUTO || this == AVX2 || this == MIXED;
  }

  /** As the command line and the tables spell it. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
