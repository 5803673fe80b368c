package org.isolane.benchmarks.timing;

import static org.isolane.benchmarks.timing.Internals.call;
import static org.isolane.benchmarks.timing.Internals.field;
import static org.isolane.benchmarks.timing.Internals.make;
import static org.isolane.bigint.DotInteger.ONE;
import static org.isolane.bigint.DotInteger.TWO;
import static org.isolane.bigint.DotInteger.ZERO;

import java.lang.reflect.Array;
import java.math.BigInteger;
import java.security.GeneralSecurityException;
import java.util.Arrays;
import org.isolane.benchmarks.jmh.Work;
import org.isolane.bigint.DotInteger;
import org.isolane.isogeny.internal.Element;
import org.isolane.isogeny.internal.TorsionBasis;
import org.isolane.isogeny.internal.kernel.Prime;
import org.isolane.sqisign.SqiSignParameters;

/**
 * What did the work of each block in commit 66d57a4, whose SQIsign was variable-time. It gets the
 * same inputs, and shows that a test would notice such code. Its classes lead the class path.
 */
final class Former {
  static final String PROPERTY = "timing.former";
  static final boolean IS_TESTED = Boolean.getBoolean(PROPERTY);

  private static final String QUATERNION = "quaternion.internal.";
  private static final DotInteger M = ONE.shiftLeft(FixedWidthTests.BITS);

  private Former() {}

  static Work block(String name, BigInteger[] numbers) throws GeneralSecurityException {
    DotInteger[] x = Arrays.stream(numbers).map(DotInteger::valueOf).toArray(DotInteger[]::new);
    return switch (name) {
      case "basics" -> () -> x[0].subtract(x[1]).multiply(x[2].subtract(x[3])).abs().sqrt();
      case "divide" -> () -> x[0].subtract(x[1]).multiply(x[2]).divideAndRemainder(odd(x[3]));
      case "divsteps" -> () -> odd(x[0]).gcd(odd(x[1]));
      case "power" -> call(QUATERNION + "TwoSquares", "quarterPowerVarTime", 2, odd(x[2]));
      case "reduce2" -> {
        Object v = quaternion(ONE, M, ZERO, ZERO, ZERO);
        Object w = quaternion(ONE, x[0], x[1], ONE, ZERO);
        yield call(make(QUATERNION + "Ideal", ONE, v, w), "reduced");
      }
      default -> reduce4(x);
    };
  }

  private static DotInteger odd(DotInteger x) {
    return x.shiftLeft(1).add(DotInteger.valueOf(3));
  }

  /** (a + bi + cj + dk) / 2. */
  private static Object quaternion(DotInteger p, DotInteger... x) throws GeneralSecurityException {
    String part = QUATERNION + "Gaussian";
    return make(QUATERNION + "Quaternion", p, make(part, x[0], x[1]), make(part, x[2], x[3]));
  }

  /** The lattice of two trivial ideals gets the test's Gram matrix in place of its own. */
  private static Work reduce4(DotInteger[] x) throws GeneralSecurityException {
    Object trivial = make(QUATERNION + "InertIdeal", DotInteger.valueOf(3), ONE, ZERO, ZERO);
    Object lattice = make(QUATERNION + "ResponseLattice", trivial, trivial);
    DotInteger[][] gram = (DotInteger[][]) field(lattice, "gram");
    DotInteger[][] heads = {{M, ZERO}, {ZERO, M}, {x[0], x[1]}, {x[2], x[3]}};
    for (int i = 0; i < heads.length; i++) {
      for (int j = 0; j < heads.length; j++) {
        DotInteger dot = heads[i][0].multiply(heads[j][0]).add(heads[i][1].multiply(heads[j][1]));
        gram[i][j] = dot.add(i == j && i > 1 ? ONE : ZERO);
      }
    }
    return call(lattice, "reduce");
  }

  static Work meetChallenge(byte[] key, int lambda) throws GeneralSecurityException {
    Object set = field(SqiSignParameters.P324_3, "set");
    Object inert = field(make("sqisign.internal.SecretIdeal", set, key), "ideal");
    DotInteger p = DotInteger.valueOf(Prime.P326.value);
    // The same kernel, multiplied out.
    DotInteger c = p.sqrt().shiftLeft(2);
    DotInteger d = p.shiftRight(1).sqrt().shiftLeft(2);
    Object kernel = quaternion(p, TWO.subtract(p.multiply(c)), p.multiply(d), TWO.add(c), d);
    Object challenge =
        call(QUATERNION + "Ideal", "generatedBy", ONE.shiftLeft(lambda), kernel).run();
    Work intersect = call(challenge, "intersect", call(inert, "ideal").run());
    return () -> call(intersect.run(), "reduced").run();
  }

  static Work combine(Object space, Element curve, TorsionBasis basis, int e, long[][] entries)
      throws GeneralSecurityException {
    Object[] x = new Object[entries.length];
    for (int i = 0; i < x.length; i++) {
      x[i] = call(QUATERNION + "Numbers", "of", entries[i]).run();
    }
    Object matrix = make("sqisign.internal.Matrix", e, x[0], x[1], x[2], x[3]);
    Object matrices = Array.newInstance(matrix.getClass(), 1);
    Array.set(matrices, 0, matrix);
    return call("sqisign.internal.Matrix", "apply", space, curve, basis, matrices);
  }
}
