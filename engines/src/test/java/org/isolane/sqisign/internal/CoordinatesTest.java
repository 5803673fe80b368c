package org.isolane.sqisign.internal;

import static org.isolane.sqisign.internal.Reference.entries;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.isolane.bigint.DotInteger;
import org.isolane.bigint.internal.fixed.Arena;
import org.isolane.isogeny.internal.Edwards;
import org.isolane.isogeny.internal.Element;
import org.isolane.isogeny.internal.TorsionBasis;
import org.isolane.isogeny.internal.kernel.Pack;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CoordinatesTest {
  private static final SqiSet SET = Reference.SETS.get(0);

  private static TorsionBasis times(Edwards curve, Pack pair, Matrix m) {
    Pack both = curve.combine(Matrix.entries(m), m.e, pair);
    long[] zero = {0};
    Matrix minus = Matrix.of(new Arena(), m.e, new long[] {1}, zero, new long[] {-1}, zero);
    Pack difference = curve.combine(Matrix.entries(m.times(minus)), m.e, pair);
    return new TorsionBasis(curve.point(both, 0), curve.point(both, 1), curve.point(difference, 0));
  }

  /** Sums on the curve and logarithms of pairings share no code, and each must undo the other. */
  @ParameterizedTest
  @ValueSource(ints = {127, 128, 130, 198, 321})
  void giveBackTheMatrixThatMadeThePoints(int e) {
    Random random = new Random(e);
    Constants constants = Constants.of(SET);
    // The first entry of the first has only the digits that lie furthest from zero.
    for (BigInteger first :
        List.of(new BigInteger("78".repeat(41), 16), new BigInteger(e, random))) {
      DotInteger[] m =
          Stream.of(
                  first.clearBit(0),
                  new BigInteger(e, random).setBit(0),
                  new BigInteger(e, random).setBit(0),
                  new BigInteger(e, random))
              .map(DotInteger::valueOf)
              .toArray(DotInteger[]::new);
      Matrix matrix = Reference.matrix(e, m);
      try (Workspace space = Workspace.forSecrets(SET.prime())) {
        Element a = space.fp().of(0);
        Edwards curve = space.edwards(a);
        TorsionBasis full = constants.start.basis(space.fp());
        Pack pair = curve.doubled(curve.lift(full), SET.prime().f - e);
        Element[] pairings = Pairings.of(space, a, full, times(curve, pair, matrix), e);
        Matrix found = constants.coordinates.of(space, e, pairings)[0];
        assertEquals(entries(matrix.normalised()), entries(found.normalised()));
      }
    }
  }
}
