package org.isolane.quaternion.internal;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.math.BigInteger;
import java.util.Arrays;
import org.isolane.internal.Shake256;
import org.isolane.isogeny.internal.LittleEndian;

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
  BigInteger upTo(BigInteger most, int width) throws SearchFailure {
    int bits = width + 64;
    BigInteger count = most.add(BigInteger.ONE);
    for (int i = 0; i < TRIES; i++) {
      byte[] bytes = stream.squeeze((bits + 7) / 8);
      bytes[bytes.length - 1] &= (byte) (0xff >> (-bits & 7));
      BigInteger x = LittleEndian.unsignedVarTime(bytes);
      Arrays.fill(bytes, (byte) 0);
      if (x.add(count).bitLength() <= bits) {
        return x.mod(count);
      }
    }
    throw new SearchFailure("no integer was drawn");
  }

  /** From 1 to the most. */
  BigInteger positive(BigInteger most, int width) throws SearchFailure {
    return upTo(most.subtract(BigInteger.ONE), width).add(BigInteger.ONE);
  }

  /** From minus the bound to the bound. */
  BigInteger signed(BigInteger bound, int width) throws SearchFailure {
    return upTo(bound.shiftLeft(1), width).subtract(bound);
  }

  @Override
  public void close() {
    stream.close();
  }
}
