package org.isolane.bigint.internal.fixed;

import static org.isolane.bigint.internal.words.Limbs.BITS;
import static org.isolane.bigint.internal.words.Limbs.MASK;

import java.util.Arrays;
import org.isolane.bigint.internal.modular.kernel.ScalarResidues;
import org.isolane.bigint.internal.modular.kernel.Windows;
import org.isolane.bigint.internal.modular.kernel.WordModulus;
import org.isolane.internal.NotInlined;

/** Powers in which the base, the exponent and the modulus are secret, and so are their lengths. */
public final class Power {
  /** A prime for which p - 1 has so many twos is taken for composite. One in 2^59 has. */
  private static final int TWOS = 60;

  private Power() {}

  /** The modulus is odd and above 1. The base and the exponent are not negative. */
  @NotInlined
  public static Int of(Int base, Int exponent, Int modulus) {
    Arena arena = modulus.arena;
    int mark = arena.mark();
    int bits = modulus.bits();
    WordModulus words = WordModulus.ofSecretLength(modulus.toWords(), bits);
    try (ScalarResidues ring = new ScalarResidues(words)) {
      long[] reduced = base.mod(modulus).toWords(words.words());
      long[] power = Windows.pow(ring, reduced, exponent.toWords(), exponent.bits() + 1);
      Int result = arena.of(power, bits);
      Arrays.fill(power, 0);
      return arena.keep(mark, result);
    } finally {
      words.wipe();
    }
  }

  /** Fermat's test to the base 2, for an odd n above 1. A power of 2 needs no table. */
  @NotInlined
  public static long fermatMask(Int n) {
    Arena arena = n.arena;
    int mark = arena.mark();
    WordModulus words = WordModulus.ofSecretLength(n.toWords(), n.bits());
    try (ScalarResidues ring = new ScalarResidues(words)) {
      Int one = arena.powerOfTwo(ring.radixBits()).mod(n);
      Int x = one.wrapped(ring.radixBits());
      for (int at = n.bits() - 1; at > 0; at--) {
        long bit = (n.limbs[at / BITS] >>> (at % BITS)) & 1;
        long carry = 0;
        for (int i = 0; i < x.size; i++) {
          carry = (carry >>> BITS) + (x.limbs[i] << bit);
          x.limbs[i] = carry & MASK;
        }
        ring.square(x.limbs);
      }
      return x.mod(n).equalMask(one);
    } finally {
      words.wipe();
      arena.release(mark);
    }
  }

  /**
   * One round of Miller and Rabin, for an odd n above 1. A base that n divides passes, so that a
   * small prime passes for every base.
   */
  public static long strongPrimeMask(Int n, Int base) {
    Arena arena = n.arena;
    int mark = arena.mark();
    Int last = n.plus(-1).wrapped(n.bits());
    long low = last.lowWord() | (1L << TWOS);
    Int x = of(base, last.floorDiv(arena.of(low & -low, TWOS)), n);
    long passes = x.oneMask() | base.mod(n).zeroMask();
    // No power beyond those of the test can be -1, so the loop need not know their count.
    for (int i = 0; i < TWOS; i++) {
      passes |= x.equalMask(last);
      x = arena.keep(mark, x.squared().mod(n), last);
    }
    arena.release(mark);
    return passes;
  }
}
