package org.isolane.benchmarks.timing;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.security.GeneralSecurityException;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.isolane.benchmarks.jmh.Work;
import org.isolane.bigint.internal.fixed.Arena;
import org.isolane.bigint.internal.fixed.Divsteps;
import org.isolane.bigint.internal.fixed.Int;
import org.isolane.bigint.internal.fixed.Power;
import org.isolane.bigint.internal.fixed.SmallPrime;
import org.isolane.lattice.internal.Form;
import org.isolane.lattice.internal.Gaussian;
import org.isolane.lattice.internal.Reduce2;
import org.isolane.lattice.internal.Reduce4;
import org.isolane.lattice.internal.TwoSquares;

/**
 * The blocks under SQIsign's ideals, on four numbers that are all 0 or all random. Each has a
 * control, which does such work on the same numbers with {@code BigInteger}.
 */
final class FixedWidthTests {
  private static final String CONTROL = "control-";

  static final List<String> NAMES =
      Stream.of("basics", "divide", "divsteps", "power", "reduce2", "reduce4")
          .flatMap(block -> Stream.of(CONTROL + "fixed-" + block, "fixed-" + block))
          .toList();

  static final int BYTES = 25;
  static final int BITS = 8 * BYTES;
  static final int NUMBERS = 4;

  private FixedWidthTests() {}

  static TimingTest named(String name) {
    boolean control = name.startsWith(CONTROL);
    String block = name.substring(name.lastIndexOf('-') + 1);
    if (Former.IS_TESTED && !control) {
      return ofNumbers(x -> Former.block(block, x));
    }
    return switch (block) {
      case "basics" ->
          control
              ? plain(x -> x[0].subtract(x[1]).multiply(x[2].subtract(x[3])).abs().sqrt())
              : fixed(FixedWidthTests::basics);
      case "divide" ->
          control
              ? plain(x -> x[0].subtract(x[1]).multiply(x[2]).divideAndRemainder(odd(x[3])))
              : fixed(x -> x[0].minus(x[1]).times(x[2]).floorDiv(odd(x[3])));
      case "divsteps" ->
          control
              ? plain(x -> odd(x[0]).gcd(odd(x[1])))
              : fixed(x -> Divsteps.inverse(x[0], odd(x[1])));
      case "power" ->
          control ? plain(x -> x[0].modPow(x[1], odd(x[2]))) : fixed(FixedWidthTests::power);
      case "reduce2" -> control ? plain(x -> reduceInPairs(x, 2)) : fixed(FixedWidthTests::reduce2);
      default -> control ? plain(x -> reduceInPairs(x, 4)) : fixed(FixedWidthTests::reduce4);
    };
  }

  private static TimingTest fixed(Function<Int[], Object> block) {
    Arena arena = new Arena();
    return TimingTest.ofBytes(
        NUMBERS * BYTES,
        secret -> {
          arena.release(0);
          Int[] x = new Int[NUMBERS];
          Arrays.setAll(x, i -> arena.read(secret, i * BYTES, BYTES));
          return () -> block.apply(x);
        });
  }

  private static TimingTest plain(Function<BigInteger[], Object> block) {
    return ofNumbers(x -> () -> block.apply(x));
  }

  private interface NumbersSetUp {
    Work prepare(BigInteger[] numbers) throws GeneralSecurityException;
  }

  private static TimingTest ofNumbers(NumbersSetUp setUp) {
    return TimingTest.ofBytes(
        NUMBERS * BYTES,
        secret -> {
          BigInteger[] x = new BigInteger[NUMBERS];
          Arrays.setAll(x, i -> new BigInteger(1, secret, i * BYTES, BYTES));
          return setUp.prepare(x);
        });
  }

  private static Int odd(Int x) {
    return x.shiftLeft(1).plus(3);
  }

  private static BigInteger odd(BigInteger x) {
    return x.shiftLeft(1).add(BigInteger.valueOf(3));
  }

  private static Object basics(Int[] x) {
    Int root = x[0].minus(x[1]).times(x[2].minus(x[3])).abs().shiftRight(BITS).sqrt();
    return root.replacedIf(SmallPrime.factorMask(x[0], BITS), x[1]);
  }

  private static Object power(Int[] x) {
    Int m = odd(x[2]);
    long prime = Power.fermatMask(m) & Power.strongPrimeMask(m, x[0]);
    return Power.of(TwoSquares.nonResidue(m), x[1], m).negatedIf(prime);
  }

  /** The vectors are (M, 0) and (z, 1), for a Gaussian z. */
  private static Object reduce2(Int[] x) {
    Int m = x[0].arena().powerOfTwo(BITS);
    Gaussian z = new Gaussian(x[0], x[1]);
    return Reduce2.overGaussians(new Form(m.squared(), z.norm().plus(1), z.times(m)), BITS + 2);
  }

  /** The vectors are (M, 0, 0, 0), (0, M, 0, 0), (x0, x1, 1, 0) and (x2, x3, 0, 1). */
  private static Object reduce4(Int[] x) {
    Int m = x[0].arena().powerOfTwo(BITS);
    Gaussian[] heads = {
      Gaussian.of(m), Gaussian.of(m).timesI(), new Gaussian(x[0], x[1]), new Gaussian(x[2], x[3])
    };
    Int[][] gram = new Int[heads.length][heads.length];
    for (int i = 0; i < heads.length; i++) {
      for (int j = 0; j < heads.length; j++) {
        gram[i][j] = heads[i].dot(heads[j]).plus(i == j && i > 1 ? 1 : 0);
      }
    }
    return Reduce4.of(gram, BITS + 3);
  }

  /** Shortens such vectors over Z by each other, until none gains. */
  private static Object reduceInPairs(BigInteger[] x, int rank) {
    int half = rank / 2;
    BigInteger[][] rows = new BigInteger[rank][rank];
    for (int i = 0; i < rank; i++) {
      Arrays.fill(rows[i], ZERO);
      rows[i][i] = i < half ? ONE.shiftLeft(BITS) : ONE;
      if (i >= half) {
        System.arraycopy(x, (i - half) * half, rows[i], 0, half);
      }
    }
    // The cap stops the slow zigzags that pairs alone can make.
    for (int pair = 0, idle = 0; idle < rank * rank && pair < rank * rank * BITS; pair++) {
      BigInteger[] row = rows[pair % rank];
      BigInteger[] by = rows[pair / rank % rank];
      BigInteger quotient = row == by ? ZERO : dot(row, by).divide(dot(by, by));
      Arrays.setAll(row, k -> row[k].subtract(quotient.multiply(by[k])));
      idle = quotient.signum() == 0 ? idle + 1 : 0;
    }
    return rows;
  }

  private static BigInteger dot(BigInteger[] v, BigInteger[] w) {
    BigInteger sum = ZERO;
    for (int k = 0; k < v.length; k++) {
      sum = sum.add(v[k].multiply(w[k]));
    }
    return sum;
  }
}
