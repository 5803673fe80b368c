package org.isolane.lea.internal;

import static java.lang.Integer.rotateLeft;

import java.util.Arrays;
import org.isolane.internal.Endian;

/** The LEA key schedule (KS X 3246). */
final class KeySchedule {
  private static final int[] DELTA = {
    0xc3efe9db, 0x44626b02, 0x79e27c8a, 0x78df30ec, 0x715ea49e, 0xc785da0a, 0xe04ef22a, 0xe5c40957
  };
  private static final int[] ROTATION = {1, 3, 6, 11, 13, 17};

  private KeySchedule() {}

  /** Returns six words for each round, from a key of 16, 24 or 32 bytes. */
  static int[] roundKeys(byte[] key) {
    int[] t = new int[key.length / 4];
    for (int j = 0; j < t.length; j++) {
      t[j] = Endian.intLe(key, 4 * j);
    }
    int rounds = 16 + 2 * t.length;
    int[] k = new int[6 * rounds];
    if (t.length == 4) {
      expand128(t, k, rounds);
    } else {
      expand192Or256(t, k, rounds);
    }
    Arrays.fill(t, 0);
    return k;
  }

  private static void expand128(int[] t, int[] k, int rounds) {
    int t0 = t[0];
    int t1 = t[1];
    int t2 = t[2];
    int t3 = t[3];
    for (int i = 0; i < rounds; i++) {
      int delta = rotateLeft(DELTA[i & 3], i);
      t0 = rotateLeft(t0 + delta, 1);
      t1 = rotateLeft(t1 + rotateLeft(delta, 1), 3);
      t2 = rotateLeft(t2 + rotateLeft(delta, 2), 6);
      t3 = rotateLeft(t3 + rotateLeft(delta, 3), 11);
      k[6 * i] = t0;
      k[6 * i + 1] = t1;
      k[6 * i + 2] = t2;
      k[6 * i + 3] = t1;
      k[6 * i + 4] = t3;
      k[6 * i + 5] = t1;
    }
  }

  private static void expand192Or256(int[] t, int[] k, int rounds) {
    int m = 0; // The words take turns.
    for (int i = 0; i < rounds; i++) {
      int delta = rotateLeft(DELTA[i % t.length], i);
      for (int j = 0; j < 6; j++) {
        t[m] = rotateLeft(t[m] + rotateLeft(delta, j), ROTATION[j]);
        k[6 * i + j] = t[m];
        m = m + 1 == t.length ? 0 : m + 1;
      }
    }
  }
}
