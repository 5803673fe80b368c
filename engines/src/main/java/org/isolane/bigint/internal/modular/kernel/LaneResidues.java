package org.isolane.bigint.internal.modular.kernel;

import static org.isolane.bigint.internal.modular.kernel.Crosswise.PAD;

import java.util.Arrays;
import org.isolane.bigint.internal.words.FixedWidth;
import org.isolane.internal.ConstantTime;
import org.isolane.internal.NotInlined;

/** Montgomery arithmetic on limbs in lanes. Residues are only as reduced as LimbFormat says. */
final class LaneResidues implements Residues<double[]> {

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
  public double[] plain(long[] x) {
    return lanes.limbs(x);
  }

  @Override
  public int radixBits() {
    return lanes.format.width() * lanes.format.rows();
  }

  @Override
  @NotInlined
  public double[] enter(long[] x) {
    double[] residue = plain(x);
    multiply(residue, lanes.radixSquared);
    return residue;
  }

  @Override
  @NotInlined
  public long[] leave(double[] x) {
    double[] scaled = lanes.limbs(WordModulus.WORD_RADIX);
    multiply(scaled, x);
    long[] limbs = new long[lanes.format.limbs()];
    for (int i = 0; i < limbs.length; i++) {
      limbs[i] = (long) scaled[PAD + i];
    }
    long[] number = lanes.modulus.divideByWordRadix(limbs, lanes.format.width());
    FixedWidth.wipe(limbs);
    wipe(scaled);
    return number;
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
  @NotInlined
  public void multiply(double[] x, double[] y) {
    lanes.steps.multiply(x, y, lanes.table, scratch);
  }

  @Override
  public double[] table(int entries) {
    return new double[entries * lanes.size];
  }

  @Override
  @NotInlined
  public void put(double[] table, int index, double[] x) {
    LaneTables.put(table, lanes.size, index, x);
  }

  @Override
  @NotInlined
  public void getVarTime(double[] table, int index, double[] out) {
    LaneTables.getVarTime(table, lanes.size, index, out);
  }

  @Override
  @NotInlined
  public void select(double[] table, int index, double[] out) {
    int entries = table.length / lanes.size;
    for (int entry = 0; entry < entries; entry++) {
      weights[entry] = (int) ConstantTime.equalMask(entry, index) & 1;
    }
    LaneTables.select(table, lanes.size, weights, entries, out);
  }

  @Override
  @NotInlined
  public void appendWindow(double[] x, int width, double[] table, int index, double[] y) {
    for (int i = 0; i < width; i++) {
      square(x);
    }
    select(table, index, y);
    multiply(x, y);
  }

  @Override
  @NotInlined
  public void wipe(double[] x) {
    Arrays.fill(x, 0);
  }

  @Override
  @NotInlined
  public void close() {
    Scratch.release(scratch, lanes.size);
    scratch = CLOSED;
    wipe(weights);
  }
}
