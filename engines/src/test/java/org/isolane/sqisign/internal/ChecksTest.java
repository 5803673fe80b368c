package org.isolane.sqisign.internal;

import static org.isolane.bigint.DotInteger.ONE;
import static org.isolane.bigint.DotInteger.TWO;
import static org.isolane.bigint.DotInteger.ZERO;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.isolane.Reachable;
import org.isolane.Seeded;
import org.isolane.bigint.DotInteger;
import org.isolane.bigint.internal.fixed.Arena;
import org.isolane.gaussian.internal.Numbers;
import org.isolane.isogeny.internal.AffinePoint;
import org.isolane.isogeny.internal.Descent;
import org.isolane.isogeny.internal.Doublings;
import org.isolane.isogeny.internal.Element;
import org.isolane.isogeny.internal.Fp2;
import org.isolane.isogeny.internal.Gluing;
import org.isolane.isogeny.internal.Gluing.Factor;
import org.isolane.isogeny.internal.Gluing.Share;
import org.isolane.isogeny.internal.TorsionBasis;
import org.isolane.isogeny.internal.XPoint;
import org.isolane.isogeny.internal.kernel.Pack;
import org.isolane.isogeny.internal.kernel.WatchedField;
import org.isolane.quaternion.internal.Draws;
import org.isolane.quaternion.internal.Ideal;
import org.isolane.quaternion.internal.NormEquation;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

/** Each check of verification stops a signature that has passed all checks before it. */
class ChecksTest {
  private static final SqiSet SET = Reference.SETS.get(0);
  private static final DotInteger P = DotInteger.valueOf(SET.prime().value);
  private static final int PART = 41;
  private static final int MATRIX = 82;
  private static final int ENTRY = 25;

  private static byte[] secret;
  private static PublicCurve key;
  private static byte[] signature;
  private static Matrix matrix;

  private final Workspace space = Workspace.forPublic(SET.prime());

  @BeforeAll
  static void sign() throws Exception {
    secret = SecretIdeal.generate(SET, new Seeded(1));
    key = SecretIdeal.check(SET, secret);
    signature = Reference.commit(key, new Seeded(2)).respond(secret.clone());
    matrix = Matrix.decode(new Arena(), SET.e(), signature, MATRIX, ENTRY);
    assertTrue(Verification.check(key, signature).finish());
  }

  private static TorsionBasis basis(Workspace space, Element curve, int hint, int e)
      throws Degenerate {
    return Hints.bases(space, e, new Hints.Source(curve, hint))[0];
  }

  private XPoint[] doubled(Element curve, int times, XPoint... points) {
    return Doublings.of(space.fp(), space.field(), times, points, curve);
  }

  private static void assertStops(String check, Executable work) {
    assertEquals(check, assertThrows(Degenerate.class, work).getMessage());
  }

  private static void assertStops(String check, byte[] changed) {
    assertStops(check, () -> Verification.check(key, changed));
  }

  private static byte[] withCurve(DotInteger real, DotInteger imaginary) {
    byte[] changed = signature.clone();
    Numbers.write(real, changed, 0, PART);
    Numbers.write(imaginary, changed, PART, PART);
    return changed;
  }

  private static byte[] with(Matrix other) {
    byte[] changed = signature.clone();
    other.encode(changed, MATRIX, ENTRY);
    return changed;
  }

  @Test
  void encodings() {
    assertStops("the length is wrong", Arrays.copyOf(signature, 199));
    assertStops("the length is wrong", Arrays.copyOf(signature, 201));
    DotInteger real = Numbers.read(signature, 0, PART);
    DotInteger imaginary = Numbers.read(signature, PART, PART);
    assertStops("a part of A is not below p", withCurve(real.add(P), imaginary));
    assertStops("a part of A is not below p", withCurve(real, imaginary.add(P)));
    assertStops("a part of A is not below p", withCurve(real, P));
    assertStops("the curve is singular", withCurve(TWO, ZERO));
    assertStops("the curve is singular", withCurve(P.subtract(TWO), ZERO));
    assertStops("A is 0, the curve for which anyone can sign", withCurve(ZERO, ZERO));
  }

  @Test
  void spareBitsAndTheNegatedMatrix() {
    String check = "the matrix is not reduced and normalised";
    assertStops(check, with(matrix.times(new long[] {-1})));
    for (int entry = 1; entry <= 4; entry++) {
      for (int bit : new int[] {0x40, 0x80}) {
        byte[] changed = signature.clone();
        changed[MATRIX + entry * ENTRY - 1] |= (byte) bit;
        assertStops(check, changed);
      }
    }
  }

