package org.isolane.coral.internal;

import static java.math.BigInteger.ONE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.ProviderException;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.isolane.Seeded;
import org.isolane.bigint.internal.fixed.Arena;
import org.isolane.bigint.internal.fixed.Int;
import org.isolane.bigint.internal.words.FixedWidth;
import org.isolane.bigint.internal.words.LittleEndian;
import org.isolane.isogeny.internal.kernel.Prime;
import org.isolane.lattice.internal.Gaussian;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SamplerTest {
  private static final CoralSet SET = new CoralSet("500", Prime.P509, 396, 391);
  private static final BigInteger P = SET.prime().value;

  private static BigInteger part(byte[] encoded, int index) {
    byte[] bytes = Arrays.copyOfRange(encoded, 2 + 64 * index, 2 + 64 * (index + 1));
    BigInteger value = LittleEndian.unsignedVarTime(bytes);
    return bytes[63] < 0 ? value.subtract(ONE.shiftLeft(512)) : value;
  }

  /** The count of keys is the count of y over the draws for one, so few draws mean many keys. */
  @Test
  void keysSolveTheNormEquationWithOneDiagonalStepAndFillTheirRange() throws Exception {
    Seeded random = new Seeded(1);
    Sampler sampler = new Sampler(SET);
    BigInteger bound = ONE.shiftLeft(2 * SET.e() - 2).divide(P).sqrt();
    Set<Integer> eighths = new HashSet<>();
    int keys = 200;
    for (int i = 0; i < keys; i++) {
      byte[] encoded = new byte[Ideal.length(SET)];
      sampler.sampleVarTime(random).encode(encoded);
      BigInteger q = part(encoded, 0);
      BigInteger x = part(encoded, 1);
      BigInteger y = part(encoded, 2);
      assertEquals(
          q.multiply(ONE.shiftLeft(SET.e()).subtract(q)), x.pow(2).add(P.multiply(y.pow(2))));
      assertEquals(2, x.getLowestSetBit());
      assertTrue(q.testBit(0) && y.testBit(0) && q.signum() > 0 && q.bitLength() < SET.e());
      eighths.add(y.add(bound).shiftLeft(2).divide(bound).intValueExact());
    }
    assertEquals(Set.of(0, 1, 2, 3, 4, 5, 6, 7), eighths);
    assertTrue(random.draws < 200 * keys, random.draws + " draws");
  }

  private static Int of(Arena arena, BigInteger x, int bits) {
    return arena.of(FixedWidth.from(x, FixedWidth.wordsFor(bits)), bits);
  }

  private static BigInteger value(Int x) {
    return FixedWidth.toBigIntegerVarTime(x.toWords());
  }

  /** The digest of twenty keys of each set, as Euclid's algorithm on BigInteger gives them. */
  @Test
  void aSeedGivesKnownKeys() throws Exception {
    Seeded random = new Seeded(7);
    MessageDigest digest = MessageDigest.getInstance("SHA-256");
    for (CoralSet set : List.of(SET, new CoralSet("1000", Prime.P1008, 646, 642))) {
      byte[] encoded = new byte[Ideal.length(set)];
      for (int i = 0; i < 20; i++) {
        new Sampler(set).sampleVarTime(random).encode(encoded);
        digest.update(encoded);
      }
    }
    assertEquals(
        "388a4d298c180bca0afd8ec706b7eaf3ef141880bdbdbe7ac9fb97ba114e2bfb",
        HexFormat.of().formatHex(digest.digest()));
  }

  @Test
  void theSieveAgreesWithDivision() {
    int small = SET.e() * SET.e() / 8;
    List<BigInteger> primes =
        Stream.iterate(BigInteger.valueOf(3), l -> l.intValue() < 5 * small, l -> l.add(ONE))
            .filter(
                l ->
                    IntStream.rangeClosed(2, (int) Math.sqrt(l.intValue()))
                        .allMatch(d -> l.intValue() % d != 0))
            .toList();
    Random random = new Random(1);
    int passed = 0;
    for (int i = 0; i < 200; i++) {
      BigInteger y = new BigInteger(140 - i % 100, random).setBit(0);
      BigInteger m = ONE.shiftLeft(2 * SET.e() - 2).subtract(P.multiply(y.pow(2)));
      List<Integer> found =
          primes.stream().filter(l -> m.mod(l).signum() == 0).map(BigInteger::intValue).toList();
      boolean usable =
          found.stream().allMatch(l -> l % 4 == 1 && l < small)
              && found.stream().anyMatch(l -> l % 8 == 5);
      Arena arena = new Arena();
      SmallFactors factors = NormSieve.of(SET).factorsVarTime(of(arena, y, 140));
      assertEquals(usable, factors != null);
      if (usable) {
        BigInteger rest = value(factors.divide(of(arena, m, 790)));
        assertTrue(found.stream().allMatch(l -> rest.mod(BigInteger.valueOf(l)).signum() != 0));
        assertEquals(
            m, rest.multiply(value(factors.multiply(Gaussian.of(arena, 1, 0), 395).norm())));
        passed++;
      }
    }
    assertTrue(passed > 10, passed + " passed");
  }

  @Test
  void highPowersOfSmallPrimesAreTakenOut() {
    Arena arena = new Arena();
    SmallFactors factors = new SmallFactors(arena);
    factors.pushIf(-1, SmallFactors.entry(5));
    factors.pushIf(0, SmallFactors.entry(13));
    factors.pushIf(-1, SmallFactors.entry(1_048_573));
    BigInteger smooth =
        BigInteger.valueOf(5).pow(28).multiply(BigInteger.valueOf(1_048_573).pow(3));
    BigInteger rest = BigInteger.valueOf(13).pow(50);
    assertEquals(rest, value(factors.divide(of(arena, smooth.multiply(rest), 320))));
    assertEquals(smooth, value(factors.multiply(Gaussian.of(arena, 1, 0), 100).norm()));
  }

  /** The last ones make Euclid's algorithm slow: all their quotients are 1, 2 or 4. */
  @Test
  void primesOfAnyLengthAreSumsOfTwoSquaresAndProductsAreRefused() {
    Random random = new Random(1);
    List<BigInteger> primes = new ArrayList<>(List.of(BigInteger.valueOf(5)));
    for (int bits = 10; bits <= 300; bits += 5) {
      primes.add(BigInteger.probablePrime(bits, random));
    }
    for (int quotient : new int[] {1, 2, 4}) {
      for (int start = 1; start < 40; start++) {
        BigInteger a = BigInteger.valueOf(start);
        BigInteger b = ONE;
        while (a.bitLength() < 145) {
          BigInteger next = a.multiply(BigInteger.valueOf(quotient)).add(b);
          b = a;
          a = next;
        }
        primes.add(a.pow(2).add(b.pow(2)));
      }
    }
    primes.removeIf(m -> m.testBit(1) || !m.isProbablePrime(20));
    for (BigInteger m : primes) {
      Arena arena = new Arena();
      Gaussian squares = Cornacchia.of(of(arena, m, 300));
      assertEquals(m, value(squares.real()).pow(2).add(value(squares.imaginary()).pow(2)));
      assertEquals(-1, squares.real().oddMask());
      assertNull(Cornacchia.of(of(arena, m.multiply(BigInteger.valueOf(1_000_033)), 320)));
      assertNull(Cornacchia.of(of(arena, m.pow(2), 600)));
      assertTrue(arena.isSound());
    }
  }

  /** Draws y = first, first + step, and so on, in a cycle. Returns how often it was asked. */
  private static int assertSearchEnds(long first, long step, int period) {
    int[] draws = {0};
    SecureRandom broken =
        new SecureRandom() {
          private static final long serialVersionUID = 1;

          @Override
          public void nextBytes(byte[] bytes) {
            ByteBuffer.wrap(bytes).putLong(bytes.length - 8, first + step * (draws[0]++ % period));
          }
        };
    assertEquals(
        "No CORAL-500 key was found; the SecureRandom is not random",
        assertThrows(ProviderException.class, () -> Sampler.generateVarTime(SET, broken))
            .getMessage());
    return draws[0];
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 7})
  void theFirstRepeatedDrawEndsTheSearch(int period) {
    assertEquals(period + 1, assertSearchEnds(1, 2, period));
  }

  /** Every M is a multiple of one prime that is 3 modulo 4. */
  @Test
  void aSourceThatAvoidsEveryKeyMeetsTheLimit() {
    BigInteger m = ONE.shiftLeft(2 * SET.e() - 2);
    for (long l = 7; ; l += 4) {
      BigInteger prime = BigInteger.valueOf(l);
      for (long y = 1; y < 2 * l && prime.isProbablePrime(40); y += 2) {
        if (m.subtract(P.multiply(BigInteger.valueOf(y * y))).mod(prime).signum() == 0) {
          assertEquals(1 << 18, assertSearchEnds(y, 2 * l, Integer.MAX_VALUE));
          return;
        }
      }
    }
  }
}
