package org.isolane.isogeny.internal.kernel;

import static org.isolane.bigint.internal.words.kernel.DoubleLanes.LANES;
import static org.isolane.isogeny.internal.kernel.LaneFormat.MINUS_ONE;
import static org.isolane.isogeny.internal.kernel.LaneFormat.ONE;

import java.util.Arrays;

/**
 * Fp or Fp2 for as many computations at once as a vector has lanes, here called slots. An element
 * is a whole slice. Weights and secrecy are as in a {@link Pack}, and a result may be an operand.
 */
public final class BatchField implements Field {
  final SlicePool pool;
  final double[] constants;

  /** The slice that a new pack holds. */
  final int zero;

  private final LaneFormat format;
  private final LaneField field;
  private final double[] scratch;

  /** The number 1, as an element. */
  private final double[] one;

  BatchField(LaneField field) {
    this.field = field;
    format = field.format;
    constants = format.constants;
    pool = new SlicePool(field);
    zero = pool.take();
    scratch = element();
    one = element();
    load(new long[][] {Arrays.copyOf(new long[] {1}, format.montgomery.words())}, one);
  }

  @Override
  public int slots() {
    return LANES;
  }

  @Override
  public Pack pack(int lanes) {
    return new BatchPack(this, lanes);
  }

  /** Returns a new zero. It lives until the field is closed. */
  public double[] element() {
    return field.newSlice();
  }

  public double[] copy(double[] a) {
    double[] r = element();
    System.arraycopy(a, 0, r, 0, r.length);
    return r;
  }

  /** Takes words as a pack does, for each slot. They start again if they are fewer. */
  public void load(long[][] words, double[] r) {
    long[][] all = new long[LANES][];
    Arrays.setAll(all, slot -> words[slot % words.length]);
    field.load(all, 0, LANES, r);
  }

  /** Returns the words of each part of one slot. */
  public long[] words(double[] a, int slot) {
    field.scale(a, format.one, scratch);
    return field.words(scratch, slot, new long[0]);
  }

  /** Sets a lane of one of this field's packs. */
  public void put(double[] a, Pack pack, int lane) {
    System.arraycopy(a, 0, ((BatchPack) pack).renewed(lane), 0, a.length);
  }

  /** Copies a lane of one of this field's packs. */
  public double[] get(Pack pack, int lane) {
    return copy(BatchPack.slice(pack, lane));
  }

  /** Brings the weight to 1. */
  public void reduce(double[] a, double[] r) {
    field.scale(a, one, r);
  }

  /** This finds the squares, which a formula for full lanes may write as products. */
  public void multiply(double[] a, double[] b, double[] r) {
    if (a == b) {
      field.square(a, r);
    } else {
      field.multiply(a, b, r);
    }
  }

  /** Multiplies the real parts alone. */
  public void multiplyReal(double[] a, double[] b, double[] r) {
    field.multiplyReal(a, b, r);
  }

  /** Sets r to a + sign * b, for a sign of 1 or -1. */
  public void add(double[] a, long sign, double[] b, double[] r) {
    BatchSums.add(a, sign < 0 ? MINUS_ONE : ONE, b, r, constants);
  }

  /** Copies part 0, the real one, or part 1 of a to a part of r. */
  public void copyPart(double[] a, int part, double[] r, int to) {
    System.arraycopy(a, part * format.size, r, to * format.size, format.size);
  }

  /** Exchanges a and b in the slots whose bits are set. */
  public void swap(long bits, double[] a, double[] b) {
    BatchSums.swap(a, b, choices(bits));
  }

  /** Sets r to a in the slots whose bits are set. */
  public void replace(long bits, double[] r, double[] a) {
    LaneSums.replace(r, a, choices(bits), 0);
  }

  private double[] choices(long bits) {
    for (int slot = 0; slot < LANES; slot++) {
      field.choices[slot] = (double) ((bits >>> slot) & 1);
    }
    return field.choices;
  }

  /** Sets the bit of each slot that is zero. */
  public long zeroBits(double[] a) {
    long bits = 0;
    for (int slot = 0; slot < LANES; slot++) {
      bits |= field.zeroBit(a, slot) << slot;
    }
    return bits;
  }

  @Override
  public void close() {
    field.close();
  }
}
