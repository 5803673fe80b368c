package org.isolane.provider.internal;

import java.util.Set;

/**
 * Keeps the JDK's cipher streams linear. Those of JDK 17 allocate a buffer of getOutputSize bytes
 * before each small update, and while a mode holds its input that size grows with every one. They
 * use only the count that the cipher returns, so they can be told a size that seldom changes. Every
 * other caller gets the exact size.
 */
final class CipherStreams {
  private static final boolean AFFECTED = Runtime.version().feature() < 21;
  private static final int HARMLESS_BYTES = 1 << 14;
  private static final int FRAMES = 6;
  private static final Set<String> STREAMS =
      Set.of("javax.crypto.CipherInputStream", "javax.crypto.CipherOutputStream");

  private CipherStreams() {}

  /** Returns what getOutputSize should answer, given the exact size for so much more input. */
  static int outputSize(int exact, int inputLength) {
    if (!AFFECTED || exact - inputLength < HARMLESS_BYTES || !streamIsCalling()) {
      return exact;
    }
    // Up to the next quarter of a power of two, but not past what an array can hold.
    long step = Integer.highestOneBit(exact) / 4;
    return (int) Math.max(exact, Math.min(Integer.MAX_VALUE - 8, (exact / step + 1) * step));
  }

  private static boolean streamIsCalling() {
    return StackWalker.getInstance()
        .walk(frames -> frames.limit(FRAMES).anyMatch(f -> STREAMS.contains(f.getClassName())));
  }
}