  @Test
  void matricesThatGiveNoKernel() {
    DotInteger a = Reference.entries(matrix).get(0);
    DotInteger c = Reference.entries(matrix).get(2);
    assertStops("a generator has the wrong order", with(matrix.times(new long[] {2}).normalised()));
    assertStops("a generator has the wrong order", with(matrix.times(new long[] {0})));
    assertStops(
        "the generators are dependent", with(Reference.matrix(SET.e(), a, a, c, c).normalised()));
    // The orders are right, but the kernel is isotropic only down to some step.
    for (int bit : new int[] {2, 100, SET.e() - 4}) {
      DotInteger unit = ONE.shiftLeft(bit).add(ONE);
      assertStops(
          "the chain degenerated",
          with(matrix.times(Reference.matrix(SET.e(), unit, ZERO, ZERO, ONE)).normalised()));
    }
    // It is isotropic, but it is another.
    assertStops(
        "the codomain is no product",
        with(matrix.times(Reference.matrix(SET.e(), ONE, TWO, ZERO, ONE)).normalised()));
  }

  /** The gluing of the specification takes only x, so the sign of one column does not count. */
  @Test
  void aColumnMayBeNegated() throws Exception {
    Matrix other = matrix.times(Reference.matrix(SET.e(), ONE, ZERO, ZERO, ONE.negate()));
    assertTrue(Verification.check(key, with(other.normalised())).finish());
  }

  @Test
  void pointsThatAreNotOnTheCurve() throws Exception {
    Element curve = key.curve(space.fp());
    TorsionBasis basis = basis(space, curve, key.hint(), 20);
    Element x = space.fp().of(1);
    while (Fp2.isSquareVarTime(AffinePoint.ySquared(curve, x))) {
      x = x.plus(space.fp().of(1));
    }
    XPoint onTwist = new XPoint(x, space.fp().of(1));
    for (TorsionBasis wrong :
        List.of(
            new TorsionBasis(onTwist, basis.q(), basis.difference()),
            new TorsionBasis(basis.p(), onTwist, basis.difference()),
            new TorsionBasis(basis.p(), basis.q(), basis.q()))) {
      assertStops("a generator has the wrong order", () -> Side.of(space, curve, wrong));
    }
  }

  /** A signer checks no step, so the end must show a wrong kernel. */
  @Test
  void aSignersChainRefusesAWrongKernel() {
    int f = SET.prime().f;
    // The last is isotropic, and the others are so only down to some step.
    for (int bit : new int[] {2, 100, 300, f}) {
      Matrix wrong = Reference.matrix(f, ONE, TWO, ONE, ONE.shiftLeft(bit).add(ONE));
      assertThrows(Degenerate.class, () -> Constants.of(SET).start.image(space, wrong));
    }
  }

  /** The scheme is unforgeable, but not strongly so. */
  @Test
  void theTopBitsOfTheMatrixAreFree() throws Exception {
    for (int bits = 0; bits < 16; bits++) {
      DotInteger[] top = new DotInteger[4];
      for (int i = 0; i < 4; i++) {
        top[i] =
            DotInteger.valueOf((bits >> i) & 1)
                .shiftLeft(SET.e() - 1)
                .add(Reference.entries(matrix).get(i));
      }
      Matrix other = Reference.matrix(SET.e(), top);
      assertTrue(Verification.check(key, with(other.normalised())).finish());
    }
  }

  /**
   * These bits keep the kernel too, but most of them move the product out of the fixed map's way.
   */
  @Test
  void theNextBitIsFreeOnlyBelowAnEvenFirstEntry() throws Exception {
    Set<Boolean> parities = new HashSet<>();
    for (int seed = 0; seed < 6; seed++) {
      byte[] bytes = Reference.commit(key, new Seeded(seed)).respond(secret.clone());
      boolean even = bytes[MATRIX] % 2 == 0;
      parities.add(even);
      for (int entry = 1; entry < 4; entry++) {
        byte[] changed = bytes.clone();
        changed[MATRIX + (entry + 1) * ENTRY - 1] ^= 0x10;
        Verification verification = Verification.start(key, changed);
        assertEquals(entry == 2 && even, verification != null && verification.finish());
      }
    }
    assertEquals(2, parities.size());
  }

  @Test
  void theSearchBehindAnUnwrittenHintEnds() {
    byte[] changed = withCurve(TWO.modPow(P.add(ONE).shiftRight(2), P), ZERO);
    changed[198] = 1;
    assertStops("no hint was found", changed);
  }

  @Test
  void anUnwrittenHintStandsForTheFirstFrom128() throws Exception {
    Element curve = key.curve(space.fp());
    int isSquare = key.hint() & 1;
    List<DotInteger> unwritten = Reference.abscissa(basis(space, curve, isSquare, 130).p());
    for (int h = 128; h < 200; h++) {
      XPoint p = basis(space, curve, 2 * h + isSquare, 130).p();
      XPoint top = doubled(curve, 129, p, p)[0];
      if (top.hasOrderTwoBit(curve) == 1 && top.x().zeroBit() == 0) {
        assertEquals(Reference.abscissa(p), unwritten);
        return;
      }
    }
    throw new AssertionError("no h qualifies");
  }

