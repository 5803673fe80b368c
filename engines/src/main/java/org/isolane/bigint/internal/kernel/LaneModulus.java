package org.isolane.bigint.internal.kernel;

import static org.isolane.bigint.internal.kernel.Crosswise.PAD;
import static org.isolane.bigint.internal.kernel.DoubleLanes.LANES;
import static org.isolane.bigint.internal.kernel.LaneTables.STRIP;

import java.util.Arrays;

/** What {@link LaneResidues} computes once for a modulus. It needs no division. */
final class LaneModulus {
  final WordModulus modulus;
  final LimbFormat format;
  final ProductSteps steps;

  /** The count of limbs, rounded up to whole strips. */
  final int size;

  /** Row i is 2^(w * i) / R modulo m. {@link Fold} gives the layout. */
  final double[] table;

  /** R modulo m. */
  final double[] one;

  /** Congruent to R^2. */
  final double[] radixSquared;

  LaneModulus(WordModulus modulus) {
    this.modulus = modulus;
    format = LimbFormat.forModulus(modulus.bits);
    size = (format.rows() + STRIP - 1) / STRIP * STRIP;
    steps = MontgomeryTiles.stepsFor(format.limbs());
    table = new double[(format.rows() + 2) * Arrays.stream(steps.strips).sum() * LANES];
    fillRows();
    fillStarts();
    int radixBits = format.width() * format.rows();
    long[] power = modulus.powerOfTwo(radixBits);
    one = limbs(power);
    modulus.reduceOnce(power, FixedWidth.add(power, power, power));
    double[] two = limbs(power);
    radixSquared = two.clone(); // It becomes two to the power radixBits, in Montgomery form.
    try (LaneResidues ring = new LaneResidues(this)) {
      for (int bit = Integer.highestOneBit(radixBits) >> 1; bit > 0; bit >>= 1) {
        ring.square(radixSquared);
        if ((radixBits & bit) != 0) {
          ring.multiply(radixSquared, two);
        }
      }
    }
    FixedWidth.wipe(power);
    Arrays.fill(two, 0);
  }

  /** Each row is one Montgomery step from the next. */
  private void fillRows() {
    int width = format.width();
    int words = modulus.words();
    long[] row = new long[words + 1];
    double[] limbs = new double[size + 2 * PAD];
    row[0] = 1;
    for (int i = format.rows() - 1; i >= 0; i--) {
      long quotient = (row[0] * modulus.negativeInverse) & ((1L << width) - 1);
      row[words] = FixedWidth.multiplyAdd(row, 0, modulus.m, words, quotient);
      for (int j = 0; j < words; j++) {
        row[j] = (row[j] >>> width) | (row[j + 1] << -width);
      }
      row[words] = 0;
      format.split(row, limbs, PAD);
      int c = 0;
      for (int vectors : steps.strips) {
        int strip = vectors * LANES;
        System.arraycopy(limbs, PAD + c, table, c * (format.rows() + 2) + (i + 2) * strip, strip);
        c += strip;
      }
    }
    FixedWidth.wipe(row);
    Arrays.fill(limbs, 0);
  }

  /** Starts each column at the bias less its sum of y0 * y1, with as little as possible in l. */
  private void fillStarts() {
    int at = 0;
    for (int vectors : steps.strips) {
      int strip = vectors * LANES;
      int end = at + (format.rows() + 2) * strip;
      for (int c = at; c < at + strip; c++) {
        double h = 2 * format.bias();
        double l = 0;
        for (int y = c + 2 * strip; y < end; y += 2 * strip) {
          double t = Math.fma(-table[y], table[y + strip], h);
          l += Math.fma(-table[y], table[y + strip], h - t);
          h = t;
        }
        table[c] = h + l;
        table[c + strip] = l - (table[c] - h);
      }
      at = end;
    }
  }

  /** Returns a number as an operand of the kernels. It is not converted to Montgomery form. */
  double[] limbs(long[] x) {
    double[] limbs = new double[size + 2 * PAD];
    format.split(x, limbs, PAD);
    return limbs;
  }

  void wipe() {
    Arrays.fill(table, 0);
    Arrays.fill(one, 0);
    Arrays.fill(radixSquared, 0);
  }
}
