package org.isolane.isogeny.internal.kernel;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;
import static org.isolane.bigint.Operands.SHORT_RUN;
import static org.isolane.bigint.Operands.digits;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.IntToLongFunction;
import java.util.stream.DoubleStream;
import org.isolane.bigint.internal.words.kernel.DoubleLanes;
import org.isolane.internal.dispatch.Forms;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Limbs that no loaded value would have by chance, put straight into each form. */
@Tag("kernels")
class FieldBoundsTest {
  /** By so much a limb on lanes may pass half of its base. */
  private static final int SLACK = 64;

  private final Random random = new Random(1);

  private static BigInteger montgomery(Prime prime, Montgomery format, BigInteger product) {
    BigInteger radix = ONE.shiftLeft(format.width * format.limbs);
    return product.multiply(radix.modInverse(prime.value)).mod(prime.value);
  }

  /** Full limbs and empty ones, in runs of the lengths at which Karatsuba cuts. */
  private List<BigInteger> scalarOperands(Prime prime, Montgomery format) {
    int limbs = format.limbs;
    BigInteger p = prime.value;
    BigInteger most = p.shiftLeft(1).subtract(ONE);
    List<BigInteger> all =
        new ArrayList<>(List.of(ZERO, ONE, p.subtract(ONE), p, p.add(ONE), most));
    for (int run : new int[] {1, 9, 10, 18, 20, 36, limbs}) {
      BigInteger x = ZERO;
      for (int i = 0; i < limbs - 1; i++) {
        long limb = i / run % 2 == 0 ? (1L << format.width) - 1 : 0;
        x = x.or(BigInteger.valueOf(limb).shiftLeft(format.width * i));
      }
      all.add(x);
      all.add(most.subtract(x));
    }
    all.add(new BigInteger(prime.bits(), random));
    return all;
  }

  private static void assertScalar(Prime prime, int width, BigInteger expected, long[] limbs) {
    BigInteger value = ZERO;
    for (int i = limbs.length - 1; i >= 0; i--) {
      assertEquals(0, limbs[i] >>> width);
      value = value.shiftLeft(width).add(BigInteger.valueOf(limbs[i]));
    }
    assertTrue(value.compareTo(prime.value.shiftLeft(1)) < 0);
    assertEquals(expected.mod(prime.value), value.mod(prime.value));
  }

  @ParameterizedTest
  @EnumSource
  void scalarResultsStayBelowTwiceThePrime(Prime prime) {
    checkScalar(prime, FieldTiles.scalarSteps(prime));
  }

  @Test
  void mixedResultsStayBelowTwiceThePrime() {
    checkScalar(Prime.P2032, MixedSteps.STEPS);
  }

  @ParameterizedTest
  @EnumSource(names = {"P326", "P505", "P669"})
  void complexScalarResultsStayBelowTwiceThePrime(Prime prime) {
    Montgomery format = FieldTiles.scalarSteps(prime).format;
    BigInteger unit = montgomery(prime, format, ONE);
    List<BigInteger> operands = scalarOperands(prime, format);
    try (ScalarQuadratic field = new ScalarQuadratic(new ScalarField(prime))) {
      long[][] r = new long[2][format.limbs];
      for (int run = 0; run < (SHORT_RUN ? 500 : 5000); run++) {
        BigInteger[] v = new BigInteger[4];
        long[][] x = new long[4][];
        Arrays.setAll(v, i -> operands.get(random.nextInt(operands.size())));
        Arrays.setAll(x, i -> digits(v[i], format.width, format.limbs));
        field.multiply(x[0], x[1], x[2], x[3], r[0], r[1]);
        BigInteger real = v[0].multiply(v[2]).subtract(v[1].multiply(v[3]));
        BigInteger imaginary = v[0].multiply(v[3]).add(v[1].multiply(v[2]));
        assertScalar(prime, format.width, real.multiply(unit), r[0]);
        assertScalar(prime, format.width, imaginary.multiply(unit), r[1]);
        field.square(x[0], x[1], r[0], r[1]);
        assertScalar(prime, format.width, v[0].pow(2).subtract(v[1].pow(2)).multiply(unit), r[0]);
        assertScalar(prime, format.width, v[0].multiply(v[1]).shiftLeft(1).multiply(unit), r[1]);
      }
    }
  }

