package org.isolane.bigint.internal.modular.kernel;

import static org.isolane.internal.ConstantTime.equalMask;

import java.util.Arrays;
import org.isolane.bigint.internal.words.FixedWidth;
import org.isolane.internal.ConstantTime;
import org.isolane.internal.NotInlined;

/**
 * Montgomery arithmetic in plain Java that sums each column twice: exactly modulo 2^64 on the
 * integer multiplier, and roughly by FMA. The rough sum is off by less than 2^63, so the two give
 * the whole sum, with no high product, shift or mask for each term. {@link MixedModulus} has the
 * bounds, and the generated {@code Strips} the inner steps.
 *
 * <p>A residue is one row with a pair for each limb: the long, and the bits of the same number as a
 * double. A table has a row for each bank of entries, since C2 puts a loop on vectors only where
 * its arrays share an index.
 */
final class MixedResidues implements Residues<long[][]> {
  private static final int TILE = 2 * Strips.HEIGHT;

  /** A look-up first keeps one bank, and then one entry of that by so many low bits. */
  private static final int BANK_BITS = 3;

  private static final int BANK = 1 << BANK_BITS;

  private final MixedModulus mixed;
  private final int limbs;
  private final Reduction reduction;

  /** The length of an operand in {@link #work}. */
  private final int size;

  /** Pairs of x, y, M + 1, and then twice as many columns. */
  private final long[] work;

  private final long[] bank;

  MixedResidues(MixedModulus mixed) {
    this.mixed = mixed;
    limbs = mixed.limbs;
    reduction = mixed.reduction;
    size = 2 * limbs;
    work = new long[5 * size];
    bank = new long[BANK * limbs];
    System.arraycopy(mixed.successor[0], 0, work, 2 * size, size);
  }

  @Override
  @NotInlined
  public void square(long[][] x) {
    System.arraycopy(x[0], 0, work, 0, size);
    for (int i = 0; i < size; i += TILE) {
      Strips.square(work, i, 3 * size + 2 * i);
    }
    for (int i = TILE; i < size; i += TILE) {
      Strips.product(work, 2, i - TILE, i, size - TILE, 3 * size + 2 * i - TILE);
    }
    reduce(x[0]);
  }

  @Override
  @NotInlined
  public void multiply(long[][] x, long[][] y) {
    System.arraycopy(x[0], 0, work, 0, size);
    System.arraycopy(y[0], 0, work, size, size);
    Arrays.fill(work, 3 * size, 5 * size, 0);
    for (int i = 0; i < size; i += TILE) {
      Strips.product(work, 1, i, size, 2 * size - TILE, 3 * size + i);
    }
    reduce(x[0]);
  }

  private void reduce(long[] out) {
    for (int k = 3 * size; k < 4 * size; k += TILE) {
      reduction.clear(work, 2 * size, 3 * size - TILE, k);
    }
    long carry = 0;
    for (int i = 0; i < size; i += TILE) {
      carry = reduction.finish(work, 4 * size + i, carry, out, i);
    }
  }

  @Override
  public Residues<long[][]> another() {
    return new MixedResidues(mixed);
  }

  @Override
  public long[][] plain(long[] x) {
    return mixed.split(x);
  }

  @Override
  public int radixBits() {
    return mixed.width * limbs;
  }

  @Override
  @NotInlined
  public long[][] enter(long[] x) {
    long[][] residue = plain(x);
    multiply(residue, mixed.radixSquared);
    return residue;
  }

  /** The product with 2^64 is within M / 2 + 2^62 and a little, and so within 2^54 m. */
  @Override
  @NotInlined
  public long[] leave(long[][] x) {
    long[][] scaled = mixed.split(WordModulus.WORD_RADIX);
    multiply(scaled, x);
    long[] plain = new long[limbs];
    for (int i = 0; i < limbs; i++) {
      plain[i] = scaled[0][2 * i];
    }
    long[] number = mixed.modulus.divideByWordRadix(plain, mixed.width);
    FixedWidth.wipe(scaled[0], plain);
    return number;
  }

  @Override
  public long[][] one() {
    return copy(mixed.one);
  }

  @Override
  public long[][] copy(long[][] x) {
    return new long[][] {x[0].clone()};
  }

  /** A bank holds the first limb of its entries, then the second, and so on. */
  @Override
  public long[][] table(int entries) {
    long[][] table = new long[(entries + BANK - 1) / BANK][];
    for (int i = 0; i < table.length; i++) {
      table[i] = new long[bank.length];
    }
    return table;
  }

  @Override
  @NotInlined
  public void put(long[][] table, int index, long[][] x) {
    for (int i = 0; i < limbs; i++) {
      table[index / BANK][BANK * i + index % BANK] = x[0][2 * i];
    }
  }

  @Override
  @NotInlined
  public void getVarTime(long[][] table, int index, long[][] out) {
    for (int i = 0; i < limbs; i++) {
      MixedModulus.setLimb(out[0], i, table[index / BANK][BANK * i + index % BANK]);
    }
  }

  @Override
  @NotInlined
  public void select(long[][] table, int index, long[][] out) {
    Arrays.fill(bank, 0);
    int wanted = index >>> BANK_BITS;
    for (int even = 0; even < table.length; even += 2) {
      int odd = Math.min(even + 1, table.length - 1);
      keep(table[even], equalMask(wanted, even), table[odd], equalMask(wanted, odd), bank);
    }
    keepEntry(bank, index & (BANK - 1), out[0]);
  }

  private static void keep(long[] a, long aMask, long[] b, long bMask, long[] kept) {
    for (int i = 0; i < kept.length; i++) {
      kept[i] |= (a[i] & aMask) | (b[i] & bMask);
    }
  }

  /** A tree of choices, with a mask for each of the BANK_BITS. */
  private static void keepEntry(long[] bank, int index, long[] out) {
    long ones = -(index & 1);
    long twos = -((index >> 1) & 1);
    long fours = -(index >> 2);
    for (int i = 0; 2 * i < out.length; i = (short) (i + 1)) {
      long high = oneOfFour(bank, BANK * i + 4, ones, twos);
      long low = oneOfFour(bank, BANK * i, ones, twos);
      MixedModulus.setLimb(out, i, ConstantTime.select(fours, high, low));
    }
  }

  private static long oneOfFour(long[] bank, int at, long ones, long twos) {
    long low = ConstantTime.select(ones, bank[at + 1], bank[at]);
    return ConstantTime.select(twos, ConstantTime.select(ones, bank[at + 3], bank[at + 2]), low);
  }

  @Override
  @NotInlined
  public void appendWindow(long[][] x, int width, long[][] table, int index, long[][] y) {
    for (int i = 0; i < width; i++) {
      square(x);
    }
    select(table, index, y);
    multiply(x, y);
  }

  @Override
  @NotInlined
  public void wipe(long[][] x) {
    FixedWidth.wipe(x);
  }

  @Override
  @NotInlined
  public void close() {
    FixedWidth.wipe(work, bank);
  }
}
