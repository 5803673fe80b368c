package org.isolane.isogeny.internal.kernel;

import org.isolane.bigint.internal.words.FixedWidth;
import org.isolane.internal.NotInlined;

/** A pack as one array for each lane, so that a lane that is not there costs nothing. */
final class ScalarPack implements Pack {
  private static final long[][] NONE = {};

  private final ScalarField field;
  private long[][] lanes;

  ScalarPack(ScalarField field, long[][] lanes) {
    this.field = field;
    this.lanes = lanes;
  }

  static long[] lane(Pack pack, int i) {
    return ((ScalarPack) pack).lanes[i];
  }

  @Override
  @NotInlined
  public Pack load(long[]... words) {
    for (int i = 0; i < lanes.length; i++) {
      field.load(words[i], 0, lanes[i]);
    }
    return this;
  }

  @Override
  @NotInlined
  public long[] words(int lane, long[] room) {
    return field.words(lanes[lane], 0, field.room(room, 1));
  }

  @Override
  @NotInlined
  public Pack set(Pack a) {
    for (int i = 0; i < lanes.length; i++) {
      System.arraycopy(lane(a, i), 0, lanes[i], 0, lanes[i].length);
    }
    return this;
  }

  @Override
  @NotInlined
  public Pack product(Pack a, Pack b) {
    for (int i = 0; i < lanes.length; i++) {
      field.multiply(lane(a, i), lane(b, i), lanes[i]);
    }
    return this;
  }

  @Override
  @NotInlined
  public Pack square(Pack a) {
    for (int i = 0; i < lanes.length; i++) {
      field.square(lane(a, i), lanes[i]);
    }
    return this;
  }

  @Override
  @NotInlined
  public Pack hadamard() {
    for (int i = 0; i < lanes.length; i += 4) {
      field.hadamard(lanes[i], lanes[i + 1], lanes[i + 2], lanes[i + 3]);
    }
    return this;
  }

  @Override
  @NotInlined
  public Pack mix(Mix mix, Pack first, Pack second) {
    long[][] mixed = field.spare[lanes.length];
    for (int i = 0; i < mixed.length; i++) {
      Mix.Term x = mix.first[i];
      Mix.Term y = mix.second[i];
      long[] a = lane(x.source() == 0 ? first : second, x.lane());
      if (y.sign() == 0) {
        System.arraycopy(a, 0, mixed[i], 0, a.length);
      } else {
        field.add(a, y.sign(), lane(y.source() == 0 ? first : second, y.lane()), mixed[i]);
      }
    }
    field.spare[lanes.length] = lanes;
    lanes = mixed;
    return this;
  }

  @Override
  @NotInlined
  public Pack swapPairs(int secretBits) {
    for (int i = 0; i < lanes.length; i += 4) {
      int bit = (secretBits >>> (i / 4)) & 1;
      ScalarField.swap(bit, lanes[i], lanes[i + 2]);
      ScalarField.swap(bit, lanes[i + 1], lanes[i + 3]);
    }
    return this;
  }

  @Override
  @NotInlined
  public Pack replaceIf(int secretBits, Pack a) {
    for (int i = 0; i < lanes.length; i++) {
      ScalarField.replace((secretBits >>> (i / 4)) & 1, lanes[i], lane(a, i));
    }
    return this;
  }

  @Override
  @NotInlined
  public long zeroBit(int lane) {
    return field.zeroBit(lanes[lane]);
  }

  /** Returns the lanes, wiped. Any later use as an operand fails. */
  long[][] giveUp() {
    wipe();
    long[][] own = lanes;
    lanes = NONE;
    return own;
  }

  void wipe() {
    FixedWidth.wipe(lanes);
  }
}
