package org.isolane.isogeny.internal.kernel;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.TWO;
import static java.math.BigInteger.ZERO;
import static org.isolane.bigint.Operands.SHORT_RUN;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.StringJoiner;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.isolane.Reachable;
import org.isolane.bigint.Operands;
import org.isolane.bigint.internal.words.FixedWidth;
import org.isolane.internal.dispatch.Forms;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The form under test against {@link BigInteger}, through {@link Pack} alone. */
@Tag("kernels")
class FieldKernelTest {
  private static final FieldKernel KERNEL = Forms.underTest(new FieldFamily(Prime.P509, 1));

  private final Operands operands = new Operands(1);
  private final Random random = new Random(2);

  /** A pack, and what its lanes should hold. */
  private static final class Twin {
    final Prime prime;
    final Pack pack;
    List<BigInteger> values;

    Twin(Prime prime, Field field, int lanes, IntFunction<BigInteger> value) {
      this.prime = prime;
      values = IntStream.range(0, lanes).mapToObj(i -> value.apply(i).mod(prime.value)).toList();
      pack = field.pack(lanes).load(values.stream().map(prime::wordsOf).toArray(long[][]::new));
    }

    BigInteger at(int lane) {
      return values.get(lane);
    }

    void expect(Pack result, IntFunction<BigInteger> value) {
      values =
          IntStream.range(0, values.size()).mapToObj(i -> value.apply(i).mod(prime.value)).toList();
      for (int i = 0; i < values.size(); i++) {
        assertEquals(at(i), FixedWidth.toBigIntegerVarTime(result.words(i)), "lane " + i);
        assertEquals(at(i).signum() == 0 ? 1 : 0, result.zeroBit(i), "lane " + i);
      }
    }

    void hadamard() {
      expect(
          pack.hadamard(),
          i ->
              IntStream.range(0, 4)
                  .mapToObj(
                      j ->
                          Integer.bitCount(i & j) % 2 == 0 ? at(i & 4 | j) : at(i & 4 | j).negate())
                  .reduce(ZERO, BigInteger::add));
    }
  }

  private BigInteger any(Prime prime) {
    BigInteger p = prime.value;
    List<BigInteger> edges = List.of(ZERO, ONE, TWO, p.subtract(ONE), p.shiftRight(1));
    return switch (random.nextInt(4)) {
      case 0 -> edges.get(random.nextInt(edges.size()));
      case 1 -> operands.natural(prime.bits());
      default -> new BigInteger(prime.bits(), random);
    };
  }

  @ParameterizedTest
  @EnumSource
  void productsInEveryCountOfLanesAlsoInPlace(Prime prime) {
    try (Field field = KERNEL.open(prime)) {
      for (int run = 0; run < (SHORT_RUN ? 8 : 80); run++) {
        int lanes = 1 + run % Pack.MAX_LANES;
        Twin x = new Twin(prime, field, lanes, i -> any(prime));
        Twin y = new Twin(prime, field, Pack.MAX_LANES, i -> any(prime));
        x.expect(x.pack.multiply(y.pack), i -> x.at(i).multiply(y.at(i)));
        x.expect(x.pack.square(), i -> x.at(i).pow(2));
        x.expect(x.pack.product(y.pack, x.pack), i -> x.at(i).multiply(y.at(i)));
        x.expect(x.pack.square(y.pack), i -> y.at(i).pow(2));
        x.expect(x.pack.set(y.pack), y::at);
      }
    }
  }

  @ParameterizedTest
  @EnumSource
  void productsOfTheHeaviestSums(Prime prime) {
    try (Field field = KERNEL.open(prime)) {
      Mix twice = Mix.inBothQuads("x", "x0+x0 x1+x1 x2+x2 x3+x3");
      for (int run = 0; run < (SHORT_RUN ? 3 : 60); run++) {
        Twin x = new Twin(prime, field, Pack.MAX_LANES, i -> any(prime));
        Twin y = new Twin(prime, field, Pack.MAX_LANES, i -> any(prime));
        x.hadamard();
        x.hadamard();
        for (int weight = 1; weight < Pack.MAX_WEIGHT; weight *= 2) {
          y.expect(y.pack.mix(twice), i -> y.at(i).shiftLeft(1));
        }
        x.expect(x.pack.multiply(y.pack), i -> x.at(i).multiply(y.at(i)));
        y.expect(y.pack.square(), i -> y.at(i).pow(2));
      }
    }
  }

