package org.isolane.dlog.internal;

import java.nio.ByteBuffer;
import java.security.InvalidKeyException;
import java.security.ProviderException;
import java.util.Arrays;
import java.util.random.RandomGenerator;
import javax.crypto.Mac;
import javax.crypto.SecretKey;

/** The HMAC_DRBG of RFC 6979, 3.2. Each call of {@link #nextBytes} gives the next T. */
final class Nonces implements RandomGenerator, AutoCloseable {
  private final Mac hmac;
  private byte[] v;
  private boolean used;

  /** Unlike a SecretKeySpec, it keeps no copy that could not be wiped. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record HmacKey(byte[] bytes) implements SecretKey {
    @Override
    public String getAlgorithm() {
      return "HMAC";
    }

    @Override
    public String getFormat() {
      return "RAW";
    }

    @Override
    public byte[] getEncoded() {
      return bytes.clone();
    }
  }

  /** Steps b to g. The seed is int2octets(x), bits2octets(h1) and the k' of 3.6. It is wiped. */
  Nonces(Mac hmac, byte[]... seed) {
    this.hmac = hmac;
    v = new byte[hmac.getMacLength()];
    Arrays.fill(v, (byte) 1);
    setK(new byte[v.length]);
    mix(0, seed);
    mix(1, seed);
    for (byte[] part : seed) {
      Arrays.fill(part, (byte) 0);
    }
  }

  /** K = HMAC_K(V || separator || seed), and V = HMAC_K(V). */
  private void mix(int separator, byte[]... seed) {
    hmac.update(v);
    hmac.update((byte) separator);
    for (byte[] part : seed) {
      hmac.update(part);
    }
    setK(hmac.doFinal());
    nextV();
  }

  private void setK(byte[] k) {
    try {
      hmac.init(new HmacKey(k));
    } catch (InvalidKeyException e) {
      throw new ProviderException(hmac.getAlgorithm() + " refused a key of its own length", e);
    } finally {
      Arrays.fill(k, (byte) 0);
    }
  }

  private void nextV() {
    byte[] last = v;
    v = hmac.doFinal(last);
    Arrays.fill(last, (byte) 0);
  }

  /** Step h. */
  @Override
  public void nextBytes(byte[] t) {
    if (used) {
      mix(0);
    }
    used = true;
    for (int at = 0; at < t.length; at += v.length) {
      nextV();
      System.arraycopy(v, 0, t, at, Math.min(v.length, t.length - at));
    }
  }

  @Override
  public long nextLong() {
    byte[] bytes = new byte[Long.BYTES];
    nextBytes(bytes);
    return ByteBuffer.wrap(bytes).getLong();
  }

  @Override
  public void close() {
    Arrays.fill(v, (byte) 0);
    setK(v);
  }
}
