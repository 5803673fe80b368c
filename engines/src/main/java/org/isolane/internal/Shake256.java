package org.isolane.internal;

import java.util.Arrays;

/** SHAKE256 of FIPS 202, which JDK 17 does not offer. All input comes before any output. */
public final class Shake256 implements AutoCloseable {
  private static final int RATE = 136;
  private static final long[] ROUND_CONSTANTS = roundConstants();

  private final long[] state = new long[25];
  private final long[] row = new long[5];
  private int at;
  private boolean squeezing;

  public Shake256 absorb(byte... bytes) {
    for (byte b : bytes) {
      add(at++, b);
      if (at == RATE) {
        permute();
      }
    }
    return this;
  }

  /** Returns the next bytes of output. */
  public byte[] squeeze(int length) {
    if (!squeezing) {
      add(at, 0x1f);
      add(RATE - 1, 0x80);
      permute();
      squeezing = true;
    }
    byte[] output = new byte[length];
    for (int i = 0; i < length; i++) {
      if (at == RATE) {
        permute();
      }
      output[i] = (byte) (state[at >>> 3] >>> (8 * at));
      at++;
    }
    return output;
  }

  private void add(int position, int b) {
    state[position >>> 3] ^= (b & 0xffL) << (8 * position);
  }

  /** Keccak-f[1600]. The lane (x, y) is at x + 5y. */
  private void permute() {
    for (long constant : ROUND_CONSTANTS) {
      theta();
      rhoAndPi();
      chi();
      state[0] ^= constant;
    }
    at = 0;
  }

  private void theta() {
    for (int x = 0; x < 5; x++) {
      row[x] = state[x] ^ state[x + 5] ^ state[x + 10] ^ state[x + 15] ^ state[x + 20];
    }
    for (int i = 0; i < 25; i++) {
      state[i] ^= row[(i + 4) % 5] ^ Long.rotateLeft(row[(i + 1) % 5], 1);
    }
  }

  /** Both follow the walk from (x, y) to (y, 2x + 3y), which visits every lane but the first. */
  private void rhoAndPi() {
    int x = 1;
    int y = 0;
    long moving = state[1];
    for (int t = 0; t < 24; t++) {
      int nextY = (2 * x + 3 * y) % 5;
      x = y;
      y = nextY;
      long displaced = state[x + 5 * y];
      state[x + 5 * y] = Long.rotateLeft(moving, (t + 1) * (t + 2) / 2);
      moving = displaced;
    }
  }

  private void chi() {
    for (int y = 0; y < 25; y += 5) {
      System.arraycopy(state, y, row, 0, 5);
      for (int x = 0; x < 5; x++) {
        state[y + x] ^= ~row[(x + 1) % 5] & row[(x + 2) % 5];
      }
    }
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
    Arrays.fill(row, 0);
  }
}
