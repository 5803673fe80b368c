package org.isolane.isogeny.internal.kernel;

import java.util.Arrays;

/** A pack as one slice for each lane. Loading fills all slots alike, and words are the first's. */
final class BatchPack implements Pack {
  private final BatchField field;
  private final SlicePool pool;
  private final int[] lanes;
  private final int[] mixed;

  BatchPack(BatchField field, int count) {
    this.field = field;
    pool = field.pool;
    lanes = new int[count];
    mixed = new int[count];
    Arrays.setAll(lanes, i -> pool.share(field.zero));
  }

  private static int number(Pack pack, int lane) {
    return ((BatchPack) pack).lanes[lane];
  }

  static double[] slice(Pack pack, int lane) {
    return ((BatchPack) pack).pool.get(number(pack, lane));
  }

  /** Returns room for a lane's next value. That may be its last one, as a product allows. */
  double[] renewed(int lane) {
    pool.release(lanes[lane]);
    lanes[lane] = pool.take();
    return pool.get(lanes[lane]);
  }

  private double[] owned(int lane) {
    lanes[lane] = pool.own(lanes[lane]);
    return pool.get(lanes[lane]);
  }

  @Override
  public Pack load(long[]... words) {
    for (int i = 0; i < lanes.length; i++) {
      field.load(new long[][] {words[i]}, renewed(i));
    }
    return this;
  }

  @Override
  public long[] words(int lane, long[] room) {
    return field.words(slice(this, lane), 0);
  }

  @Override
  public Pack set(Pack a) {
    for (int i = 0; i < lanes.length; i++) {
      mixed[i] = pool.share(number(a, i));
    }
    return takeMixed();
  }

  @Override
  public Pack product(Pack a, Pack b) {
    for (int i = 0; i < lanes.length; i++) {
      field.multiply(slice(a, i), slice(b, i), renewed(i));
    }
    return this;
  }

  @Override
  public Pack square(Pack a) {
    return product(a, a);
  }

  @Override
  public Pack hadamard() {
    for (int i = 0; i < lanes.length; i += 4) {
      BatchSums.hadamard(owned(i), owned(i + 1), owned(i + 2), owned(i + 3), field.constants);
    }
    return this;
  }

  @Override
  public Pack mix(Mix mix, Pack first, Pack second) {
    for (int i = 0; i < lanes.length; i++) {
      Mix.Term x = mix.first[i];
      Mix.Term y = mix.second[i];
      int a = number(x.source() == 0 ? first : second, x.lane());
      if (y.sign() == 0) {
        mixed[i] = pool.share(a);
      } else {
        mixed[i] = pool.take();
        double[] b = slice(y.source() == 0 ? first : second, y.lane());
        field.add(pool.get(a), y.sign(), b, pool.get(mixed[i]));
      }
    }
    return takeMixed();
  }

  private Pack takeMixed() {
    for (int i = 0; i < lanes.length; i++) {
      pool.release(lanes[i]);
      lanes[i] = mixed[i];
    }
    return this;
  }

  @Override
  public Pack swapPairs(int bits) {
    for (int i = 0; i < lanes.length; i += 4) {
      int slots = bits >>> (i / 4 * field.slots());
      field.swap(slots, owned(i), owned(i + 2));
      field.swap(slots, owned(i + 1), owned(i + 3));
    }
    return this;
  }

  @Override
  public Pack replaceIf(int bits, Pack a) {
    for (int i = 0; i < lanes.length; i++) {
      field.replace(bits >>> (i / 4 * field.slots()), owned(i), slice(a, i));
    }
    return this;
  }

  @Override
  public long zeroBit(int lane) {
    return field.zeroBits(slice(this, lane));
  }
}
