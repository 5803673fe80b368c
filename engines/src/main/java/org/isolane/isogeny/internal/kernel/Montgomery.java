package org.isolane.isogeny.internal.kernel;

import java.math.BigInteger;
import java.util.Arrays;
import org.isolane.bigint.internal.words.FixedWidth;
import org.isolane.bigint.internal.words.Limbs;

/** How one form holds x: as x * R modulo p, in limbs of some width, with R = 2^(width * limbs). */
final class Montgomery {
  final int width;
  final int limbs;

  /** The only limb of p + 1 that is not zero, and its index. It may be wider than the others. */
  final long top;

  final int topIndex;

  /** The words of R^2 modulo p. */
  final long[] radixSquared;

  private final long[] modulus;

  Montgomery(Prime prime, int width, int limbs) {
    this.width = width;
    this.limbs = limbs;
    top = (long) prime.c << (prime.f % width);
    topIndex = prime.f / width;
    modulus = prime.modulus();
    radixSquared = prime.wordsOf(BigInteger.ONE.shiftLeft(2 * width * limbs));
  }

  int words() {
    return modulus.length;
  }

  /** Copies one part of an element's words. One that is missing is 0. */
  static void copyPart(long[] both, int part, long[] words) {
    for (int i = 0; i < words.length; i++) {
      words[i] = Limbs.get(both, part * words.length + i);
    }
  }

  /** Takes signed limbs of a number in (-p, 2p), and writes the words of its least residue. */
  void join(long[] x, long[] words) {
    Arrays.fill(words, 0);
    Limbs.join(x, width, words);
    // Every prime leaves two bits of its last word free, so the top one is the sign.
    FixedWidth.addIf(words[words.length - 1] >> 63, words, modulus, words);
    FixedWidth.subtractIf(FixedWidth.lessThanBit(words, modulus) - 1, words, modulus, words);
  }
}
