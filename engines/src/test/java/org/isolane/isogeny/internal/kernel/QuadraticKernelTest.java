package org.isolane.isogeny.internal.kernel;

import static org.isolane.bigint.Operands.SHORT_RUN;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.Arrays;
import java.util.stream.LongStream;
import org.isolane.Reachable;
import org.isolane.bigint.DotInteger;
import org.isolane.bigint.Operands;
import org.isolane.gaussian.internal.Gaussian;
import org.isolane.internal.dispatch.Forms;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Fp2 on the form under test, against Gaussian integers. */
@Tag("kernels")
class QuadraticKernelTest {
  private static final FieldKernel KERNEL = Forms.underTest(new FieldFamily(Prime.P326, 2));
  private static final Mix TWICE = Mix.inBothQuads("x", "x0+x0 x1+x1 x2+x2 x3+x3");

  private final Operands operands = new Operands(1);

  private Gaussian[] any(Prime prime) {
    Gaussian[] values = new Gaussian[Pack.MAX_LANES];
    Arrays.setAll(
        values,
        i ->
            new Gaussian(
                DotInteger.valueOf(operands.natural(prime.bits())),
                DotInteger.valueOf(operands.natural(prime.bits())).negate()));
    values[operands.below(values.length)] = Gaussian.of(-operands.below(2), operands.below(2));
    return values;
  }

  private static long[] words(Prime prime, Gaussian z) {
    return LongStream.concat(
            Arrays.stream(prime.wordsOf(z.real().toBigInteger())),
            Arrays.stream(prime.wordsOf(z.imaginary().toBigInteger())))
        .toArray();
  }

  private static Pack load(Prime prime, Pack pack, Gaussian[] values) {
    return pack.load(Arrays.stream(values).map(z -> words(prime, z)).toArray(long[][]::new));
  }

  @ParameterizedTest
  @EnumSource(names = {"P326", "P505", "P669"})
  void productsAlsoInPlaceAndAtTheGreatestWeight(Prime prime) {
    try (Field field = KERNEL.openQuadratic(prime)) {
      for (int run = 0; run < (SHORT_RUN ? 8 : 200); run++) {
        int lanes = 1 + run % Pack.MAX_LANES;
        Gaussian[] a = any(prime);
        Gaussian[] b = any(prime);
        Pack heavy = load(prime, field.pack(8), b).mix(TWICE).mix(TWICE).mix(TWICE).mix(TWICE);
        Pack product = load(prime, field.pack(lanes), a).multiply(heavy);
        Pack square = field.pack(lanes).set(heavy).square();
        Pack itself = field.pack(lanes).set(heavy);
        itself.multiply(itself);
        for (int i = 0; i < lanes; i++) {
          Gaussian c = b[i].times(DotInteger.valueOf(Pack.MAX_WEIGHT));
          assertArrayEquals(words(prime, a[i].times(c)), product.words(i));
          assertArrayEquals(words(prime, c.times(c)), square.words(i));
          assertArrayEquals(words(prime, c.times(c)), itself.words(i));
          assertEquals(
              a[i].times(c).mod(DotInteger.valueOf(prime.value)).isZero() ? 1 : 0,
              product.zeroBit(i));
        }
      }
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"P326", "P505", "P669"})
  void sumsAndSwapsMoveBothPartsAndClosingWipesThem(Prime prime) throws Exception {
    String[] left = new String[2];
    for (int run = 0; run < 2; run++) {
      Field field = KERNEL.openQuadratic(prime);
      Gaussian[] a = any(prime);
      Pack x = load(prime, field.pack(8), a).swapPairs(2).hadamard();
      assertArrayEquals(words(prime, a[0].minus(a[1]).plus(a[2]).minus(a[3])), x.words(1));
      assertArrayEquals(words(prime, a[6].plus(a[7]).minus(a[4]).minus(a[5])), x.words(6));
      x.square().multiply(x);
      field.close();
      left[run] = Reachable.contents(Reachable.arrays(new Object[] {field, x}));
    }
    assertEquals(left[0], left[1]);
  }

  @ParameterizedTest
  @EnumSource(names = {"P326", "P505", "P669"})
  void aRecycledPackIsOfNoUseAndItsMemoryServesAsZeros(Prime prime) throws Exception {
    Field field = KERNEL.openQuadratic(prime);
    Gaussian[] values = any(prime);
    Pack kept = load(prime, field.pack(8), values);
    int mark = field.mark();
    Pack old = load(prime, field.pack(8), any(prime));
    field.recycle(mark);
    assertArrayEquals(words(prime, values[7]), kept.words(7));
    Pack fresh = field.pack(8);
    for (int lane = 0; lane < 8; lane++) {
      assertEquals(1, fresh.zeroBit(lane));
    }
    assertThrows(IndexOutOfBoundsException.class, () -> fresh.square(old));
  }
}
