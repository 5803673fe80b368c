package org.isolane.lea.internal.kernel;

import java.util.Arrays;
import org.isolane.internal.Endian;
import org.isolane.internal.NotInlined;

/**
 * GHASH from integer products, because Java has no carry-less one and a table in memory would leak
 * through the cache.
 *
 * <p>A word is split into four combs, each with every fourth bit. In the low word of a product of
 * two combs, no column but the top one sums more than 15 bits, so carries stay in the gaps and a
 * column's lowest bit is its carry-less sum. The high word is the low word of the product of the
 * operands reversed. Karatsuba over halves and combs leaves 54 products for a block.
 *
 * <p>All that follows the products is linear, so n blocks are multiplied by H^n to H^1 and summed
 * first, and recombined and reduced once.
 */
final class GhashScalar implements GhashKernel {
  /** Karatsuba's sums of the combs of a word. */
  static final int LEAVES = 9;

  // Karatsuba's three words, and after them the three reversed.
  static final int HIGH = 0;
  static final int LOW = 1;
  static final int MIDDLE = 2;
  static final int REVERSED = 3;

  static final int WORDS = 6;
  static final int PRODUCTS = WORDS * LEAVES;

  /** The most blocks in one sum. */
  private static final int MAX_POWER = 16;

  /** The higher powers cost 16 products, so a key earns them with twice as many blocks. */
  private static final int POWERS_COST = 32;

  static final long COMB = 0x1111111111111111L;
  private static final long LOW_NIBBLES = 0x0f0f0f0f0f0f0f0fL;
  private static final long[] ONES = new long[PRODUCTS];

  static {
    Arrays.fill(ONES, 1);
  }

  @Override
  public void absorb(GhashKey key, long[] y, byte[] in, int offset, int blocks) {
    absorbBlocks(key, y, in, offset, blocks);
  }

  @NotInlined
  static void absorbBlocks(GhashKey key, long[] y, byte[] in, int offset, int blocks) {
    key.blocksSeen += blocks;
    if (key.powers.length == 1 && key.blocksSeen >= POWERS_COST) {
      addPowers(key);
    }
    int at = offset;
    for (int left = blocks; left > 0; left -= key.powers.length) {
      long high = y[0];
      long low = y[1];
      for (int i = Math.min(key.powers.length, left) - 1; i >= 0; i--) {
        high ^= Endian.longBe(in, at);
        low ^= Endian.longBe(in, at + 8);
        addBlock(high, low, key.powers[i], key.words, key.sums);
        high = 0;
        low = 0;
        at += 16;
      }
      reduce(key.sums, y);
    }
  }

  /** Multiplies y by H. */
  static void multiply(GhashKey key, long[] y) {
    addBlock(y[0], y[1], key.powers[0], key.words, key.sums);
    reduce(key.sums, y);
  }

  /** Returns H to H^n, two words each, which the caller wipes. */
  static long[] powers(GhashKey key, int n) {
    long[] powers = new long[2 * n];
    long[] power = {Long.MIN_VALUE, 0}; // One.
    for (int i = 0; i < n; i++) {
      multiply(key, power);
      System.arraycopy(power, 0, powers, 2 * i, 2);
    }
    Arrays.fill(power, 0);
    return powers;
  }

  private static void addPowers(GhashKey key) {
    long[] h = powers(key, MAX_POWER);
    long[][] leaves = Arrays.copyOf(key.powers, MAX_POWER);
    for (int i = 1; i < MAX_POWER; i++) {
      leaves[i] = leaves(h[2 * i], h[2 * i + 1], key.words);
    }
    Arrays.fill(h, 0);
    key.powers = leaves; // Last, so that a full heap leaves no gap for wipe to trip over.
  }

  /** Returns a factor's side of each product, which is its product with a leaf of 1. */
  static long[] leaves(long high, long low, long[] words) {
    long[] leaves = new long[PRODUCTS];
    addBlock(high, low, ONES, words, leaves);
    return leaves;
  }

