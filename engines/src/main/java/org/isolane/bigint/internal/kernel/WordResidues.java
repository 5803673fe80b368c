package org.isolane.bigint.internal.kernel;

import static org.isolane.bigint.internal.kernel.FixedWidth.carryOf;
import static org.isolane.bigint.internal.kernel.FixedWidth.multiplyAdd;

import java.util.Arrays;

/** Montgomery arithmetic on 64-bit words, with R = 2^(64 * words). Residues are below m. */
public final class WordResidues implements Residues<long[]> {
  private final WordModulus modulus;
  private final int words;
  private final long[] wide;

  public WordResidues(WordModulus modulus) {
    this.modulus = modulus;
    words = modulus.words();
    wide = new long[2 * words];
  }

  /** Returns x modulo m, for any count of words, by Horner's rule in powers of R. */
  public long[] reduce(long[] x) {
    int top = Math.max(1, (x.length - 1) / words) * words;
    long[] sum = new long[words];
    System.arraycopy(x, Math.min(top, x.length), sum, 0, Math.max(0, x.length - top));
    for (int at = top - words; at >= 0; at -= words) {
      // The division leaves less than R. The product with R^2 undoes it, and leaves less than m.
      Arrays.fill(wide, 0, words, 0);
      System.arraycopy(x, at, wide, 0, Math.min(words, x.length - at));
      System.arraycopy(sum, 0, wide, words, words);
      divideByRadix(sum);
      multiply(sum, modulus.radixSquared());
    }
    return sum;
  }

  @Override
  public Residues<long[]> another() {
    return new WordResidues(modulus);
  }

  @Override
  public long[] enter(long[] x) {
    long[] residue = Arrays.copyOf(x, words);
    multiply(residue, modulus.radixSquared());
    return residue;
  }

  @Override
  public long[] leave(long[] x) {
    System.arraycopy(x, 0, wide, 0, words);
    Arrays.fill(wide, words, 2 * words, 0);
    long[] number = new long[words];
    divideByRadix(number);
    return number;
  }

  @Override
  public long[] product(long[] a, long[] b) {
    long[] product = enter(a);
    multiply(product, b);
    return product;
  }

  @Override
  public long[] one() {
    return leave(modulus.radixSquared());
  }

  @Override
  public long[] copy(long[] x) {
    return x.clone();
  }

  @Override
  public void square(long[] x) {
    Arrays.fill(wide, 0);
    for (int i = 1; i < words; i++) {
      wide[2 * i] = multiplyAdd(wide, i, x, i, x[i]);
    }
    FixedWidth.add(wide, wide, wide);
    long carry = 0;
    for (int i = 0; i < words; i++) {
      carry = addAt(2 * i, x[i] * x[i], carry);
      carry = addAt(2 * i + 1, FixedWidth.multiplyHighUnsigned(x[i], x[i]), carry);
    }
    divideByRadix(x);
  }

  @Override
  public void multiply(long[] x, long[] y) {
    Arrays.fill(wide, 0, words, 0);
    for (int i = 0; i < words; i++) {
      wide[i + words] = multiplyAdd(wide, i, x, words, y[i]);
    }
    divideByRadix(x);
  }

  /** Montgomery's REDC of the scratch space. The result is below m if that holds under m * R. */
  private void divideByRadix(long[] out) {
    long carry = 0;
    for (int i = 0; i < words; i++) {
      long quotient = wide[i] * modulus.negativeInverse;
      carry = addAt(i + words, multiplyAdd(wide, i, modulus.m, words, quotient), carry);
    }
    System.arraycopy(wide, words, out, 0, words);
    modulus.reduceOnce(out, carry);
  }

  private long addAt(int i, long word, long carry) {
    long before = wide[i];
    wide[i] = before + word + carry;
    return carryOf(before, word, wide[i]);
  }

  @Override
  public long[] table(int entries) {
    return new long[entries * words];
  }

  @Override
  public void put(long[] table, int index, long[] x) {
    System.arraycopy(x, 0, table, index * words, words);
  }

  @Override
  public void getVarTime(long[] table, int index, long[] out) {
    System.arraycopy(table, index * words, out, 0, words);
  }

  @Override
  public void select(long[] table, int index, long[] out) {
    Arrays.fill(out, 0);
    for (int entry = 0; entry * words < table.length; entry++) {
      long mask = ((entry ^ index) - 1L) >> 63;
      for (int i = 0; i < words; i++) {
        out[i] |= table[entry * words + i] & mask;
      }
    }
  }

  @Override
  public void wipe(long[] x) {
    Arrays.fill(x, 0);
  }

  @Override
  public void close() {
    wipe(wide);
  }
}
