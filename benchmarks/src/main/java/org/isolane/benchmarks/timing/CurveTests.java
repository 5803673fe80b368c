package org.isolane.benchmarks.timing;

import static org.isolane.benchmarks.timing.FixedWidthTests.BITS;
import static org.isolane.benchmarks.timing.FixedWidthTests.BYTES;
import static org.isolane.benchmarks.timing.FixedWidthTests.NUMBERS;
import static org.isolane.benchmarks.timing.Internals.call;
import static org.isolane.benchmarks.timing.Internals.field;

import java.security.GeneralSecurityException;
import java.util.Arrays;
import java.util.List;
import org.isolane.benchmarks.jmh.Work;
import org.isolane.bigint.internal.words.LittleEndian;
import org.isolane.isogeny.internal.Edwards;
import org.isolane.isogeny.internal.Element;
import org.isolane.isogeny.internal.Fp;
import org.isolane.isogeny.internal.Fp2;
import org.isolane.isogeny.internal.TorsionBasis;
import org.isolane.isogeny.internal.XPoint;
import org.isolane.isogeny.internal.kernel.Pack;
import org.isolane.isogeny.internal.kernel.Prime;
import org.isolane.sqisign.SqiSignParameters;

/**
 * The two steps on SQIsign's curves that take a secret digit by digit, at level I. The secret is
 * four numbers, as in {@link FixedWidthTests}.
 */
final class CurveTests {
  static final List<String> NAMES = List.of("SQIsign-logarithms", "SQIsign-combine");

  private static final Prime PRIME = Prime.P326;

  private CurveTests() {}

  static TimingTest named(String name) {
    return TimingTest.ofBytes(
        NUMBERS * BYTES,
        secret -> {
          // Both classes allocate alike, since the distances between arrays move the time.
          long[][] x = new long[NUMBERS][];
          Arrays.setAll(
              x, i -> LittleEndian.unsignedWords(secret, i * BYTES, BYTES, PRIME.words()));
          Object space = call("sqisign.internal.Workspace", "forSecrets", PRIME).run();
          Fp fp = (Fp) field(space, "fp");
          return name.endsWith("combine") ? combine(space, fp, x) : logarithms(space, fp, x);
        });
  }

  /** Each number gives a root of unity, which is 1 for 0. */
  private static Work logarithms(Object space, Fp fp, long[][] x) throws GeneralSecurityException {
    Object set = field(SqiSignParameters.P324_3, "set");
    Object coordinates = field(call("sqisign.internal.Constants", "of", set).run(), "coordinates");
    Element[] roots = new Element[x.length];
    for (int i = 0; i < x.length; i++) {
      Element z = fp.of(1).withImaginary(fp.of(x[i]));
      roots[i] = Fp2.powerVarTime(Fp2.conjugate(z).times(Fp2.inverse(z)), PRIME.c);
    }
    return Former.IS_TESTED
        ? call(coordinates, "logVarTime", space, roots[0], PRIME.f)
        : call(coordinates, "of", space, PRIME.f, new Element[][] {roots});
  }

  /** The numbers are the matrix. No formula asks whether the points lie on the curve. */
  private static Work combine(Object space, Fp fp, long[][] x) throws GeneralSecurityException {
    XPoint[] points = new XPoint[3];
    Arrays.setAll(points, i -> new XPoint(fp.of(2L + i), fp.of(1).withImaginary(fp.of(1))));
    TorsionBasis basis = new TorsionBasis(points[0], points[1], points[2]);
    if (Former.IS_TESTED) {
      return Former.combine(space, fp.of(0), basis, BITS, x);
    }
    long[][][] matrix = {x};
    Edwards curve = (Edwards) call(space, "edwards", fp.of(0)).run();
    Pack pair = curve.lift(basis);
    return () -> curve.combine(matrix, BITS, pair);
  }
}
