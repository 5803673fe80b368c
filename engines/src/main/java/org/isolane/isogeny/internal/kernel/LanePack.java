package org.isolane.isogeny.internal.kernel;

import static org.isolane.bigint.internal.words.kernel.DoubleLanes.LANES;
import static org.isolane.isogeny.internal.kernel.LaneFormat.ONE;
import static org.isolane.isogeny.internal.kernel.LaneFormat.ZERO;

import org.isolane.internal.NotInlined;

/** A pack as one slice of eight lanes, or up to two of four. Lanes beyond its own are ignored. */
final class LanePack implements Pack {
  private static final double[][] NONE = {};

  private final LaneField field;
  private final LaneFormat format;
  private final int lanes;
  private double[][] slices;

  LanePack(LaneField field, int lanes) {
    this.field = field;
    this.lanes = lanes;
    format = field.format;
    slices = field.newSlices((lanes + LANES - 1) / LANES);
  }

  /** Any later use as an operand fails. */
  double[][] giveUp() {
    double[][] own = slices;
    slices = NONE;
    return own;
  }

  private static double[] slice(Pack pack, int i) {
    return ((LanePack) pack).slices[i];
  }

  @Override
  @NotInlined
  public Pack load(long[]... words) {
    for (int i = 0; i < slices.length; i++) {
      field.load(words, i * LANES, Math.min(LANES, lanes - i * LANES), slices[i]);
    }
    return this;
  }

  @Override
  @NotInlined
  public long[] words(int lane, long[] room) {
    double[] plain = field.spare[0][0];
    field.scale(slices[lane / LANES], format.one, plain);
    return field.words(plain, lane % LANES, room);
  }

  @Override
  @NotInlined
  public Pack set(Pack a) {
    for (int i = 0; i < slices.length; i++) {
      System.arraycopy(slice(a, i), 0, slices[i], 0, slices[i].length);
    }
    return this;
  }

  @Override
  @NotInlined
  public Pack product(Pack a, Pack b) {
    for (int i = 0; i < slices.length; i++) {
      field.multiply(slice(a, i), slice(b, i), slices[i]);
    }
    return this;
  }

  @Override
  @NotInlined
  public Pack square(Pack a) {
    for (int i = 0; i < slices.length; i++) {
      field.square(slice(a, i), slices[i]);
    }
    return this;
  }

  @Override
  @NotInlined
  public Pack hadamard() {
    for (double[] slice : slices) {
      LaneSums.hadamard(slice, format.constants);
    }
    return this;
  }

  @Override
  @NotInlined
  public Pack mix(Mix mix, Pack first, Pack second) {
    LaneMix onLanes = mix.onLanes;
    if (onLanes == null) {
      onLanes = new LaneMix(mix);
      mix.onLanes = onLanes;
    }
    double[][] mixed = field.spare[slices.length - 1];
    for (int i = 0; i < mixed.length; i++) {
      LaneMix.Gather[] gathers = onLanes.gathers[i];
      for (int j = 0; j < gathers.length; j += 2) {
        LaneMix.Gather fromA = gathers[j];
        LaneMix.Gather fromB = gathers[j + 1];
        double[] a = slice(fromA.source() == 0 ? first : second, fromA.slice());
        double[] b = slice(fromB.source() == 0 ? first : second, fromB.slice());
        if (j == 0 && (gathers.length > 2 || !onLanes.hasSums)) {
          LaneSums.move(a, fromA, b, fromB, mixed[i]);
        } else {
          LaneSums.gather(a, fromA, b, fromB, mixed[i], j == 0 ? ZERO : ONE, format.constants);
        }
      }
    }
    field.spare[slices.length - 1] = slices;
    slices = mixed;
    return this;
  }

  @Override
  @NotInlined
  public Pack swapPairs(int secretBits) {
    choose(secretBits);
    for (int i = 0; i < slices.length; i++) {
      LaneSums.swapPairs(slices[i], field.choices, i * LANES);
    }
    return this;
  }

  @Override
  @NotInlined
  public Pack replaceIf(int secretBits, Pack a) {
    choose(secretBits);
    for (int i = 0; i < slices.length; i++) {
      LaneSums.replace(slices[i], slice(a, i), field.choices, i * LANES);
    }
    return this;
  }

  private void choose(int secretBits) {
    for (int i = 0; i < MAX_LANES; i++) {
      field.choices[i] = (secretBits >>> (i / 4)) & 1;
    }
  }

  @Override
  @NotInlined
  public long zeroBit(int lane) {
    return field.zeroBit(slices[lane / LANES], lane % LANES);
  }
}
