package org.isolane.internal;

import java.util.Arrays;

/** SHAKE256 of FIPS 202, which JDK 17 does not offer. All input comes before any output. */
public final class Shake256 implements AutoCloseable {
  private static final int RATE = 136;
  private static final long[] ROUND_CONSTANTS = roundConstants();

  private final long[] state = new long[25];
  private final long[] other = new long[25];
  private int at;
  private boolean squeezing;

  public Shake256 absorb(byte... bytes) {
    return absorb(bytes, 0, bytes.length);
  }

  public Shake256 absorb(byte[] bytes, int offset, int length) {
    for (int done = 0; done < length; ) {
      if (at % 8 == 0 && length - done >= 8) {
        state[at >>> 3] ^= Endian.longLe(bytes, offset + done);
        at += 8;
        done += 8;
      } else {
        add(at++, bytes[offset + done++]);
      }
      if (at == RATE) {
        permute();
      }
    }
    return this;
  }

  /** Returns the next bytes of output. */
  public byte[] squeeze(int length) {
    return squeeze(new byte[length], 0, length);
  }

  /** The same into part of an array, which it returns. */
  public byte[] squeeze(byte[] output, int offset, int length) {
    if (!squeezing) {
      add(at, 0x1f);
      add(RATE - 1, 0x80);
      permute();
      squeezing = true;
    }
    for (int i = 0; i < length; i++) {
      if (at == RATE) {
        permute();
      }
      output[offset + i] = (byte) (state[at >>> 3] >>> (8 * at));
      at++;
    }
    return output;
  }

  private void add(int position, int b) {
    state[position >>> 3] ^= (b & 0xffL) << (8 * position);
  }

  /** Keccak-f[1600]. The lane (x, y) is at x + 5y. */
  private void permute() {
    for (int i = 0; i < ROUND_CONSTANTS.length; i += 2) {
      round(state, other, ROUND_CONSTANTS[i]);
      round(other, state, ROUND_CONSTANTS[i + 1]);
    }
    at = 0;
  }

  /** Theta gives d. Each row of the result then takes its lanes by pi, rotated by rho. */
  private static void round(long[] a, long[] r, long constant) {
    long c0 = a[0] ^ a[5] ^ a[10] ^ a[15] ^ a[20];
    long c1 = a[1] ^ a[6] ^ a[11] ^ a[16] ^ a[21];
    long c2 = a[2] ^ a[7] ^ a[12] ^ a[17] ^ a[22];
    long c3 = a[3] ^ a[8] ^ a[13] ^ a[18] ^ a[23];
    long c4 = a[4] ^ a[9] ^ a[14] ^ a[19] ^ a[24];
    long d0 = c4 ^ rol(c1, 1);
    long d1 = c0 ^ rol(c2, 1);
    long d2 = c1 ^ rol(c3, 1);
    long d3 = c2 ^ rol(c4, 1);
    long d4 = c3 ^ rol(c0, 1);
    chi(
        r,
        0,
        a[0] ^ d0,
        rol(a[6] ^ d1, 44),
        rol(a[12] ^ d2, 43),
        rol(a[18] ^ d3, 21),
        rol(a[24] ^ d4, 14));
    chi(
        r,
        5,
        rol(a[3] ^ d3, 28),
        rol(a[9] ^ d4, 20),
        rol(a[10] ^ d0, 3),
        rol(a[16] ^ d1, 45),
        rol(a[22] ^ d2, 61));
    chi(
        r,
        10,
        rol(a[1] ^ d1, 1),
        rol(a[7] ^ d2, 6),
        rol(a[13] ^ d3, 25),
        rol(a[19] ^ d4, 8),
        rol(a[20] ^ d0, 18));
    chi(
        r,
        15,
        rol(a[4] ^ d4, 27),
        rol(a[5] ^ d0, 36),
        rol(a[11] ^ d1, 10),
        rol(a[17] ^ d2, 15),
        rol(a[23] ^ d3, 56));
    chi(
        r,
        20,
        rol(a[2] ^ d2, 62),
        rol(a[8] ^ d3, 55),
        rol(a[14] ^ d4, 39),
        rol(a[15] ^ d0, 41),
        rol(a[21] ^ d1, 2));
    r[0] ^= constant;
  }

  private static long rol(long lane, int bits) {
    return Long.rotateLeft(lane, bits);
  }

  private static void chi(long[] r, int at, long b0, long b1, long b2, long b3, long b4) {
    r[at] = b0 ^ (~b1 & b2);
    r[at + 1] = b1 ^ (~b2 & b3);
    r[at + 2] = b2 ^ (~b3 & b4);
    r[at + 3] = b3 ^ (~b4 & b0);
    r[at + 4] = b4 ^ (~b0 & b1);
  }

  /** Bit 2^j - 1 of each comes from the register x^8 + x^6 + x^5 + x^4 + 1. */
  private static long[] roundConstants() {
    long[] constants = new long[24];
    int register = 1;
    for (int i = 0; i < 7 * constants.length; i++) {
      constants[i / 7] |= (register & 1L) << ((1 << (i % 7)) - 1);
      register = (register << 1) ^ ((register >> 7) * 0x171);
    }
    return constants;
  }

  /** Wipes the state. */
  @Override
  public void close() {
    Arrays.fill(state, 0);
    Arrays.fill(other, 0);
  }
}
