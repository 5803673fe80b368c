package org.isolane.bigint.internal.fixed;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.isolane.bigint.internal.words.FixedWidth;
import org.isolane.bigint.internal.words.Limbs;
import org.isolane.bigint.internal.words.LittleEndian;
import org.isolane.internal.NotInlined;

/**
 * The integers of one operation, on one thread. They form a stack: a loop takes a {@link #mark},
 * and each turn {@link #release}s it, so that the same memory serves again.
 *
 * <p>A check that fails does not branch. It spoils the arena, and the caller asks {@link #isSound}
 * before any result leaves it.
 */
public final class Arena implements AutoCloseable {
  private final List<long[]> lent = new ArrayList<>();
  private Int[] stack = new Int[64];
  private int made;
  private int used;
  private long sound = -1;

  /** The limbs are stale. Which memory serves depends only on widths. */
  @NotInlined
  Int take(int bits) {
    int room = Int.room(bits);
    if (used == made || stack[used].limbs.length < room) {
      moveToTop(free(room));
    }
    return stack[used++].resize(bits);
  }

  /** Returns a free integer of at least so many limbs, which is new if there was none. */
  private Int free(int room) {
    for (int i = used; i < made; i++) {
      if (stack[i].limbs.length >= room) {
        return stack[i];
      }
    }
    if (made == stack.length) {
      stack = Arrays.copyOf(stack, 2 * made);
    }
    stack[made] = new Int(this, made, (room + 7) & -8);
    return stack[made++];
  }

  /** Returns a zero of this width, which may serve as a variable. */
  @NotInlined
  public Int zero(int bits) {
    Int x = take(bits);
    Arrays.fill(x.limbs, 0, x.size, 0);
    return x;
  }

  /** The value is public, and sets the width. */
  public Int constant(long value) {
    return of(value, Long.SIZE - Long.numberOfLeadingZeros(Math.abs(value)));
  }

  /** The magnitude is at most 2^bits. */
  @NotInlined
  public Int of(long value, int bits) {
    Int x = zero(bits);
    x.limbs[0] = value;
    return x.carried();
  }

  /** Copies so many bits of a natural number. */
  @NotInlined
  public Int of(long[] words, int bits) {
    Int x = take(bits);
    for (int i = 0; i < x.size; i++) {
      int left = Math.min(Limbs.BITS, bits - Limbs.BITS * i);
      x.limbs[i] = left <= 0 ? 0 : FixedWidth.bits(words, Limbs.BITS * i, left);
    }
    return x;
  }

  /** Reads a natural number from little-endian bytes. */
  public Int read(byte[] bytes, int at, int length) {
    long[] words = LittleEndian.unsignedWords(bytes, at, length, FixedWidth.wordsFor(8 * length));
    Int x = of(words, 8 * length);
    Arrays.fill(words, 0);
    return x;
  }

  public Int powerOfTwo(int exponent) {
    Int x = zero(exponent);
    x.limbs[exponent / Limbs.BITS] = 1L << (exponent % Limbs.BITS);
    return x;
  }

  /** Returns the same array, which closing will wipe. */
  public long[] adopt(long[] words) {
    lent.add(words);
    return words;
  }

  public int mark() {
    return used;
  }

  /** Ends the life of every integer that was made since the mark. */
  public void release(int mark) {
    used = mark;
  }

  /**
   * As {@link #release}, but for these integers, of which it returns the first. Until the next
   * integer is made, a call with the new mark can still save others.
   */
  public Int keep(int mark, Int... kept) {
    used = mark;
    for (Int x : kept) {
      keep(used, x);
    }
    return kept[0];
  }

  /** The same for one integer, without an array. */
  public Int keep(int mark, Int x) {
    used = mark;
    if (x.slot >= used) {
      moveToTop(x);
      used++;
    }
    return x;
  }

  /** Trades places with the first free integer. */
  @NotInlined
  private void moveToTop(Int x) {
    Int other = stack[used];
    stack[used] = x;
    stack[x.slot] = other;
    other.slot = x.slot;
    x.slot = used;
  }

  /** Spoils the arena unless the mask is all ones. */
  public void require(long mask) {
    sound &= mask;
  }

  /** Whether every check so far has passed. This one answer is public. */
  public boolean isSound() {
    return sound == -1;
  }

  @Override
  public void close() {
    for (int i = 0; i < made; i++) {
      Arrays.fill(stack[i].limbs, 0);
    }
    for (long[] words : lent) {
      Arrays.fill(words, 0);
    }
  }
}
