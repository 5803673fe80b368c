package org.isolane.quaternion.model;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.util.Arrays;
import org.isolane.bigint.DotInteger;
import org.isolane.gaussian.internal.Numbers;
import org.isolane.internal.Shake256;
import org.isolane.quaternion.internal.SearchFailure;

/** One of SQIsign's streams of random integers: SHAKE256 of a seed and a tag. */
public final class Draws implements AutoCloseable {
  /** A draw is repeated with a chance of about 2^-64. */
  private static final int TRIES = 8;

  private final Shake256 stream = new Shake256();

  public Draws(byte[] seed, String tag) {
    stream.absorb(seed).absorb(tag.getBytes(US_ASCII));
  }

  /**
   * SampleFromInterval, from 0 to the most. The width is the reference's, and reaches the bytes.
   */
  DotInteger upTo(DotInteger most, int width) throws SearchFailure {
    int bits = width + 64;
    DotInteger count = most.add(DotInteger.ONE);
    for (int i = 0; i < TRIES; i++) {
      byte[] bytes = stream.squeeze((bits + 7) / 8);
      bytes[bytes.length - 1] &= (byte) (0xff >> (-bits & 7));
      DotInteger x = Numbers.read(bytes, 0, bytes.length);
      Arrays.fill(bytes, (byte) 0);
      if (x.add(count).bitLength() <= bits) {
        return x.mod(count);
      }
    }
    throw new SearchFailure("no integer was drawn");
  }

  /** From 1 to the most. */
  DotInteger positive(DotInteger most, int width) throws SearchFailure {
    return upTo(most.subtract(DotInteger.ONE), width).add(DotInteger.ONE);
  }

  /** From minus the bound to the bound. */
  DotInteger signed(DotInteger bound, int width) throws SearchFailure {
    return upTo(bound.shiftLeft(1), width).subtract(bound);
  }

  @Override
  public void close() {
    stream.close();
  }
}
