package org.isolane.bigint.internal.modular;

import java.math.BigInteger;
import org.isolane.bigint.internal.modular.kernel.PowFamily;
import org.isolane.bigint.internal.modular.kernel.PowKernel;
import org.isolane.bigint.internal.modular.kernel.PowersOfTwo;
import org.isolane.bigint.internal.modular.kernel.Residues;
import org.isolane.bigint.internal.modular.kernel.ScalarResidues;
import org.isolane.bigint.internal.modular.kernel.Windows;
import org.isolane.bigint.internal.modular.kernel.WordModulus;
import org.isolane.bigint.internal.words.Nat;
import org.isolane.bigint.internal.words.kernel.AddFamily;
import org.isolane.internal.NotInlined;

/**
 * Arithmetic modulo an odd m above 1, for any number of threads. Set-up waits for the first use.
 *
 * <p>Operands are below m and have {@link #width} words, unless a method says otherwise. They are
 * not changed, and results are new numbers of that width. Except where a name says VarTime, only
 * lengths may leak, also of m.
 */
public final class OddModulus implements AutoCloseable {
  private final WordModulus modulus;

  /** Copies the value, which may have leading zeros. */
  public OddModulus(Nat value) {
    if (value.bitLengthVarTime() < 2 || (value.words()[0] & 1) == 0) {
      throw new IllegalArgumentException("The modulus must be odd and above 1");
    }
    modulus = new WordModulus(value.words());
  }

  /** The value is positive. */
  public static OddModulus of(BigInteger value) {
    try (Nat words = Nat.of(value)) {
      return new OddModulus(words);
    }
  }

  public int bits() {
    return modulus.bits();
  }

  public int width() {
    return modulus.words();
  }

  /** Returns a number below m as an operand. */
  public Nat operand(BigInteger x) {
    return Nat.of(x, width());
  }

  /** Takes fewer than 2^25 words. */
  @NotInlined
  public Nat reduce(Nat x) {
    try (ScalarResidues ring = new ScalarResidues(modulus)) {
      return new Nat(ring.reduce(x.words()));
    }
  }

  public Nat add(Nat a, Nat b) {
    long[] sum = new long[width()];
    modulus.reduceOnce(
        sum, AddFamily.select(width()).addSecret(a.words(), b.words(), sum, width()));
    return new Nat(sum);
  }

  public Nat subtract(Nat a, Nat b) {
    long[] rest = new long[width()];
    modulus.repay(
        rest, AddFamily.select(width()).subtractSecret(a.words(), b.words(), rest, width()));
    return new Nat(rest);
  }

  @NotInlined
  public Nat multiply(Nat a, Nat b) {
    try (Residues<?> ring = modulus.hasLanes() ? residues(form(1)) : new ScalarResidues(modulus)) {
      return new Nat(ring.product(a.words(), b.words()));
    }
  }

  /** The exponent has any width, and is below 2^bits. */
  public Nat pow(Nat base, Nat exponent, int bits) {
    try (Residues<?> ring = residues(form(bits))) {
      return new Nat(Windows.pow(ring, base.words(), exponent.words(), bits));
    }
  }

  /** As {@link #pow} for the base 2, and faster. The modulus has 64 bits or more. */
  public Nat powOfTwo(Nat exponent, int bits) {
    try (Residues<?> ring = residues(form(bits))) {
      return new Nat(PowersOfTwo.pow(ring, modulus, exponent.words(), bits));
    }
  }

  /** The exponent is public, and only it may leak. */
  public Nat powPublicExponent(Nat base, Nat exponent) {
    try (Residues<?> ring = residues(form(exponent.bitLengthVarTime()))) {
      return new Nat(Windows.powProductVarTime(ring, arrays(base), arrays(exponent)));
    }
  }

  /** For public values. Without lanes it is {@link BigInteger#modPow}. */
  public Nat powVarTime(Nat base, Nat exponent) {
    PowKernel form = form(exponent.bitLengthVarTime());
    return new Nat(form.powProductVarTime(modulus, arrays(base), arrays(exponent)));
  }

  /** Returns g^u * y^v, for public values. */
  public Nat powProductVarTime(Nat g, Nat u, Nat y, Nat v) {
    PowKernel form = form(u.bitLengthVarTime() + v.bitLengthVarTime());
    long[][] bases = {g.words(), y.words()};
    return new Nat(form.powProductVarTime(modulus, bases, new long[][] {u.words(), v.words()}));
  }

  private static long[][] arrays(Nat only) {
    return new long[][] {only.words()};
  }

  PowKernel form(int squarings) {
    return PowFamily.select(modulus, squarings);
  }

  Residues<?> residues(PowKernel form) {
    return form.residues(modulus);
  }

  /** Wipes a secret modulus that no thread will use again. */
  @Override
  public void close() {
    modulus.wipe();
  }
}
