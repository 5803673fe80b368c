package org.isolane.kernels.internal;

import java.util.SplittableRandom;

/** Dummy work for one form of a kernel: it warms the form up, times it and checks it. */
public interface Trial {
  /** The size of a timed run. */
  int BYTES = 4096;

  /** The size of the smallest run. */
  int MIN_BYTES = 256;

  /**
   * Runs every operation of the kernel on about so many bytes, from {@link #MIN_BYTES} to {@link
   * #BYTES}. A branch that no size takes is compiled as a trap, and its first real use would send
   * the kernel back to the interpreter.
   */
  void run(int bytes);

  /**
   * Calls the kernel with nothing to do, where it can. Calls count towards compilation as loop
   * turns do, and cost an uncompiled form far less.
   */
  default void runEmpty() {}

  /** Returns bytes that depend on all runs so far. Every form must give the same. */
  byte[] answer();

  /** Returns {@link #BYTES} bytes, the same on every call. */
  static byte[] input() {
    byte[] input = new byte[BYTES];
    new SplittableRandom(1).nextBytes(input);
    return input;
  }
}
