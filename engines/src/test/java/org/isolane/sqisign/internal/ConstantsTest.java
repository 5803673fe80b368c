package org.isolane.sqisign.internal;

import static org.isolane.sqisign.internal.Reference.abscissa;
import static org.isolane.sqisign.internal.Reference.entries;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import org.isolane.bigint.DotInteger;
import org.isolane.bigint.internal.fixed.Arena;
import org.isolane.isogeny.internal.ScalarFp;
import org.isolane.isogeny.internal.TorsionBasis;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

class ConstantsTest {
  private static final String SETS = "org.isolane.sqisign.internal.Reference#SETS";

  /** Takes the coordinates of 1, i, g and ig. */
  private static Matrix action(SqiSet set, long... x) {
    long[][] words = Arrays.stream(x).mapToObj(c -> new long[] {c}).toArray(long[][]::new);
    return Constants.of(set).action(new Arena(), words);
  }

  @ParameterizedTest
  @FieldSource(SETS)
  void areTheOfficialOnes(SqiSet set) throws Exception {
    Reference official = Reference.read("constants.txt", set);
    Constants constants = Constants.of(set);
    assertEquals(official.number("p"), DotInteger.valueOf(set.prime().value));
    assertEquals(official.number("Dmix"), DotInteger.valueOf(constants.algebra.mixNorm));
    assertEquals(official.number("RICofactor"), DotInteger.valueOf(constants.algebra.cofactor));
    TorsionBasis basis = constants.start.basis(new ScalarFp(set.prime()));
    assertEquals(official.numbers("x_P0"), abscissa(basis.p()));
    assertEquals(official.numbers("x_Q0"), abscissa(basis.q()));
    assertEquals(official.numbers("x_P0_minus_Q0"), abscissa(basis.difference()));
    assertEquals(official.numbers("M_i"), entries(action(set, 0, 1, 0, 0)));
    assertEquals(official.numbers("M_half_i_plus_j"), entries(action(set, 0, 0, 1, 0)));
    assertEquals(official.numbers("M_half_1_plus_k"), entries(action(set, 1, 0, 0, 1)));
  }

  @ParameterizedTest
  @FieldSource(SETS)
  void matricesMultiplyAsQuaternionsDo(SqiSet set) {
    Matrix one = action(set, 1, 0, 0, 0);
    Matrix i = action(set, 0, 1, 0, 0);
    Matrix j = action(set, 0, -1, 2, 0);
    assertEquals(entries(action(set, -1, 0, 0, 0)), entries(i.times(i)));
    assertEquals(
        entries(one.times(Reference.words(DotInteger.valueOf(set.prime().value).negate()))),
        entries(j.times(j)));
    assertEquals(entries(action(set, 1, 0, 0, 2)), entries(i.times(j)));
    assertEquals(entries(action(set, -1, 0, 0, -2)), entries(j.times(i)));
    // That is 3 + 5i + 7j + 11k, and its conjugate.
    Matrix x = action(set, 14, -2, 14, 22);
    assertEquals(entries(action(set, -8, 2, -14, -22)), entries(x.adjugate()));
    DotInteger norm =
        DotInteger.valueOf(set.prime().value)
            .multiply(DotInteger.valueOf(170))
            .add(DotInteger.valueOf(34));
    assertEquals(entries(one.times(Reference.words(norm))), entries(one.times(x.determinant())));
  }
}
