package org.isolane.bigint.internal.fixed;

import static java.math.BigInteger.ONE;
import static org.isolane.bigint.internal.fixed.Ints.big;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigInteger;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** The fixed-width blocks against {@code BigInteger}. */
class IntTest {
  private final Random random = new Random(22);
  private final Arena arena = new Arena();

  /** Often next to the end of a limb. */
  private int width(int most) {
    int any = random.nextInt(most);
    return random.nextBoolean() ? any : any / 60 * 60 + 57 + random.nextInt(5);
  }

  private static long mask(boolean yes) {
    return yes ? -1 : 0;
  }

  private static void assertValue(BigInteger expected, Int x) {
    assertEquals(expected, big(x));
    assertTrue(expected.abs().compareTo(ONE.shiftLeft(x.bits())) <= 0);
  }

  @Test
  void theBasicsAgree() {
    for (int run = 0; run < 5000; run++) {
      arena.release(0);
      int bits = width(400);
      int count = width(400);
      BigInteger a = Ints.signed(random, bits);
      BigInteger b = Ints.signed(random, count);
      Int x = Ints.of(arena, a, bits);
      Int y = Ints.of(arena, b, count);
      assertValue(a.add(b), x.plus(y));
      assertValue(a.subtract(b), x.minus(y));
      assertValue(a.multiply(b), x.times(y));
      assertValue(a.abs(), x.abs());
      assertValue(a.shiftLeft(count), x.shiftLeft(count));
      assertValue(a.shiftRight(count), x.shiftRight(count));
      BigInteger power = ONE.shiftLeft(count);
      assertValue(a.mod(power), x.low(count));
      assertValue(a.add(power).mod(power.shiftLeft(1)).subtract(power), x.wrapped(count));
      assertValue(a, x.replacedIf(0, y));
      assertValue(b, x.replacedIf(-1, y));
      assertEquals(mask(a.compareTo(b) < 0), x.lessMask(y));
      assertEquals(mask(a.equals(b)), x.equalMask(y));
      assertEquals(-1, x.equalMask(x.narrowed(bits + count + 1)));
      assertEquals(mask(a.signum() == 0), x.zeroMask());
      assertEquals(a.longValue(), x.lowWord());
      SmallPrime prime = SmallPrime.ALL.get(random.nextInt(run + 1));
      BigInteger small = BigInteger.valueOf(prime.value);
      assertValue(a, prime.quotient(x.times(arena.constant(prime.value))));
      long unit = prime.invert(prime.residue(arena.of(1, bits)));
      assertEquals(a.mod(small).longValue(), prime.reduce(prime.residue(x) * unit));
    }
    assertTrue(arena.isSound());
  }

  @Test
  void quotientsAndRootsAgree() {
    for (int run = 0; run < 5000; run++) {
      arena.release(0);
      int bits = width(run % 10 == 0 ? 3500 : 400);
      int divisorBits = width(run % 10 == 0 ? 1740 : 300);
      BigInteger d = Ints.natural(random, divisorBits).max(ONE);
      BigInteger a = Ints.signed(random, bits);
      if (run % 3 == 0) {
        a = a.divide(d).multiply(d).subtract(BigInteger.valueOf((long) a.signum() * (run & 1)));
      }
      Int divisor = Ints.of(arena, d, divisorBits);
      assertValue(a.mod(d), Ints.of(arena, a, bits).mod(divisor));
      assertValue(a.subtract(a.mod(d)).divide(d), Ints.of(arena, a, bits).floorDiv(divisor));
      if (run % 10 == 1 || run % 100 == 0) {
        assertValue(d.sqrt(), divisor.sqrt());
        assertValue(BigInteger.ZERO, divisor.negated().sqrt());
        assertValue(ONE.shiftLeft(bits).sqrt(), arena.powerOfTwo(bits).sqrt());
      }
    }
    assertTrue(arena.isSound());
  }

  @Test
  void gcdsInversesAndPowersAgree() {
    for (int run = 0; run < 600; run++) {
      arena.release(0);
      int bits = 2 + width(400);
      BigInteger a = Ints.signed(random, bits);
      BigInteger b = Ints.natural(random, bits - 1);
      BigInteger odd = b.setBit(0).max(BigInteger.valueOf(3));
      Int x = Ints.of(arena, a, bits);
      Int y = Ints.of(arena, b, bits);
      Int m = Ints.of(arena, odd, bits);
      assertEquals(mask(a.gcd(b).equals(ONE)), Divsteps.coprimeMask(x, y));
      if (a.gcd(odd).equals(ONE)) {
        assertValue(a.modInverse(odd), Divsteps.inverse(x, m));
      }
      assertValue(b.modPow(a.abs(), odd), Power.of(y, x.abs(), m));
    }
    assertTrue(arena.isSound());
  }

  @Test
  void millerAndRabinPassPrimesAndKnownLiarsOnly() {
    Int two = arena.constant(2);
    for (int n = 3; n < 3400; n += 2) {
      boolean passes = BigInteger.valueOf(n).isProbablePrime(40) || n == 2047 || n == 3277;
      assertEquals(mask(passes), Power.strongPrimeMask(arena.of(n, 12), two), "n = " + n);
    }
    BigInteger prime = BigInteger.probablePrime(171, random);
    assertEquals(-1, Power.strongPrimeMask(Ints.of(arena, prime, 328), two));
    assertEquals(0, Power.strongPrimeMask(Ints.of(arena, prime.pow(2), 400), two));
    assertEquals(-1, Power.strongPrimeMask(arena.constant(7), arena.constant(21)));
  }

  @Test
  void fermatPassesPrimesAndKnownLiarsOnly() {
    for (int n = 3; n < 1000; n += 2) {
      boolean passes =
          BigInteger.valueOf(n).isProbablePrime(40) || n == 341 || n == 561 || n == 645;
      assertEquals(mask(passes), Power.fermatMask(arena.of(n, 10)), "n = " + n);
    }
    for (int bits = 110; bits < 130; bits++) {
      BigInteger prime = BigInteger.probablePrime(bits, random);
      assertEquals(-1, Power.fermatMask(Ints.of(arena, prime, bits)));
      assertEquals(0, Power.fermatMask(Ints.of(arena, prime.pow(2), 2 * bits)));
    }
  }

  @Test
  void aFailedCheckSpoilsTheArena() {
    Arena narrow = new Arena();
    narrow.constant(256).narrowed(8);
    Arena inexact = new Arena();
    inexact.constant(7).over(inexact.constant(2));
    Arena noUnit = new Arena();
    Divsteps.inverse(noUnit.constant(6), noUnit.constant(15));
    assertFalse(narrow.isSound() || inexact.isSound() || noUnit.isSound());
  }

  @Test
  void memoryServesAgainAndIsWiped() {
    Int dropped = arena.constant(5);
    Int kept = arena.keep(0, dropped.shiftLeft(300));
    assertSame(dropped, arena.constant(7));
    assertEquals(BigInteger.valueOf(5).shiftLeft(300), big(kept));
    long[] words = kept.toWords();
    arena.close();
    for (long[] array : new long[][] {words, kept.limbs, dropped.limbs}) {
      assertArrayEquals(new long[array.length], array);
    }
  }
}
