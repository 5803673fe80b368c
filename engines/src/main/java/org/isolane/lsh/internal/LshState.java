package org.isolane.lsh.internal;

/** The chaining value of LSH, in either word size. */
public abstract sealed class LshState permits Lsh256State, Lsh512State {
  /** Computes the IV of a variant: one zero block, compressed into its two sizes. */
  public static LshState initial(int wordBits, int digestBits) {
    return wordBits == 32 ? Lsh256State.initial(digestBits) : Lsh512State.initial(digestBits);
  }

  /** Compresses whole blocks, of 1 MiB at most. */
  public abstract void compress(byte[] in, int offset, int blocks);

  /** Writes the untruncated digest: the eight words T[l] ^ T[l+8]. */
  public abstract void fold(byte[] out);

  /** Takes the value of a state of the same word size, and wipes all traces of earlier blocks. */
  public abstract void set(LshState other);

  public abstract LshState copy();
}
