package org.isolane.quaternion.internal;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;
import static org.isolane.bigint.internal.fixed.Ints.big;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import org.isolane.bigint.internal.fixed.Arena;
import org.isolane.bigint.internal.fixed.Int;
import org.isolane.isogeny.internal.kernel.Prime;
import org.isolane.lattice.internal.Form;
import org.isolane.lattice.internal.Gaussian;
import org.isolane.quaternion.model.Model;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** The laws of the quaternion layer on seeded ideals, and its agreement with the plain model. */
class IdealTest {
  private static final Algebra ALGEBRA = new Algebra(Prime.P326.value, 128, 146);
  private static final ClassSampler SAMPLER = new ClassSampler(ALGEBRA);

  private final Arena arena = new Arena();
  private final Draws draws = new Draws(new byte[48], "any");

  private Ideal any() throws SearchFailure {
    return SAMPLER.mix(arena, draws, draws).ideal();
  }

  /** An element lies in I just if its product with conj(I) lies in N O0. */
  private static void assertHolds(Ideal ideal, Quaternion element) {
    for (Quaternion generator : List.of(ideal.v(), ideal.w())) {
      Quaternion product = element.times(generator.conjugate());
      assertEquals(ZERO, big(product.plainPart().mod(ideal.norm()).norm()));
      assertEquals(ZERO, big(product.b().mod(ideal.norm()).norm()));
    }
  }

  @Test
  void aReducedBasisSpansTheIdealAndIsShort() throws Exception {
    for (int run = 0; run < 30; run++) {
      arena.release(0);
      Ideal ideal = any();
      Ideal reduced = ideal.reduced().oriented();
      assertHolds(ideal, reduced.v());
      assertHolds(ideal, reduced.w());
      Form form = reduced.form();
      BigInteger first = big(form.first());
      BigInteger determinant = first.multiply(big(form.second()));
      assertEquals(ALGEBRA.p.shiftLeft(2), determinant.subtract(big(form.mixed().norm())));
      assertTrue(first.compareTo(big(form.second())) <= 0);
      assertTrue(big(form.mixed().real()).shiftLeft(1).compareTo(first) <= 0);
      assertTrue(big(form.mixed().imaginary()).shiftLeft(1).compareTo(first) <= 0);
      assertEquals(first.shiftRight(2), big(reduced.smallest().norm()));
    }
    assertTrue(arena.isSound());
  }

  @Test
  void anIntersectionLiesInBothAndNeedsCoprimeNorms() throws Exception {
    Ideal first = any().reduced();
    Ideal second = ClassSampler.primeEquivalentVarTime(any(), 15, draws, draws).ideal();
    Ideal both = first.intersect(second.norm(), second.w());
    for (Ideal ideal : List.of(first, second)) {
      assertHolds(ideal, both.v());
      assertHolds(ideal, both.w());
    }
    assertTrue(arena.isSound());
    second.intersect(second.norm(), second.w().times(first.v()));
    assertFalse(arena.isSound());
  }

  @Test
  void aBoundThatIsTooLowIsNoticed() throws Exception {
    Ideal ideal = any();
    new Ideal(ideal.norm(), ideal.v(), ideal.w(), 400).reduced();
    assertThrows(SearchFailure.class, () -> SearchFailure.check(arena));
  }

  @ParameterizedTest
  @EnumSource(names = {"P326", "P505", "P669"})
  void theNormEquationIsSolvedForEveryClass(Prime prime) throws Exception {
    ClassSampler classes = new ClassSampler(new Algebra(prime.value, 8, 8));
    for (int run = 0; run < (prime == Prime.P326 ? 100 : 15); run++) {
      arena.release(0);
      Ideal ideal = classes.mix(arena, draws, draws).ideal();
      NormEquation.Solution solution = NormEquation.solveVarTime(ideal, prime.f - 2, draws);
      BigInteger degree = big(solution.degree());
      assertHolds(ideal, solution.beta());
      assertEquals(degree, big(ideal.degree(solution.beta())));
      assertTrue(degree.testBit(0));
      assertEquals(
          degree.multiply(ONE.shiftLeft(prime.f - 2).subtract(degree)),
          big(solution.theta().norm()));
      assertHolds(ideal, solution.theta().times(solution.beta()).over(solution.degree()));
    }
    assertTrue(arena.isSound());
  }

  /** O0 itself has no solution of this shape, and the search says so. */
  @Test
  void aNormEquationWithoutASolutionEnds() {
    Int zero = arena.zero(0);
    Ideal order = new InertIdeal(ALGEBRA.p(arena), arena.constant(1), zero, zero).ideal();
    assertThrows(SearchFailure.class, () -> NormEquation.solveVarTime(order, 322, draws));
  }