  /**
   * Words and sums go through memory on purpose. In locals, C2 starts on all six words at once and
   * spills them to vector registers, which is slower.
   */
  private static void addBlock(long high, long low, long[] h, long[] words, long[] sums) {
    long highReversed = reverseNibbles(high);
    long lowReversed = reverseNibbles(low);
    words[HIGH] = high;
    words[LOW] = low;
    words[MIDDLE] = high ^ low;
    words[REVERSED + HIGH] = highReversed;
    words[REVERSED + LOW] = lowReversed;
    words[REVERSED + MIDDLE] = highReversed ^ lowReversed;
    addWord(words, h, sums, HIGH);
    addWord(words, h, sums, LOW);
    addWord(words, h, sums, MIDDLE);
    addWord(words, h, sums, REVERSED + HIGH);
    addWord(words, h, sums, REVERSED + LOW);
    addWord(words, h, sums, REVERSED + MIDDLE);
  }

  /** Cheaper than reversing bits, and it gives the same combs, only in the opposite order. */
  static long reverseNibbles(long x) {
    long bytes = Long.reverseBytes(x);
    return ((bytes & LOW_NIBBLES) << 4) | ((bytes >>> 4) & LOW_NIBBLES);
  }

  private static void addWord(long[] words, long[] h, long[] sums, int word) {
    long x = words[word];
    long x0 = x & COMB;
    long x1 = (x >>> 1) & COMB;
    long x2 = (x >>> 2) & COMB;
    long x3 = (x >>> 3) & COMB;
    int at = LEAVES * word;
    sums[at] ^= x0 * h[at];
    sums[at + 1] ^= (x0 ^ x1) * h[at + 1];
    sums[at + 2] ^= x1 * h[at + 2];
    sums[at + 3] ^= (x0 ^ x2) * h[at + 3];
    sums[at + 4] ^= ((x0 ^ x1) ^ (x2 ^ x3)) * h[at + 4];
    sums[at + 5] ^= (x1 ^ x3) * h[at + 5];
    sums[at + 6] ^= x2 * h[at + 6];
    sums[at + 7] ^= (x2 ^ x3) * h[at + 7];
    sums[at + 8] ^= x3 * h[at + 8];
  }

  /** Moves the sums into y, where the top bit of y[0] is the coefficient of x^0. */
  static void reduce(long[] sums, long[] y) {
    long highLow = recombine(sums, HIGH);
    long lowLow = recombine(sums, LOW);
    long middleLow = recombine(sums, MIDDLE) ^ highLow ^ lowLow;
    long highHigh = recombine(sums, REVERSED + HIGH);
    long lowHigh = recombine(sums, REVERSED + LOW);
    long middleHigh = recombine(sums, REVERSED + MIDDLE) ^ highHigh ^ lowHigh;
    Arrays.fill(sums, 0);

    // The product has 255 bits and belongs at the top of four words. Reversing a high word has
    // already moved it up by one; its lowest bit is then the top bit of the low word.
    long z0 = Long.reverse(highHigh);
    long z1 = (highLow << 1) ^ Long.reverse(middleHigh);
    long z2 = (middleLow << 1) ^ Long.reverse(lowHigh);
    reduce(z0, z1, z2, lowLow << 1, y);
  }

  /** x^128 = x^7 + x^2 + x + 1, and multiplying by x is a shift to the right. */
  static void reduce(long z0, long z1, long z2, long z3, long[] y) {
    long t = z2 ^ (z3 << 63) ^ (z3 << 62) ^ (z3 << 57);
    y[0] = z0 ^ t ^ (t >>> 1) ^ (t >>> 2) ^ (t >>> 7);
    y[1] = z1 ^ z3 ^ (z3 >>> 1) ^ (z3 >>> 2) ^ (z3 >>> 7) ^ (t << 63) ^ (t << 62) ^ (t << 57);
  }

  /** Returns the low word of the carry-less product that a word's nine sums stand for. */
  private static long recombine(long[] sums, int word) {
    int middle = LEAVES * word + LEAVES / 2;
    int step = word < REVERSED ? 1 : -1;
    long low = fromCombs(sums, middle - 3 * step, step);
    long both = fromCombs(sums, middle, step);
    long high = fromCombs(sums, middle + 3 * step, step);
    return karatsuba(low, both, high, 2);
  }

  private static long fromCombs(long[] sums, int middle, int step) {
    return karatsuba(
        sums[middle - step] & COMB, sums[middle] & COMB, sums[middle + step] & COMB, 1);
  }

  private static long karatsuba(long low, long both, long high, int shift) {
    return low ^ ((low ^ both ^ high) << shift) ^ (high << (2 * shift));
  }
}
