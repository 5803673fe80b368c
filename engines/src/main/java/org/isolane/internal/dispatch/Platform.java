package org.isolane.internal.dispatch;

import com.sun.management.HotSpotDiagnosticMXBean;
import com.sun.management.ThreadMXBean;
import java.lang.System.Logger.Level;
import java.lang.management.ManagementFactory;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** This JVM and processor. Only {@link #hasVectorModule} is cheap in a cold JVM. */
final class Platform implements Host {
  static final Platform HERE = new Platform();

  static final String MODULE_FLAG = "--add-modules jdk.incubator.vector";
  static final String MODULE_ABSENT = "the vector module is absent; start Java with " + MODULE_FLAG;
  static final String ADVICE = "Isolane would run faster here with " + MODULE_FLAG;
  static final String NO_FMA = "the JVM has no FMA instruction here";

  private static final long SHORTEST_PAUSE_NANOS = TimeUnit.MILLISECONDS.toNanos(2);
  private static final long LONGEST_PAUSE_NANOS = TimeUnit.MILLISECONDS.toNanos(100);

  /** On one core, a warm-up's half second is the caller's, so a short program should end first. */
  private final long delayMillis =
      Settings.number(
          "isolane.kernels.delay", Runtime.getRuntime().availableProcessors() == 1 ? 1000 : 0);

  private final AtomicBoolean advised = new AtomicBoolean();

  private Platform() {}

  /**
   * Also lets this module read it. With "requires static", javac would give the incubator warning
   * to every module that uses ours.
   */
  static boolean hasVectorModule() {
    Module module = module("jdk.incubator.vector");
    if (module != null) {
      Platform.class.getModule().addReads(module);
    }
    return module != null;
  }

  private static @Nullable Module module(String name) {
    for (Module module : ModuleLayer.boot().modules()) { // findModule would link lambdas.
      if (module.getName().equals(name)) {
        return module;
      }
    }
    return null;
  }

  /** The missing module is named only where it is the one obstacle. */
  @Override
  public @Nullable String obstacle(KernelFamily<?> family) {
    if (isC2Off()) {
      return "the C2 compiler is off, and vector code is slow without it";
    }
    boolean module = hasVectorModule();
    if ((module ? NativeVectors.BITS : bitsByOptions()) < family.minBits()) {
      return tooNarrow(family);
    }
    if (family.needsFma() && !hasFma()) {
      return NO_FMA;
    }
    return module ? null : MODULE_ABSENT;
  }

  /** AVX without AVX2 has 256-bit registers, but no integer operations on them. */
  private static long bitsByOptions() {
    return Math.min(8 * intOption("MaxVectorSize", 64), intOption("UseAVX", 2) < 2 ? 128 : 512);
  }

  static String tooNarrow(KernelFamily<?> family) {
    return "vectors here are narrower than " + family.minBits() + " bits";
  }

  static boolean hasFma() {
    return Fma.PRESENT;
  }

  /** Nested, since asking for an option takes a while. */
  private static final class Fma {
    private static final long MARKED_NAN = 0x7ff8000000000001L;

    static final boolean PRESENT = keepsMark() || option("UseFMA").equals("true");

    /** The instruction of x86 and Arm passes a NaN on. Its stand-in returns the plain one. */
    private static boolean keepsMark() {
      double marked = Double.longBitsToDouble(MARKED_NAN);
      return Double.doubleToRawLongBits(Math.fma(marked, 1, 1)) == MARKED_NAN;
    }
  }

  /** Another optimising compiler in its place, such as Graal, is left to measurement. */
  private static boolean isC2Off() {
    String mode = Settings.text("java.vm.info", "");
    return mode.contains("interpreted mode")
        || mode.contains("emulated-client")
        || option("UseCompiler").equals("false")
        || (option("TieredCompilation").equals("true") && intOption("TieredStopAtLevel", 4) < 4);
  }

  private static long intOption(String name, long otherwise) {
    String value = option(name);
    return value.isEmpty() ? otherwise : Long.parseLong(value);
  }

  /** A HotSpot option, or "" where it cannot be read: the warm-up's measurement then decides. */
  private static String option(String name) {
    return Management.WORKS ? Beans.option(name) : "";
  }

  @Override
  public long delayNanos() {
    return TimeUnit.MILLISECONDS.toNanos(delayMillis);
  }

  @Override
  public long nanos() {
    return System.nanoTime();
  }

  @Override
  public long allocatedBytes() {
    return Management.WORKS ? Beans.allocatedBytes() : -1;
  }

  @Override
  @SuppressWarnings("ThreadPriorityCheck") // Only the pace depends on the yield.
  public void pause(long nanos) throws InterruptedException {
    TimeUnit.NANOSECONDS.sleep(
        Math.max(SHORTEST_PAUSE_NANOS, Math.min(LONGEST_PAUSE_NANOS, nanos)));
    Thread.yield(); // A sleeper wakes ahead of the compiler threads, which it is waiting for.
  }

  /** Every kernel has the same advice, so only the first gives it. */
  @Override
  public void log(Level level, String message) {
    if (!message.equals(ADVICE) || !advised.getAndSet(true)) {
      System.getLogger("org.isolane.kernels").log(level, message);
    }
  }

  /** On JDK 17, the beans fail to load in a folder whose name the locale cannot encode. */
  private static final class Management {
    static final boolean WORKS = module("jdk.management") != null && loads();

    private static boolean loads() {
      try {
        Beans.allocatedBytes();
        return true;
      } catch (LinkageError e) {
        return false;
      }
    }
  }

  /** Nested, so that a runtime image without jdk.management never links it. */
  private static final class Beans {
    private static final @Nullable ThreadMXBean THREADS =
        ManagementFactory.getThreadMXBean() instanceof ThreadMXBean threads
                && threads.isThreadAllocatedMemorySupported()
            ? threads
            : null;

    static long allocatedBytes() {
      return THREADS == null ? -1 : THREADS.getCurrentThreadAllocatedBytes();
    }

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