  private void checkScalar(Prime prime, ScalarSteps steps) {
    Montgomery format = steps.format;
    BigInteger unit = montgomery(prime, format, ONE);
    List<BigInteger> operands = scalarOperands(prime, format);
    try (ScalarField field = new ScalarField(steps)) {
      long[] r = field.element();
      for (BigInteger a : operands) {
        long[] x = digits(a, format.width, format.limbs);
        assertEquals(a.mod(prime.value).signum() == 0 ? 1 : 0, field.zeroBit(x));
        field.square(x, r);
        assertScalar(prime, format.width, a.multiply(a).multiply(unit), r);
        for (BigInteger b : operands) {
          long[] y = digits(b, format.width, format.limbs);
          field.multiply(x, y, r);
          assertScalar(prime, format.width, a.multiply(b).multiply(unit), r);
          field.add(x, 1, y, r);
          assertScalar(prime, format.width, a.add(b), r);
          field.add(x, -1, y, r);
          assertScalar(prime, format.width, a.subtract(b), r);
          long[][] quad = {x.clone(), y.clone(), x.clone(), y};
          field.hadamard(quad[0], quad[1], quad[2], quad[3]);
          assertScalar(prime, format.width, a.add(b).shiftLeft(1), quad[0]);
          assertScalar(prime, format.width, a.subtract(b).shiftLeft(1), quad[1]);
          assertScalar(prime, format.width, ZERO, quad[2]);
          assertScalar(prime, format.width, ZERO, quad[3]);
        }
      }
    }
  }

  /**
   * The widest limbs give the greatest high parts. Half the base times an odd limb is a tie, whose
   * low part is the greatest. Signs that change where Karatsuba cuts give the widest differences.
   */
  private List<IntToLongFunction> lanePatterns(Montgomery format) {
    long half = 1L << (format.width - 1);
    List<IntToLongFunction> patterns = new ArrayList<>();
    for (long limb : new long[] {half + SLACK, half, half + 1, half - 1, half / 2, half / 2 + 1}) {
      patterns.add(j -> limb);
      patterns.add(j -> -limb);
      for (int run : new int[] {1, 11, 22, 44}) {
        patterns.add(j -> j / run % 2 == 0 ? limb : -limb);
      }
      patterns.add(j -> Integer.bitCount(j / 22) % 2 == 0 ? limb : -limb);
      patterns.add(j -> j / 22 % 2 == 0 ? limb : -half);
    }
    return patterns;
  }

  /** Fills the lanes with patterns, under top limbs that bring them to the greatest weight. */
  private double[] heaviest(Prime prime, LaneFormat format, List<IntToLongFunction> patterns) {
    Montgomery limbs = format.montgomery;
    BigInteger most = prime.value.multiply(BigInteger.valueOf(Pack.MAX_WEIGHT));
    int last = most.bitLength() / limbs.width;
    long top = most.shiftRight(last * limbs.width).longValueExact() - 1;
    double[] slice = new double[format.size];
    for (int lane = 0; lane < DoubleLanes.LANES; lane++) {
      IntToLongFunction pattern = patterns.get(random.nextInt(patterns.size()));
      for (int j = 0; j < last; j++) {
        slice[j * DoubleLanes.LANES + lane] = (double) pattern.applyAsLong(j);
      }
      slice[last * DoubleLanes.LANES + lane] = (double) (random.nextBoolean() ? top : -top);
    }
    return slice;
  }

  /** Also checks that each limb is a whole number within its bound. */
  private static BigInteger value(LaneFormat format, double[] slice, int lane) {
    int width = format.montgomery.width;
    BigInteger value = ZERO;
    for (int j = format.montgomery.limbs - 1; j >= 0; j--) {
      double limb = slice[j * DoubleLanes.LANES + lane];
      assertTrue(Math.abs(limb) <= (double) ((1L << (width - 1)) + SLACK), "limb " + j);
      value = value.shiftLeft(width).add(new BigDecimal(limb).toBigIntegerExact());
    }
    return value;
  }

