package org.isolane.internal.dispatch;

import java.lang.System.Logger.Level;
import org.jspecify.annotations.Nullable;

/** All that a chooser asks of its JVM. Tests put their own clock and meter here. */
interface Host {
  /** Returns why a vector form cannot win here, or null if it may. */
  @Nullable String obstacle(KernelFamily<?> family);

  /** For how long real use must last before it starts a warm-up. */
  long delayNanos();

  long nanos();

  /** What this thread has allocated so far, or a negative number where that is unknown. */
  long allocatedBytes();

  /** Lets other threads run for about so long. Only a warm-up thread calls it. */
  void pause(long nanos) throws InterruptedException;

  void log(Level level, String message);
}
