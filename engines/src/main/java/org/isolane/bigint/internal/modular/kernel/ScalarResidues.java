package org.isolane.bigint.internal.modular.kernel;

import static java.lang.Math.multiplyHigh;
import static org.isolane.bigint.internal.words.Limbs.BITS;
import static org.isolane.bigint.internal.words.Limbs.MASK;

import java.util.Arrays;
import org.isolane.bigint.internal.words.FixedWidth;
import org.isolane.bigint.internal.words.Limbs;
import org.isolane.internal.ConstantTime;
import org.isolane.internal.NotInlined;

/**
 * Montgomery arithmetic on a fixed count of {@link Limbs}. R = 2^(60 * limbs) is at least 16m. A
 * product is below x * y / R + m, so residues stay below 4m without a final subtraction.
 */
public final class ScalarResidues implements Residues<long[]> {
  private final WordModulus modulus;
  private final int limbs;

  /** For each limb: the sum, twice x and twice m. One array leaves registers for the rest. */
  private final long[] work;

  public ScalarResidues(WordModulus modulus) {
    this.modulus = modulus;
    limbs = modulus.limbs.length;
    work = new long[3 * limbs];
    for (int j = 0; j < limbs; j++) {
      work[3 * j + 2] = modulus.limbs[j] << 1;
    }
  }

  static int limbsFor(int modulusBits) {
    return (modulusBits + 4 + BITS - 1) / BITS;
  }

  /** Returns x modulo m, for fewer than 2^25 words, by Horner's rule in powers of R. */
  @NotInlined
  public long[] reduce(long[] x) {
    long[] residue = new long[limbs];
    for (int chunk = (64 * x.length - 1) / (BITS * limbs); chunk >= 0; chunk--) {
      for (int i = 0; i < limbs; i++) {
        residue[i] += FixedWidth.bits(x, BITS * (chunk * limbs + i), BITS);
      }
      multiply(residue, modulus.radixSquared()); // Below (4m + R) * 2m / R + m.
    }
    long[] number = leave(residue);
    wipe(residue);
    return number;
  }

  @Override
  public Residues<long[]> another() {
    return new ScalarResidues(modulus);
  }

  @Override
  public long[] plain(long[] x) {
    return Limbs.split(x, BITS, limbs);
  }

  @Override
  public int radixBits() {
    return BITS * limbs;
  }

  @Override
  @NotInlined
  public long[] enter(long[] x) {
    long[] residue = plain(x);
    multiply(residue, modulus.radixSquared());
    return residue;
  }

  @Override
  public long[] leave(long[] x) {
    return timesAsWords(x, new long[] {1});
  }

  @Override
  public long[] product(long[] a, long[] b) {
    long[] x = enter(a);
    long[] product = timesAsWords(x, b);
    wipe(x);
    return product;
  }

  /** Returns x * y / R, fully reduced, for a number y below m. */
  @NotInlined
  private long[] timesAsWords(long[] x, long[] y) {
    long[] product = Limbs.split(y, BITS, limbs);
    multiply(product, x); // Below 2m.
    int words = modulus.words();
    long[] wide = Limbs.join(product, BITS, words + 1);
    long[] number = Arrays.copyOf(wide, words);
    modulus.reduceOnce(number, wide[words]);
    FixedWidth.wipe(product, wide);
    return number;
  }

  @Override
  public long[] one() {
    return enter(new long[] {1});
  }

  @Override
  public long[] copy(long[] x) {
    return x.clone();
  }

  @Override
  public void square(long[] x) {
    multiply(x, x);
  }

  /** The limbs of x may have one bit too many. */
  @Override
  @NotInlined
  public void multiply(long[] x, long[] y) {
    for (int j = 0; j < limbs; j++) {
      work[3 * j] = 0;
      work[3 * j + 1] = x[j] << 1;
    }
    for (int i = 0; i < limbs; i++) {
      long quotient = ((work[0] + y[i] * x[0]) * modulus.negativeInverse) & MASK;
      addRowsAndShift(y[i] << 3, quotient << 3, work);
    }
    for (int j = 0; j < limbs; j++) {
      x[j] = work[3 * j];
    }
  }

  /**
   * Sets the sum to (sum + a * x + q * m) / 2^60. Its top limb is not carried, and is below 2^62.
   * As in {@link Limbs#high}, a and q come times 8, and x and m times 2.
   */
  private static void addRowsAndShift(long a, long q, long[] work) {
    long carry = (work[0] + ((a * work[1]) >>> 4) + ((q * work[2]) >>> 4)) >>> BITS;
    carry += multiplyHigh(a, work[1]) + multiplyHigh(q, work[2]);
    for (int at = 3; at < work.length - 2; at += 3) {
      long x = work[at + 1];
      long m = work[at + 2];
      long column = work[at] + ((a * x) >>> 4) + ((q * m) >>> 4) + carry;
      work[at - 3] = column & MASK;
      carry = multiplyHigh(a, x) + multiplyHigh(q, m) + (column >>> BITS);
    }
    work[work.length - 3] = carry;
  }

  @Override
  public long[] table(int entries) {
    return new long[entries * limbs];
  }

  @Override
  public void put(long[] table, int index, long[] x) {
    System.arraycopy(x, 0, table, index * limbs, limbs);
  }

  @Override
  public void getVarTime(long[] table, int index, long[] out) {
    System.arraycopy(table, index * limbs, out, 0, limbs);
  }

  @Override
  public void select(long[] table, int index, long[] out) {
    Arrays.fill(out, 0);
    for (int entry = 0; entry * limbs < table.length; entry++) {
      long mask = ConstantTime.equalMask(entry, index);
      for (int i = 0; i < limbs; i++) {
        out[i] |= table[entry * limbs + i] & mask;
      }
    }
  }

  @Override
  public void appendWindow(long[] x, int width, long[] table, int index, long[] y) {
    for (int i = 0; i < width; i++) {
      square(x);
    }
    select(table, index, y);
    multiply(x, y);
  }

  @Override
  public void wipe(long[] x) {
    Arrays.fill(x, 0);
  }

  @Override
  public void close() {
    wipe(work);
  }
}
