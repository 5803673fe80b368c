package org.isolane.kernels.internal;

import com.sun.management.HotSpotDiagnosticMXBean;
import java.lang.management.ManagementFactory;
import org.jspecify.annotations.Nullable;

/** What this JVM and processor can do. Only {@link #hasVectorModule} is cheap in a cold JVM. */
final class Platform {
  static final String MODULE_FLAG = "--add-modules jdk.incubator.vector";
  static final String MODULE_ABSENT = "the vector module is absent; start Java with " + MODULE_FLAG;
  static final String TOO_NARROW = "vectors here are narrower than 256 bits";
  static final int MIN_BITS = 256;

  private Platform() {}

  /**
   * Also lets this module read it. With "requires static", javac would give the incubator warning
   * to every module that uses ours.
   */
  static boolean hasVectorModule() {
    for (Module module : ModuleLayer.boot().modules()) { // findModule would link lambdas.
      if (module.getName().equals("jdk.incubator.vector")) {
        Platform.class.getModule().addReads(module);
        return true;
      }
    }
    return false;
  }

  /**
   * Returns why vector kernels cannot win here, or null if they may. The missing module is named
   * only where it is the one obstacle.
   */
  static @Nullable String obstacle() {
    if (isC2Off()) {
      return "the C2 compiler is off, and vector code is slow without it";
    }
    if (hasVectorModule()) {
      return NativeVectors.BITS < MIN_BITS ? TOO_NARROW : null;
    }
    // AVX without AVX2 has 256-bit registers, but no integer operations on them.
    boolean narrow = intOption("MaxVectorSize", 64) * 8 < MIN_BITS || intOption("UseAVX", 2) < 2;
    return narrow ? TOO_NARROW : MODULE_ABSENT;
  }

  private static boolean isC2Off() {
    String mode = System.getProperty("java.vm.info", "");
    return mode.contains("interpreted mode")
        || mode.contains("emulated-client")
        || option("UseCompiler").equals("false")
        || option("UseJVMCICompiler").equals("true")
        || (option("TieredCompilation").equals("true") && intOption("TieredStopAtLevel", 4) < 4);
  }

  private static long intOption(String name, long otherwise) {
    String value = option(name);
    return value.isEmpty() ? otherwise : Long.parseLong(value);
  }

  /** A HotSpot option, or "" where it cannot be read: the warm-up's measurement then decides. */
  private static String option(String name) {
    return ModuleLayer.boot().findModule("jdk.management").isPresent() ? HotSpot.option(name) : "";
  }

  /** Nested, so that a runtime image without jdk.management never links it. */
  private static final class HotSpot {
    static String option(String name) {
      try {
        HotSpotDiagnosticMXBean vm =
            ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class);
        return vm == null ? "" : vm.getVMOption(name).getValue();
      } catch (IllegalArgumentException | SecurityException unavailable) {
        return "";
      }
    }
  }
}