  @Test
  void aResponseJoinsBothIdealsWithASmallOddDegree() throws Exception {
    for (int run = 0; run < 30; run++) {
      arena.release(0);
      Ideal left = any().reduced();
      InertIdeal right = any().reduced().smallest();
      ResponseLattice.Element response = ResponseLattice.sampleVarTime(left, right, 195, draws);
      BigInteger degree = big(response.degree());
      assertHolds(right.ideal(), response.alpha());
      assertHolds(left, response.alpha().conjugate());
      assertEquals(
          degree.multiply(big(left.norm().times(right.norm()))), big(response.alpha().norm()));
      assertTrue(degree.testBit(0) && degree.bitLength() <= 195);
    }
    Ideal left = any().reduced();
    InertIdeal right = any().reduced().smallest();
    assertThrows(SearchFailure.class, () -> ResponseLattice.sampleVarTime(left, right, 1, draws));
  }

  /** Draws the generator of an ideal of norm 2^lambda. */
  private Quaternion kernel(Int p, int lambda, Random random) {
    BigInteger modulus = ONE.shiftLeft(lambda);
    while (true) {
      // The norm of a + (c + di) j is a^2 + p(c^2 + d^2), and a is found bit by bit.
      BigInteger c = new BigInteger(lambda, random);
      BigInteger d = new BigInteger(lambda, random);
      BigInteger square = c.pow(2).add(d.pow(2)).multiply(big(p)).negate().mod(modulus);
      if ((square.intValue() & 7) == 1) {
        BigInteger a = ONE;
        for (int bit = 3; bit < lambda; bit++) {
          a = a.pow(2).subtract(square).testBit(bit) ? a.setBit(bit - 1) : a;
        }
        Gaussian timesJ = new Gaussian(Algebra.constant(arena, c), Algebra.constant(arena, d));
        Quaternion x = Quaternion.of(p, Gaussian.of(Algebra.constant(arena, a)), timesJ);
        // An odd element on the right moves the ideal, and so varies its factor 1 - i.
        Gaussian odd = Gaussian.of(arena, 2 * random.nextInt(9) + 1, 2 * random.nextInt(9));
        Quaternion unit = new Quaternion(p, odd.timesI(), odd);
        Quaternion moved = x.times(big(unit.norm()).testBit(0) ? unit : unit.plus(one(p)));
        if (moved.evenMask() == 0) {
          return moved;
        }
      }
    }
  }

  private Quaternion one(Int p) {
    return Quaternion.of(p, Gaussian.of(arena, 1, 0));
  }

  private static List<BigInteger> parts(InertIdeal ideal) {
    return List.of(big(ideal.norm()), big(ideal.x()), big(ideal.y()));
  }

  private static List<BigInteger> parts(Quaternion x) {
    return List.of(
        big(x.a().real()), big(x.a().imaginary()), big(x.b().real()), big(x.b().imaginary()));
  }

  @ParameterizedTest
  @CsvSource({
    "P326, 128, 196, 15, 146, 20",
    "P505, 192, 302, 19, 220, 4",
    "P669, 256, 400, 22, 286, 4"
  })
  void keysAndResponsesAreThoseOfTheModel(
      Prime prime, int lambda, int bits, int box, int cofactorBits, int runs) throws Exception {
    Algebra algebra = new Algebra(prime.value, lambda, cofactorBits);
    ClassSampler classes = new ClassSampler(algebra);
    AuxiliarySampler auxiliaries = new AuxiliarySampler(algebra, bits);
    Model model = new Model(prime.value, lambda, bits, cofactorBits);
    Random random = new Random(prime.f);
    for (int run = 0; run < runs; run++) {
      arena.release(0);
      byte[] seed = {(byte) run};
      Draws stream = new Draws(seed, "key");
      Draws defaults = new Draws(seed, "def");
      Ideal mix = classes.mix(arena, stream, defaults).ideal();
      InertIdeal key = ClassSampler.primeEquivalentVarTime(mix, box, stream, defaults);
      assertEquals(model.key(seed, box), parts(key));
      InertIdeal commitment = classes.mix(arena, stream, defaults).ideal().reduced().smallest();
      Quaternion kernel = kernel(key.p(), lambda, random);
      Response response =
          Response.draw(key, kernel, lambda, commitment, auxiliaries, new Draws(seed, "res"));
      assertEquals(
          model.response(seed, parts(key), parts(kernel), parts(commitment)),
          List.of(big(response.degree()), big(response.toFar().reduced().smallest().norm())));
    }
    assertTrue(arena.isSound());
  }
}
