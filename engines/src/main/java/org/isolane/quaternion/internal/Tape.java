package org.isolane.quaternion.internal;

import java.util.Arrays;
import org.isolane.internal.ConstantTime;
import org.isolane.internal.Endian;
import org.isolane.internal.Shake256;

/**
 * The output of SHAKE256, read in pieces whose lengths may be secret. The true position is then
 * ahead of a public one by a secret lag. All bytes up to the largest lag are squeezed, and masked
 * shifts bring the right ones into view.
 */
final class Tape implements AutoCloseable {
  /** So that many short pieces share the cost of the shifts. */
  private static final int VIEW = 512;

  private final Shake256 hash = new Shake256();

  /** The output from where the public position was when the view was made. */
  private byte[] ahead = {};

  private int filled;
  private int passed;

  /** The same without the first lag bytes. So many of them are valid. */
  private long[] view = {};

  private int visible;
  private int lag;
  private int mostLag;

  Tape(byte[] seed, byte[] tag) {
    hash.absorb(seed).absorb(tag);
  }

  /** Fills the start of the array with the next bytes. */
  void read(byte[] bytes, int length) {
    if (passed + length > visible) {
      look(Math.max(length, VIEW));
    }
    copy(bytes, length);
    passed += length;
  }

  /** Reads a secret count of bytes, at least so many, and sets the rest of the array to zero. */
  void readSecret(byte[] bytes, int least, int length) {
    look(bytes.length);
    copy(bytes, bytes.length);
    for (int i = least; i < bytes.length; i++) {
      bytes[i] &= (byte) ConstantTime.lessMask(i, length);
    }
    passed = least;
    visible = 0;
    lag += length - least;
    mostLag += bytes.length - least;
  }

  private void copy(byte[] bytes, int length) {
    for (int i = 0; i < length; i++) {
      bytes[i] = (byte) (view[(passed + i) >>> 3] >>> (Byte.SIZE * (passed + i)));
    }
  }

  private void look(int length) {
    int words = (mostLag + length) / Long.BYTES + 2;
    advance(words);
    for (int i = 0; i < words; i++) {
      view[i] = Endian.longLe(ahead, Long.BYTES * i);
    }
    for (int bit = 3; mostLag >> bit != 0; bit++) {
      long mask = -((lag >> bit) & 1);
      int distance = 1 << (bit - 3);
      for (int i = 0; i + distance < words; i++) {
        view[i] = ConstantTime.select(mask, view[i + distance], view[i]);
      }
    }
    int shift = Byte.SIZE * (lag & 7);
    for (int i = 0; i + 1 < words; i++) {
      view[i] = (view[i] >>> shift) | (view[i + 1] << 1 << ~shift);
    }
    visible = length;
  }

  /** Drops what the public position has passed, and has at least so many words at hand. */
  private void advance(int words) {
    if (view.length < words) {
      byte[] larger = Arrays.copyOf(ahead, 2 * Long.BYTES * words);
      wipe();
      ahead = larger;
      view = new long[2 * words];
    }
    filled -= passed;
    System.arraycopy(ahead, passed, ahead, 0, filled);
    passed = 0;
    int missing = Math.max(0, Long.BYTES * words - filled);
    hash.squeeze(ahead, filled, missing);
    filled += missing;
  }

  private void wipe() {
    Arrays.fill(ahead, (byte) 0);
    Arrays.fill(view, 0);
  }

  @Override
  public void close() {
    hash.close();
    wipe();
    lag = 0;
  }
}
