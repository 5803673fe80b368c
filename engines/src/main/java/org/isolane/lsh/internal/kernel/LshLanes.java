package org.isolane.lsh.internal.kernel;

/**
 * The states of several messages of one family, which are compressed together. A state goes in and
 * out as its sixteen words, little-endian. In vector code, an empty array or no used lane makes an
 * empty run of its drill.
 */
public abstract class LshLanes {
  /** How many messages it holds. */
  public final int count;

  LshLanes(int count) {
    this.count = count;
  }

  /**
   * Whether set, get and load are vector code, and so part of the drill. Empty runs of scalar code
   * would make the JIT take its real path for cold, and inline nothing there.
   */
  boolean movesByVectors() {
    return false;
  }

  public abstract void set(int lane, byte[] state);

  public abstract void get(int lane, byte[] state);

  /** Takes the lane's next block. */
  public abstract void load(int lane, byte[] in, int offset);

  /** Compresses the blocks of the first so many lanes. Others may then hold anything. */
  public abstract void compress(int used);

  public abstract void wipe();
}
