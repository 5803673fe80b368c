package org.isolane.isogeny.internal.kernel;

/** Packs modulo one prime, and their scratch space, for one thread. */
public interface Field extends AutoCloseable {
  /** Returns a new pack of zeros. It lives until the field is closed or recycled. */
  Pack pack(int lanes);

  /** How many computations run at once. Each lane of a pack has a value for each. */
  default int slots() {
    return 1;
  }

  /** How many lanes of a pack cost no more than one. */
  default int width() {
    return 1;
  }

  /** Stands for all packs so far. The mark 0 stands for none. */
  default int mark() {
    return 0;
  }

  /** Ends the life of every pack since the mark, so that their memory may serve again. */
  default void recycle(int mark) {}

  /** Wipes the scratch space and every pack. */
  @Override
  void close();
}