  @ParameterizedTest
  @EnumSource
  void anyMixAlsoOfItsOwnLanes(Prime prime) {
    try (Field field = KERNEL.open(prime)) {
      for (int run = 0; run < (SHORT_RUN ? 8 : 200); run++) {
        int lanes = 1 + run % Pack.MAX_LANES;
        Twin x = new Twin(prime, field, lanes, i -> any(prime));
        Twin y = new Twin(prime, field, 1 + random.nextInt(Pack.MAX_LANES), i -> any(prime));
        StringJoiner formula = new StringJoiner(" ");
        BigInteger[] sums = new BigInteger[lanes];
        for (int i = 0; i < lanes; i++) {
          StringBuilder lane = new StringBuilder();
          sums[i] = term(x, y, lane);
          switch (random.nextInt(3)) {
            case 0 -> sums[i] = sums[i].add(term(x, y, lane.append('+')));
            case 1 -> sums[i] = sums[i].subtract(term(x, y, lane.append('-')));
            default -> {}
          }
          formula.add(lane);
        }
        x.expect(x.pack.mix(Mix.of("xy", formula.toString()), x.pack, y.pack), i -> sums[i]);
      }
    }
  }

  private BigInteger term(Twin x, Twin y, StringBuilder text) {
    Twin source = random.nextBoolean() ? x : y;
    int lane = random.nextInt(source.values.size());
    text.append(source == x ? 'x' : 'y').append(lane);
    return source.at(lane);
  }

  @ParameterizedTest
  @EnumSource
  void eachQuadSwapsByItsOwnBit(Prime prime) {
    try (Field field = KERNEL.open(prime)) {
      for (int bits : new int[] {0, 1, 2, 3}) {
        Twin x = new Twin(prime, field, Pack.MAX_LANES, i -> new BigInteger(prime.bits(), random));
        x.expect(x.pack.swapPairs(bits), i -> x.at(i ^ (2 * ((bits >> (i / 4)) & 1))));
        Twin y = new Twin(prime, field, Pack.MAX_LANES, i -> new BigInteger(prime.bits(), random));
        x.expect(x.pack.replaceIf(bits, y.pack), i -> (((bits >> (i / 4)) & 1) == 0 ? x : y).at(i));
      }
    }
  }

  /** Each lane reaches zero by its own way, so it holds its own multiple of p. */
  @ParameterizedTest
  @EnumSource
  void zeroIsFoundInEveryMultipleOfThePrime(Prime prime) {
    try (Field field = KERNEL.open(prime)) {
      Mix cancel = Mix.of("x", "x0+x1 x2+x3 x4+x5 x6+x7 x0-x0 x1+x0 x0+x3 x7+x6");
      for (int run = 0; run < (SHORT_RUN ? 3 : 100); run++) {
        BigInteger[] halves = {any(prime), any(prime), any(prime), any(prime)};
        Twin x =
            new Twin(prime, field, 8, i -> i % 2 == 0 ? halves[i / 2] : halves[i / 2].negate());
        x.expect(x.pack.mix(cancel), i -> i == 6 ? halves[0].subtract(halves[1]) : ZERO);
        x.hadamard();
      }
    }
  }

  @ParameterizedTest
  @EnumSource
  void closingWipesAllThatAnElementHasTouched(Prime prime) throws Exception {
    String[] left = new String[2];
    for (int run = 0; run < 2; run++) {
      Field field = KERNEL.open(prime);
      Pack x = new Twin(prime, field, 8, i -> new BigInteger(prime.bits(), random)).pack;
      x.square().mix(Mix.inBothQuads("x", "x1 x2 x3 x0")).multiply(x).swapPairs(run).words(0);
      List<Object> arrays = Reachable.arrays(Arrays.asList(field, x).toArray());
      String before = Reachable.contents(arrays);
      field.close();
      left[run] = Reachable.contents(arrays);
      assertNotEquals(before, left[run]);
    }
    assertEquals(left[0], left[1]);
  }
}
