package org.isolane.bigint.internal.kernel;

import static org.isolane.bigint.internal.kernel.Crosswise.PAD;

import java.util.Arrays;

/** Montgomery arithmetic on limbs in lanes. Residues are only as reduced as LimbFormat says. */
final class LaneResidues implements Residues<double[]> {
  private static final long[] WORD_RADIX = {0, 1};

  /** Any later use fails, rather than share another thread's scratch space. */
  private static final double[] CLOSED = {};

  private final LaneModulus lanes;
  private final double[] weights = new double[MAX_SECRET_ENTRIES];
  private double[] scratch;

  LaneResidues(LaneModulus lanes) {
    this.lanes = lanes;
    scratch = Scratch.take(lanes.format);
  }

  @Override
  public Residues<double[]> another() {
    return new LaneResidues(lanes);
  }

  @Override
  public double[] enter(long[] x) {
    double[] residue = lanes.limbs(x);
    multiply(residue, lanes.radixSquared);
    return residue;
  }

  /** Leaves a factor of 2^64 in, for one Montgomery step on words to make the value small. */
  @Override
  public long[] leave(double[] x) {
    WordModulus modulus = lanes.modulus;
    int words = modulus.words();
    double[] scaled = lanes.limbs(WORD_RADIX);
    multiply(scaled, x);
    long[] wide = lanes.format.join(scaled, PAD, words + 1);
    wide[words] += FixedWidth.multiplyAdd(wide, 0, modulus.m, words, 1L << 53); // Now positive.
    long top = wide[words];
    long quotient = wide[0] * modulus.negativeInverse;
    long carried = FixedWidth.multiplyAdd(wide, 0, modulus.m, words, quotient);
    wide[words] = top + carried;
    long[] number = Arrays.copyOfRange(wide, 1, words + 1);
    modulus.reduceOnce(number, FixedWidth.carryOf(top, carried, wide[words]));
    FixedWidth.wipe(wide);
    wipe(scaled);
    return number;
  }

  @Override
  public long[] product(long[] a, long[] b) {
    double[] x = enter(a);
    double[] y = enter(b);
    multiply(x, y);
    long[] product = leave(x);
    wipe(x);
    wipe(y);
    return product;
  }

  @Override
  public double[] one() {
    return lanes.one.clone();
  }

  @Override
  public double[] copy(double[] x) {
    return x.clone();
  }

  @Override
  public void square(double[] x) {
    multiply(x, x);
  }

  @Override
  public void multiply(double[] x, double[] y) {
    lanes.steps.multiply(x, y, lanes.table, scratch);
  }

  @Override
  public double[] table(int entries) {
    return new double[entries * lanes.size];
  }

  @Override
  public void put(double[] table, int index, double[] x) {
    LaneTables.put(table, lanes.size, index, x);
  }

  @Override
  public void getVarTime(double[] table, int index, double[] out) {
    LaneTables.getVarTime(table, lanes.size, index, out);
  }

  @Override
  public void select(double[] table, int index, double[] out) {
    int entries = table.length / lanes.size;
    for (int entry = 0; entry < entries; entry++) {
      weights[entry] = ((entry ^ index) - 1) >>> 31;
    }
    LaneTables.select(table, lanes.size, weights, entries, out);
  }

  @Override
  public void wipe(double[] x) {
    Arrays.fill(x, 0);
  }

  @Override
  public void close() {
    Scratch.release(scratch, lanes.size);
    scratch = CLOSED;
    wipe(weights);
  }
}
