package org.isolane.bigint.internal.modular;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import org.isolane.bigint.internal.words.Nat;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("kernels")
class OddModulusTest {
  private final Random random = new Random(1);

  /** All ones, the sparsest, and a random one. */
  private List<BigInteger> moduli(int bits) {
    BigInteger sparse = ONE.setBit(bits - 1);
    return List.of(
        ONE.shiftLeft(bits).subtract(ONE), sparse, new BigInteger(bits, random).or(sparse));
  }

  private List<BigInteger> operands(BigInteger m) {
    return List.of(ZERO, ONE, m.subtract(ONE), new BigInteger(m.bitLength(), random).mod(m));
  }

  private static void check(BigInteger expected, Nat actual, OddModulus modulus) {
    assertEquals(modulus.width(), actual.width());
    assertEquals(expected, actual.toBigIntegerVarTime());
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 3, 56, 57, 63, 64, 65, 116, 128, 160, 256, 521, 956, 960, 1024, 2047})
  void ringOperationsMatchBigInteger(int bits) {
    for (BigInteger m : moduli(bits)) {
      OddModulus modulus = OddModulus.of(m);
      for (BigInteger a : operands(m)) {
        Nat x = modulus.operand(a);
        for (BigInteger b : operands(m)) {
          Nat y = modulus.operand(b);
          check(a.add(b).mod(m), modulus.add(x, y), modulus);
          check(a.subtract(b).mod(m), modulus.subtract(x, y), modulus);
          check(a.multiply(b).mod(m), modulus.multiply(x, y), modulus);
        }
      }
      for (int length : new int[] {0, 1, bits, 64 * modulus.width(), 2 * bits, 5 * bits + 7}) {
        for (BigInteger x :
            List.of(new BigInteger(length, random), ONE.shiftLeft(length).subtract(ONE))) {
          check(x.mod(m), modulus.reduce(Nat.of(x)), modulus);
        }
      }
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 64, 65, 256, 521})
  void powersMatchBigIntegerAtEveryWindowWidth(int bits) {
    BigInteger m = moduli(bits).get(2);
    OddModulus modulus = OddModulus.of(m);
    for (int length : new int[] {0, 1, 2, 17, 25, 64, 81, 101, 241, 401, 671}) {
      BigInteger g = operands(m).get(3);
      BigInteger y = operands(m).get(length % 4);
      BigInteger u = new BigInteger(length, random).or(ONE.shiftLeft(length).shiftRight(1));
      BigInteger v = new BigInteger(length / 2, random);
      Nat base = modulus.operand(g);
      Nat other = modulus.operand(y);
      check(g.modPow(u, m), modulus.pow(base, Nat.of(u), length), modulus);
      check(y.modPow(v, m), modulus.powPublicExponent(other, Nat.of(v)), modulus);
      check(g.modPow(u, m), modulus.powVarTime(base, Nat.of(u)), modulus);
      check(
          g.modPow(u, m).multiply(y.modPow(v, m)).mod(m),
          modulus.powProductVarTime(base, Nat.of(u), other, Nat.of(v)),
          modulus);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {64, 127, 128, 512, 792, 1024})
  void powersOfTwoMatchBigInteger(int bits) {
    for (BigInteger m : moduli(bits)) {
      OddModulus modulus = OddModulus.of(m);
      for (BigInteger u :
          List.of(ZERO, ONE.shiftLeft(70).subtract(ONE), new BigInteger(70, random))) {
        check(BigInteger.TWO.modPow(u, m), modulus.powOfTwo(Nat.of(u), 70), modulus);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 65, 66, 256, 521})
  void aFixedBaseGivesTheSamePowersBeforeAndAfterItsTable(int maxBits) {
    BigInteger m = moduli(512).get(2);
    OddModulus modulus = OddModulus.of(m);
    BigInteger g = operands(m).get(3);
    BigInteger y = operands(m).get(3);
    FixedBase first = new FixedBase(modulus, modulus.operand(g), maxBits);
    FixedBase second = new FixedBase(modulus, modulus.operand(y), maxBits);
    for (int use = 0; use < 2 * FixedBase.USES_BEFORE_TABLE; use++) {
      // Short until the table is there, because emulated lanes are slow.
      int bits = use % 12 < 9 ? use % 3 : maxBits + use % 12 - 10;
      BigInteger u = new BigInteger(bits, random);
      BigInteger v = ONE.shiftLeft(bits).subtract(ONE);
      check(g.modPow(u, m), first.pow(Nat.of(u), bits), modulus);
      check(
          g.modPow(v, m),
          FixedBase.powProductVarTime(first, Nat.of(v), second, new Nat()),
          modulus);
      check(
          g.modPow(u, m).multiply(y.modPow(v, m)).mod(m),
          FixedBase.powProductVarTime(first, Nat.of(u), second, Nat.of(v)),
          modulus);
    }
  }

  @Test
  void refusesWhatIsNoOddModulus() {
    for (long[] words : new long[][] {{}, {0}, {1}, {1, 0}, {2}, {0, 1}}) {
      assertThrows(IllegalArgumentException.class, () -> new OddModulus(new Nat(words)));
    }
  }
}
