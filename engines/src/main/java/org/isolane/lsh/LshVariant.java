package org.isolane.lsh;

import org.isolane.lsh.internal.LshState;
import org.jspecify.annotations.Nullable;

/** The six variants of LSH (KS X 3262), named by family and digest size in bits. */
public enum LshVariant {
  /** 32-bit words and a 28-byte digest. */
  LSH_256_224(32, 224),
  /** 32-bit words and a 32-byte digest. */
  LSH_256_256(32, 256),
  /** 64-bit words and a 28-byte digest. */
  LSH_512_224(64, 224),
  /** 64-bit words and a 32-byte digest. */
  LSH_512_256(64, 256),
  /** 64-bit words and a 48-byte digest. */
  LSH_512_384(64, 384),
  /** 64-bit words and a 64-byte digest. */
  LSH_512_512(64, 512);

  private final int wordBits;
  private final int digestBits;

  @SuppressWarnings("ImmutableEnumChecker") // Computed on first use, then never changed.
  private volatile @Nullable LshState iv;

  LshVariant(int wordBits, int digestBits) {
    this.wordBits = wordBits;
    this.digestBits = digestBits;
  }

  /** {@return the size of a digest, in bytes} */
  public int digestLength() {
    return digestBits / 8;
  }

  /** {@return the size of a block, in bytes: 128 or 256} */
  public int blockLength() {
    return 32 * wordBits / 8;
  }

  /** {@return the name in the JCA, such as {@code LSH-256-256}} */
  public String algorithm() {
    return name().replace('_', '-');
  }

  LshState iv() {
    LshState known = iv;
    if (known == null) {
      known = LshState.initial(wordBits, digestBits);
      iv = known;
    }
    return known;
  }
}
