package org.isolane.isogeny.internal.kernel;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import org.isolane.bigint.internal.words.FixedWidth;
import org.isolane.bigint.internal.words.kernel.DoubleLanes;
import org.isolane.internal.NotInlined;

/** Fp or Fp2 in the vector form, and every slice that it has given out. */
abstract class LaneField implements Field {
  final LaneFormat format;

  /** For {@link LaneSums#swapPairs} and {@link LaneSums#replace}. */
  final double[] choices = new double[Pack.MAX_LANES];

  /** The parts of an element. */
  final int degree;

  /** For packs of one slice, and of two. A mix may read its own pack, so it trades with these. */
  final double[][][] spare = new double[Pack.MAX_LANES / DoubleLanes.LANES][][];

  private final List<double[]> slices = new ArrayList<>();
  private final List<LanePack> packs = new ArrayList<>();

  /** The slices of recycled packs, which are wiped. */
  private final Deque<double[]> free = new ArrayDeque<>();

  // One part, on its way in or out.
  private final long[] limbs;
  private final long[] ofPart;

  LaneField(LaneFormat format, int degree) {
    this.format = format;
    this.degree = degree;
    limbs = new long[format.montgomery.limbs];
    ofPart = new long[format.montgomery.words()];
    Arrays.setAll(spare, i -> newSlices(i + 1));
  }

  /** The result may be an operand, here and below. */
  abstract void multiply(double[] a, double[] b, double[] r);

  abstract void square(double[] a, double[] r);

  /** Multiplies the real parts alone. */
  void multiplyReal(double[] a, double[] b, double[] r) {
    multiply(a, b, r);
  }

  /** Multiplies by a slice of Fp. */
  abstract void scale(double[] a, double[] factor, double[] r);

  @Override
  @NotInlined
  public final Pack pack(int lanes) {
    LanePack pack = new LanePack(this, lanes);
    packs.add(pack);
    return pack;
  }

  @Override
  public final int mark() {
    return packs.size();
  }

  @Override
  @NotInlined
  public final void recycle(int mark) {
    while (packs.size() > mark) {
      for (double[] slice : packs.remove(packs.size() - 1).giveUp()) {
        Arrays.fill(slice, 0);
        free.push(slice);
      }
    }
  }

  @Override
  public final int width() {
    return DoubleLanes.LANES;
  }

  /** Returns zeros. */
  final double[] newSlice() {
    double[] slice = new double[degree * format.size];
    slices.add(slice);
    return slice;
  }

  final double[][] newSlices(int count) {
    double[][] some = new double[count][];
    for (int i = 0; i < count; i++) {
      some[i] = free.isEmpty() ? newSlice() : free.pop();
    }
    return some;
  }

  /** Takes the words of each lane, from an index on. An imaginary part may be left out. */
  final void load(long[][] words, int from, int lanes, double[] r) {
    for (int lane = 0; lane < lanes; lane++) {
      for (int part = 0; part < degree; part++) {
        Montgomery.copyPart(words[from + lane], part, ofPart);
        format.put(ofPart, r, part * format.size + lane);
      }
    }
    scale(r, format.radixSquared, r);
  }

  /** Returns the words of a lane, in a slice that has been scaled by 1. */
  final long[] words(double[] plain, int lane, long[] room) {
    int size = format.montgomery.words();
    long[] words = room.length == degree * size ? room : new long[degree * size];
    for (int part = 0; part < degree; part++) {
      for (int j = 0; j < limbs.length; j++) {
        limbs[j] = (long) plain[part * format.size + j * DoubleLanes.LANES + lane];
      }
      format.montgomery.join(limbs, ofPart);
      System.arraycopy(ofPart, 0, words, part * size, size);
    }
    return words;
  }

  final long zeroBit(double[] slice, int lane) {
    long zero = format.zeroBit(slice, lane);
    return degree == 1 ? zero : zero & format.zeroBit(slice, format.size + lane);
  }

  @Override
  public void close() {
    Arrays.fill(choices, 0);
    FixedWidth.wipe(limbs, ofPart);
    for (double[] slice : slices) {
      Arrays.fill(slice, 0);
    }
  }
}
