package org.isolane.quaternion.internal;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.util.Arrays;
import org.isolane.bigint.internal.fixed.Arena;
import org.isolane.bigint.internal.fixed.Int;
import org.isolane.internal.ConstantTime;
import org.isolane.internal.Endian;
import org.isolane.internal.NotInlined;

/**
 * One of SQIsign's streams of random integers: SHAKE256 of a seed and a tag. A draw is
 * SampleFromInterval, which takes 64 bits more than a width. The widths are the reference's, and
 * reach the bytes.
 */
public final class Draws implements AutoCloseable {
  /** The bound of {@link #within} has at most so many bits. */
  static final int BOUND_BITS = 54;

  /** A draw is repeated with a chance of about 2^-64. */
  private static final int TRIES = 8;

  private final Tape tape;

  /** The bytes of a draw whose width is at most 56. */
  private final byte[] narrow = new byte[bytesFor(BOUND_BITS + 2)];

  public Draws(byte[] seed, String tag) {
    tape = new Tape(seed, tag.getBytes(US_ASCII));
  }

  private static int bytesFor(int width) {
    return Long.BYTES + ((width + 7) >>> 3);
  }

  /** From 0 to below the count. */
  Int below(Int count, int width) throws SearchFailure {
    Arena arena = count.arena();
    int mark = arena.mark();
    Int limit = arena.powerOfTwo(width + Long.SIZE);
    byte[] bytes = new byte[bytesFor(width)];
    for (int i = 0; i < TRIES; i++) {
      tape.read(bytes, bytes.length);
      Int x = arena.read(bytes, 0, bytes.length).low(width + Long.SIZE);
      Arrays.fill(bytes, (byte) 0);
      if (x.plus(count).lessMask(limit) != 0) {
        return arena.keep(mark, x.mod(count));
      }
    }
    throw failure();
  }

  /** From 1 to the most. */
  Int positive(Int most, int width) throws SearchFailure {
    return below(most, width).plus(1);
  }

  /** From minus the bound to the bound. Its length sets the width, which stays secret. */
  Int within(Int bound) throws SearchFailure {
    Arena arena = bound.arena();
    int mark = arena.mark();
    int width = 2;
    for (int bit = 0; bit < BOUND_BITS; bit++) {
      width += (int) (1 + ConstantTime.zeroMask(bound.lowWord() >>> bit));
    }
    Int limit = arena.of(1L << width, BOUND_BITS + 2).shiftLeft(Long.SIZE);
    Int count = bound.shiftLeft(1).plus(1);
    for (int i = 0; i < TRIES; i++) {
      tape.readSecret(narrow, bytesFor(2), bytesFor(width));
      Int x = arena.read(narrow, 0, narrow.length).mod(limit);
      if (x.plus(count).lessMask(limit) != 0) {
        return arena.keep(mark, x.mod(count).minus(bound));
      }
    }
    throw failure();
  }

  /** As {@link #positive}, for a result that is public. The most is below 2^15. */
  @NotInlined
  int positiveVarTime(int most, int width) throws SearchFailure {
    for (int i = 0; i < TRIES; i++) {
      tape.read(narrow, bytesFor(width));
      long low = Endian.longLe(narrow, 0);
      long high = Endian.intLe(narrow, Long.BYTES) & ((1L << width) - 1);
      if (high + 1 < 1L << width || low >= 0 || low + most < 0) {
        long upper = ((high << Integer.SIZE) | (low >>> Integer.SIZE)) % most;
        return (int) (((upper << Integer.SIZE) | (low & 0xffffffffL)) % most) + 1;
      }
    }
    throw failure();
  }

  private static SearchFailure failure() {
    return new SearchFailure("no integer was drawn");
  }

  @Override
  public void close() {
    tape.close();
    Arrays.fill(narrow, (byte) 0);
  }
}
