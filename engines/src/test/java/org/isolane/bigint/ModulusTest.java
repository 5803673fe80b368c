package org.isolane.bigint;

import static java.math.BigInteger.ONE;
import static org.isolane.bigint.Operands.SHORT_RUN;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigInteger;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Against {@link BigInteger}, on the kernel forms that this JVM runs. */
@Tag("kernels")
class ModulusTest {
  private static void same(BigInteger expected, Modulus modulus, byte[] actual) {
    assertEquals((modulus.value().bitLength() + 7) / 8, actual.length);
    assertTrue(expected.equals(new BigInteger(1, actual)), modulus.value().bitLength() + " bits");
  }

  private static void check(int bits, int exponentBits, Operands operands) {
    BigInteger m = operands.natural(bits).and(Operands.ones(bits)).setBit(bits - 1).setBit(0);
    Modulus modulus = Modulus.of(m);
    BigInteger a = operands.natural(operands.below(2) == 0 ? bits : operands.bits(3 * bits));
    BigInteger b = operands.below(4) == 0 ? m.subtract(ONE) : operands.natural(bits);
    BigInteger e = operands.natural(exponentBits);
    byte[] x = a.toByteArray();
    byte[] y = b.toByteArray();
    byte[] exponent = e.toByteArray();
    same(a.multiply(b).mod(m), modulus, modulus.multiply(x, y));
    same(a.modPow(e, m), modulus, modulus.pow(x, exponent));
    same(a.multiply(b).mod(m), modulus, modulus.multiply(x, y)); // Now with the tables.
    same(a.add(b).mod(m), modulus, modulus.add(x, y));
    same(a.subtract(b).mod(m), modulus, modulus.subtract(x, y));
    DotInteger power = modulus.powVarTime(DotInteger.valueOf(b.negate()), DotInteger.valueOf(e));
    assertTrue(b.negate().modPow(e, m).equals(power.toBigInteger()), bits + " bits");
    assertArrayEquals(a.toByteArray(), x);
    assertArrayEquals(b.toByteArray(), y);
    assertArrayEquals(e.toByteArray(), exponent);
  }

  /** Steps shorter than a limb reach every count of limbs, and so every shape of strips. */
  @Test
  void everyCountOfLimbsUpTo4096Bits() {
    Operands operands = new Operands(1);
    for (int bits = 2; bits < 4200; bits += SHORT_RUN && bits > 2200 ? 300 : 43) {
      check(bits, SHORT_RUN ? 7 : 40, operands);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {511, 512, 1024, 1536, 2048, 3072, 4096, 6144, 8192, 12288, 16383, 16384})
  void theUsualLengths(int bits) {
    Operands operands = new Operands(bits);
    for (int i = 0; i < (SHORT_RUN ? 1 : 3); i++) {
      check(bits, SHORT_RUN ? 7 : bits <= 4096 ? bits : 410, operands);
    }
  }

  @Test
  void threadsShareOneModulusFromItsFirstUse() {
    BigInteger m = new BigInteger(1024, new Random(1)).setBit(0);
    Modulus modulus = Modulus.of(m);
    IntStream.range(0, SHORT_RUN ? 16 : 400)
        .parallel()
        .forEach(
            seed -> {
              BigInteger x = new BigInteger(1024, new Random(seed));
              BigInteger expected = x.modPow(BigInteger.valueOf(0xabcd), m);
              same(expected, modulus, modulus.pow(x.toByteArray(), new byte[] {-85, -51}));
            });
  }

  @Test
  void bytesAreUnsignedAndMayBeEmptyOrPadded() {
    Modulus modulus = Modulus.of(DotInteger.valueOf(257));
    assertEquals(DotInteger.valueOf(257), modulus.value());
    assertEquals(2, modulus.byteLength());
    assertArrayEquals(new byte[] {0, 4}, modulus.multiply(new byte[] {-1}, new byte[] {0, 0, -1}));
    assertArrayEquals(new byte[] {1, 0}, modulus.subtract(new byte[0], new byte[] {1}));
    assertArrayEquals(new byte[] {0, 1}, modulus.pow(new byte[0], new byte[0]));
    assertArrayEquals(new byte[] {0, 0}, modulus.pow(new byte[] {1, 1}, new byte[] {0, 3}));
  }

  @Test
  void aNegativePublicExponentNeedsAnInverse() {
    Modulus modulus = Modulus.of(DotInteger.valueOf(21));
    DotInteger minusTwo = DotInteger.TWO.negate();
    assertEquals(DotInteger.valueOf(16), modulus.powVarTime(DotInteger.TWO, minusTwo));
    assertThrows(
        ArithmeticException.class, () -> modulus.powVarTime(DotInteger.valueOf(7), minusTwo));
  }

  @Test
  void refusesWhatItCannotServe() {
    for (long m : new long[] {-3, 0, 1, 2, 1L << 40}) {
      Exception refusal =
          assertThrows(ArithmeticException.class, () -> Modulus.of(DotInteger.valueOf(m)));
      assertEquals("The modulus must be odd and at least 3", refusal.getMessage());
    }
    Exception refusal =
        assertThrows(ArithmeticException.class, () -> Modulus.of(ONE.setBit(16384)));
    assertEquals("The modulus has more than 16384 bits", refusal.getMessage());
    Modulus three = Modulus.of(DotInteger.valueOf(3));
    byte[] huge = new byte[(1 << 27) + 1];
    refusal = assertThrows(ArithmeticException.class, () -> three.pow(new byte[1], huge));
    assertEquals("An argument has more than 2^27 bytes", refusal.getMessage());
  }
}