  @Test
  void challengeKernelsOfTheWrongOrderOrAboveTheOrigin() throws Exception {
    Element curve = key.curve(space.fp());
    TorsionBasis basis = basis(space, curve, key.hint(), 130);
    XPoint larger = basis(space, curve, key.hint(), 131).p();
    for (XPoint wrong : List.of(basis.p().doubled(curve), larger, XPoint.infinity(space.fp()))) {
      assertStops(
          "the challenge has the wrong order",
          () -> ChallengeChain.codomain(space, curve, wrong, 128));
    }
    assertStops(
        "the challenge lies above (0, 0)",
        () -> ChallengeChain.codomain(space, curve, basis.q(), 128));
  }

  @Test
  void aDiagonalKernelAndAGluingWithoutPointsOfOrderEight() throws Exception {
    Element curve = key.curve(space.fp());
    TorsionBasis basis = basis(space, curve, key.hint(), 20);
    Descent first = Side.of(space, curve, basis).descent(18);
    Descent second = Side.of(space, curve, basis).descent(18);
    assertThrows(Degenerate.class, () -> new ProductChain(space, first, second, 18, null));

    XPoint[] t8 = doubled(curve, 17, basis.p(), basis.q());
    XPoint[] t4 = doubled(curve, 1, t8);
    for (int wrong = 0; wrong < 4; wrong++) {
      Share p = new Share(wrong % 2 == 0 ? t8[0] : t4[0], t4[0]);
      Share q = new Share(wrong / 2 == 0 ? t8[1] : t4[0], t4[1]);
      Factor factor = new Factor(p, q, t4[0].doubled(curve));
      assertEquals(wrong == 0 ? 0 : 1, new Gluing(factor, factor).failedBit());
    }
  }

  @Test
  void allModelsOfACurveHaveOneCanonicalCoefficient() throws Exception {
    Element u = space.fp().of(5).withImaginary(space.fp().of(7));
    Element v = space.fp().of(11);
    Set<List<DotInteger>> found = new HashSet<>();
    for (XPoint point :
        List.of(
            new XPoint(u, v),
            new XPoint(v, u),
            new XPoint(u, Fp2.timesI(v)),
            new XPoint(u.plus(v), u.minus(v)))) {
      CanonicalCurve curve = new CanonicalCurve(space, point);
      found.add(Reference.parts(curve.a));
      assertEquals(1, curve.point(point).z().zeroBit());
      assertEquals(1, curve.point(new XPoint(point.z(), point.x())).hasOrderTwoBit(curve.a));
    }
    assertEquals(1, found.size());
    for (Element singular : List.of(u, u.negated(), Fp2.timesI(u), space.fp().of(0))) {
      assertStops(
          "a codomain is singular", () -> new CanonicalCurve(space, new XPoint(u, singular)));
    }
  }

  @Test
  void noFormulaAddsMoreThanTheKernelsAllow() throws Exception {
    WatchedField field = WatchedField.quadratic(SET.prime());
    Workspace watched = new Workspace(SET.prime(), space.fp(), field);
    Element curve = key.curve(space.fp());
    ChallengeChain.codomain(watched, curve, basis(watched, curve, key.hint(), 130).p(), 128);
    Ideal ideal = new SecretIdeal(SET, new Arena(), secret).ideal.ideal();
    IdealIsogeny.of(
        watched,
        Constants.of(SET),
        NormEquation.solveVarTime(ideal, SET.idealBits(), new Draws(secret, "def")));
    assertTrue(field.heaviest >= 4 && field.heaviest <= Pack.MAX_WEIGHT, "" + field.heaviest);
  }

  @Test
  void aCommitmentGivesOneResponseAndIsThenWiped() throws Exception {
    Commitment used = Reference.commit(key, new Seeded(2));
    List<Object> arrays = Reachable.arrays(used);
    String before = Reachable.contents(arrays);
    assertArrayEquals(signature, used.respond(secret.clone()));
    assertThrows(IllegalStateException.class, () -> used.respond(secret.clone()));
    assertNotEquals(before, Reachable.contents(arrays));
    Commitment dropped = Reference.commit(key, new Seeded(3));
    dropped.close();
    assertEquals(leftIn(arrays), leftIn(Reachable.arrays(dropped)));
    assertEquals(leftIn(Reachable.arrays(used)), leftIn(Reachable.arrays(dropped)));
  }

  /** Leaves out the constants, and zeros, of which each commitment holds another amount. */
  private static String leftIn(List<Object> arrays) throws IllegalAccessException {
    Set<Object> constants = new HashSet<>(Reachable.arrays(Constants.of(SET)));
    return Reachable.contents(
        arrays.stream()
            .filter(array -> !constants.contains(array))
            .filter(
                array ->
                    Reachable.contents(List.of(array)).chars().anyMatch(c -> c >= '1' && c <= '9'))
            .toList());
  }
}
