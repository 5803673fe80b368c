package org.isolane.sqisign.internal;

import static org.isolane.sqisign.internal.Reference.entries;
import static org.isolane.sqisign.internal.Reference.matrix;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.isolane.bigint.DotInteger;
import org.isolane.bigint.internal.fixed.Arena;
import org.isolane.bigint.internal.words.FixedWidth;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MatrixTest {
  private final Random random = new Random(1);

  /** Of either sign, and shorter or longer than the modulus. */
  private DotInteger any() {
    DotInteger x = DotInteger.valueOf(new BigInteger(random.nextInt(800), random));
    return random.nextBoolean() ? x : x.negate();
  }

  private static Matrix small(int... entries) {
    return matrix(
        4, Arrays.stream(entries).mapToObj(DotInteger::valueOf).toArray(DotInteger[]::new));
  }

  @ParameterizedTest
  @ValueSource(ints = {3, 63, 64, 65, 128, 198, 256, 664})
  void agreesWithIntegers(int e) throws Exception {
    DotInteger modulus = DotInteger.ONE.shiftLeft(e);
    for (int run = 0; run < 50; run++) {
      DotInteger[] a = {any(), any(), any(), any()};
      DotInteger[] b = {any(), any(), any(), any()};
      Matrix m = matrix(e, a);
      assertEquals(
          Stream.of(0, 1, 2, 3)
              .map(i -> a[i & 2].multiply(b[i & 1]).add(a[i | 1].multiply(b[i | 2])).mod(modulus))
              .toList(),
          entries(m.times(matrix(e + run, b))));
      DotInteger odd = any().shiftLeft(1).add(DotInteger.ONE);
      assertEquals(
          Stream.of(a).map(x -> x.multiply(odd.modInverse(modulus)).mod(modulus)).toList(),
          entries(m.over(Reference.words(odd))));
      if (a[0].multiply(a[3]).subtract(a[1].multiply(a[2])).testBit(0)) {
        assertEquals(entries(small(1, 0, 0, 1)), entries(m.inverse().times(m)));
      } else {
        assertThrows(Degenerate.class, m::inverse);
      }
    }
  }

  @Test
  void normalisingSkipsEntriesThatAreTheirOwnNegatives() {
    for (Matrix m : List.of(small(0, 8, 7, 9), small(1, 15, 15, 15), small(8, 0, 8, 3))) {
      Matrix negative = m.times(new long[] {-1});
      assertEquals(entries(m), entries(m.normalised()));
      assertEquals(entries(m), entries(negative.normalised()));
      assertEquals(1, m.isNormalisedBit());
      assertEquals(0, negative.isNormalisedBit());
    }
    assertEquals(1, small(8, 0, 0, 8).isNormalisedBit());
  }

  @Test
  void resultsAreWipedWithTheirArena() throws Exception {
    Matrix inverse;
    try (Arena arena = new Arena()) {
      long[] one = {1};
      inverse = Matrix.of(arena, 130, one, one, one, new long[] {4}).inverse();
    }
    for (int i = 0; i < 4; i++) {
      assertTrue(FixedWidth.isZero(inverse.entry(i / 2, i % 2)));
    }
  }
}
