package org.isolane.lattice.internal;

import static java.math.BigInteger.ONE;
import static org.isolane.bigint.internal.fixed.Ints.big;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.Objects;
import java.util.Random;
import java.util.stream.Stream;
import org.isolane.bigint.internal.fixed.Arena;
import org.isolane.bigint.internal.fixed.Int;
import org.isolane.bigint.internal.fixed.Ints;
import org.isolane.lattice.internal.Form.Vector;
import org.junit.jupiter.api.Test;

/** The reductions, on lattices whose answers are known by construction. */
class ReduceTest {
  private final Random random = new Random(22);
  private final Arena arena = new Arena();

  private Int any(int bits) {
    return Ints.of(arena, new BigInteger(bits + 1, random).subtract(ONE.shiftLeft(bits)), bits);
  }

  private Gaussian anyGaussian(int bits) {
    return new Gaussian(any(bits), any(bits));
  }

  private static BigInteger normAt(Vector u, Gaussian a, Gaussian b) {
    return big(u.x().times(a).plus(u.y().times(b)).norm());
  }

  @Test
  void euclidFindsAPlantedFactor() {
    for (int run = 0; run < 100; run++) {
      arena.release(0);
      Gaussian factor = anyGaussian(4 + run);
      // Neighbours are coprime, and so are these.
      Gaussian x = anyGaussian(5 + run % 30);
      Gaussian y = x.times(anyGaussian(20)).plus(Gaussian.of(arena, 1, 0));
      Gaussian a = y.times(anyGaussian(10)).plus(x).times(factor);
      Gaussian b = y.times(factor);
      Reduce2 euclid = Reduce2.euclid(a, b);
      assertEquals(BigInteger.ZERO, normAt(euclid.shorter(), a, b));
      assertEquals(big(factor.norm()), normAt(euclid.longer(), a, b));
    }
    assertTrue(arena.isSound());
  }

  /** Pell's numbers make the slowest descent over Z. */
  private Form slowest() {
    BigInteger a = ONE;
    BigInteger b = BigInteger.ZERO;
    while (a.bitLength() < 200) {
      BigInteger next = a.shiftLeft(1).add(b);
      b = a;
      a = next;
    }
    Gaussian v = new Gaussian(Ints.of(arena, a, 201), Ints.of(arena, b, 201));
    Gaussian w = new Gaussian(v.imaginary(), Ints.of(arena, a.subtract(b.shiftLeft(1)), 201));
    return new Form(v.norm(), w.norm(), Gaussian.of(v.dot(w)));
  }

  @Test
  void theSlowestDescentEndsAndTooFewStepsAreNoticed() {
    Form form = slowest();
    assertEquals(ONE, big(form.at(Reduce2.overIntegers(form, 403).longer())));
    assertTrue(arena.isSound());
    Reduce2.overIntegers(form, 370);
    assertFalse(arena.isSound());
  }

  /** Hides four orthogonal vectors, whose squares are 1, 4, 9 and 16 times 2^100. */
  private Int[][] hidden() {
    BigInteger[][] rows = new BigInteger[4][4];
    for (int i = 0; i < 4; i++) {
      Arrays.fill(rows[i], BigInteger.ZERO);
      rows[i][i] = BigInteger.valueOf(i + 1L).shiftLeft(50);
    }
    while (Stream.of(rows).flatMap(Stream::of).allMatch(x -> x.bitLength() < 140)) {
      int i = random.nextInt(4);
      BigInteger[] row = rows[i];
      BigInteger[] other = rows[(i + 1 + random.nextInt(3)) % 4];
      BigInteger times = BigInteger.valueOf(random.nextInt(-3, 4));
      Arrays.setAll(row, k -> row[k].add(times.multiply(other[k])));
    }
    Int[][] gram = new Int[4][4];
    for (int at = 0; at < 16; at++) {
      BigInteger sum = BigInteger.ZERO;
      for (int k = 0; k < 4; k++) {
        sum = sum.add(rows[at / 4][k].multiply(rows[at % 4][k]));
      }
      gram[at / 4][at % 4] = Ints.of(arena, sum, 290);
    }
    return gram;
  }

  @Test
  void aHiddenBasisOfRankFourIsFoundAndTooFewPassesAreNoticed() {
    for (int run = 0; run < 30; run++) {
      arena.release(0);
      Int[][] gram = Reduce4.of(hidden(), 190).gram();
      for (int at = 0; at < 16; at++) {
        long square = at % 5 == 0 ? (at / 5 + 1L) * (at / 5 + 1) : 0;
        assertEquals(BigInteger.valueOf(square).shiftLeft(100), big(gram[at / 4][at % 4]));
      }
    }
    assertTrue(arena.isSound());
    Reduce4.of(hidden(), 40);
    assertFalse(arena.isSound());
  }

  @Test
  void primesSplitAndCompositesDoNot() {
    for (int run = 0; run < 60; run++) {
      arena.release(0);
      BigInteger prime = BigInteger.probablePrime(12 + 3 * run, random);
      if (prime.testBit(1)) {
        assertNull(TwoSquares.of(Ints.of(arena, prime.multiply(BigInteger.valueOf(7)), 230)));
      } else {
        Gaussian z = Objects.requireNonNull(TwoSquares.of(Ints.of(arena, prime, 230)));
        assertEquals(prime, big(z.norm()));
        assertEquals(-1, z.real().oddMask() & ~z.real().negativeMask());
      }
    }
    assertTrue(arena.isSound());
  }
}