  @ParameterizedTest
  @EnumSource
  void lanesStayExactAndReturnToWeightOne(Prime prime) {
    assumeTrue(Forms.forced(), "lanes are tested at each forced width");
    LaneFormat format = new LaneFormat(prime);
    BigInteger unit = montgomery(prime, format.montgomery, ONE);
    List<IntToLongFunction> patterns = lanePatterns(format.montgomery);
    try (LaneField field = new LanePrimeField(format)) {
      double[] product = new double[format.size];
      double[] square = new double[format.size];
      for (int run = 0; run < (SHORT_RUN ? 40 : 1500); run++) {
        double[] a = heaviest(prime, format, patterns);
        double[] b = heaviest(prime, format, patterns);
        field.multiply(a, b, product);
        field.square(a, square);
        double[] sums = a.clone();
        LaneSums.hadamard(sums, format.constants);
        BigInteger quad = ZERO;
        for (int lane = 0; lane < DoubleLanes.LANES; lane++) {
          BigInteger x = value(format, a, lane).multiply(unit);
          assertLight(prime, x.multiply(value(format, b, lane)), value(format, product, lane));
          assertLight(prime, x.multiply(value(format, a, lane)), value(format, square, lane));
          quad = lane < 4 ? quad.add(value(format, a, lane)) : quad;
        }
        assertEquals(quad, value(format, sums, 0));
      }
    }
  }

  /**
   * Equal patterns in both parts give the widest sums, and opposite ones the widest differences.
   */
  @ParameterizedTest
  @EnumSource(names = {"P326", "P505", "P669"})
  void complexLanesStayExactAndReturnToWeightOne(Prime prime) {
    assumeTrue(Forms.forced(), "lanes are tested at each forced width");
    LaneFormat format = new LaneFormat(prime);
    BigInteger unit = montgomery(prime, format.montgomery, ONE);
    List<IntToLongFunction> patterns = lanePatterns(format.montgomery);
    try (LaneField field = new LaneQuadratic(format)) {
      double[][] r = {field.newSlice(), field.newSlice()};
      for (int run = 0; run < (SHORT_RUN ? 60 : 3000); run++) {
        double[][] x = new double[4][];
        Arrays.setAll(x, i -> heaviest(prime, format, patterns));
        for (int i = 0; i < 4 && run % 3 != 0; i += 2) {
          int sign = run % 3 == 1 ? 1 : -1;
          x[i + 1] = Arrays.stream(x[i]).map(limb -> sign * limb).toArray();
        }
        field.multiply(joined(x[0], x[1]), joined(x[2], x[3]), r[0]);
        field.square(joined(x[0], x[1]), r[1]);
        for (int lane = 0; lane < DoubleLanes.LANES; lane++) {
          BigInteger a = value(format, x[0], lane);
          BigInteger b = value(format, x[1], lane);
          for (int i = 0; i < 2; i++) {
            BigInteger c = value(format, x[2 - 2 * i], lane).multiply(unit);
            BigInteger d = value(format, x[3 - 2 * i], lane).multiply(unit);
            BigInteger imaginary = value(format, r[i], format.size + lane);
            assertLight(prime, a.multiply(c).subtract(b.multiply(d)), value(format, r[i], lane));
            assertLight(prime, a.multiply(d).add(b.multiply(c)), imaginary);
          }
        }
      }
    }
  }

  private static double[] joined(double[] real, double[] imaginary) {
    return DoubleStream.concat(Arrays.stream(real), Arrays.stream(imaginary)).toArray();
  }

  private static void assertLight(Prime prime, BigInteger expected, BigInteger actual) {
    assertEquals(expected.mod(prime.value), actual.mod(prime.value));
    assertTrue(actual.abs().compareTo(prime.value) < 0);
  }
}
