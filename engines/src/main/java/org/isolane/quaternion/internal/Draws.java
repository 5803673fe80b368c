package org.isolane.quaternion.internal;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.util.Arrays;
import org.isolane.bigint.internal.fixed.Arena;
import org.isolane.bigint.internal.fixed.Int;
import org.isolane.internal.ConstantTime;
import org.isolane.internal.Endian;
import org.isolane.internal.Shake256;

/** One of SQIsign's streams of random integers: SHAKE256 of a seed and a tag. */
public final class Draws implements AutoCloseable {
  /** The width of the bound in {@link #withinVarTime}. */
  static final int BOUND_BITS = 56;

  /** A draw is repeated with a chance of about 2^-64. */
  private static final int TRIES = 8;

  private final Shake256 stream = new Shake256();

  public Draws(byte[] seed, String tag) {
    stream.absorb(seed).absorb(tag.getBytes(US_ASCII));
  }

  /**
   * SampleFromInterval, from 0 to below the count. The width is the reference's, and reaches the
   * bytes.
   */
  Int below(Int count, int width) throws SearchFailure {
    Arena arena = count.arena();
    int mark = arena.mark();
    return arena.keep(mark, below(count, width, arena.powerOfTwo(width + Long.SIZE)));
  }

  private Int below(Int count, int width, Int limit) throws SearchFailure {
    for (int i = 0; i < TRIES; i++) {
      byte[] bytes = squeeze(width);
      Int x = count.arena().read(bytes, 0, bytes.length);
      Arrays.fill(bytes, (byte) 0);
      if (x.plus(count).lessMask(limit) != 0) {
        return x.mod(count);
      }
    }
    throw new SearchFailure("no integer was drawn");
  }

  private byte[] squeeze(int width) {
    byte[] bytes = stream.squeeze(Long.BYTES + ((width + 7) >>> 3));
    bytes[bytes.length - 1] &= (byte) (0xff >> (-width & 7));
    return bytes;
  }

  /** From 1 to the most. */
  Int positive(Int most, int width) throws SearchFailure {
    return below(most, width).plus(1);
  }

  /** From minus the bound to the bound. Its length sets the width, of which only the bytes show. */
  Int withinVarTime(Int bound) throws SearchFailure {
    int width = 2;
    for (int bit = 0; bit <= BOUND_BITS; bit++) {
      width += (int) (1 + ConstantTime.zeroMask(bound.lowWord() >>> bit));
    }
    Int limit = bound.arena().of(1L << width, BOUND_BITS + 3).shiftLeft(Long.SIZE);
    return below(bound.shiftLeft(1).plus(1), width, limit).minus(bound);
  }

  /** As {@link #positive}, for a result that is public. The most is below 2^15. */
  int positiveVarTime(int most, int width) throws SearchFailure {
    for (int i = 0; i < TRIES; i++) {
      byte[] bytes = squeeze(width);
      long high = 0;
      for (int at = bytes.length - 1; at >= Long.BYTES; at--) {
        high = (high << Byte.SIZE) | (bytes[at] & 0xff);
      }
      long low = Endian.longLe(bytes, 0);
      if (high + 1 < 1L << width || low >= 0 || low + most < 0) {
        long upper = ((high << Integer.SIZE) | (low >>> Integer.SIZE)) % most;
        return (int) (((upper << Integer.SIZE) | (low & 0xffffffffL)) % most) + 1;
      }
    }
    throw new SearchFailure("no integer was drawn");
  }

  @Override
  public void close() {
    stream.close();
  }
}
