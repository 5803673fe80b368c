package org.isolane.isogeny.internal;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import org.isolane.isogeny.internal.kernel.Field;
import org.isolane.isogeny.internal.kernel.Prime;
import org.isolane.isogeny.internal.kernel.ScalarField;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ElementTest {
  @ParameterizedTest
  @EnumSource
  void theInverseRootIsItsPower(Prime prime) {
    BigInteger p = prime.value;
    BigInteger any = new BigInteger(prime.bits(), new Random(1));
    try (Fp fp = new ScalarFp(prime)) {
      for (BigInteger x : List.of(BigInteger.ZERO, BigInteger.ONE, any, any.negate())) {
        assertArrayEquals(
            prime.wordsOf(x.modPow(p.shiftRight(2), p)),
            fp.of(prime.wordsOf(x)).inverseRoot().words());
      }
    }
  }

  @Test
  void whateverComesFromASecretIsWiped() {
    List<Element> secrets;
    try (Fp fp = new ScalarFp(Prime.P509);
        Field field = new ScalarField(Prime.P509)) {
      Element open = fp.of(5);
      Element x = fp.secretLane(Fp.load(field.pack(1), fp.of(7)), 0);
      secrets =
          List.of(
              x,
              open.plus(x),
              open.minus(x),
              open.times(x),
              x.squared(),
              x.inverseRoot(),
              open.negatedIf(1));
      secrets.forEach(secret -> assertEquals(0, secret.zeroBit()));
    }
    secrets.forEach(secret -> assertArrayEquals(new long[9], ((ScalarFp.Value) secret).limbs(0)));
  }

  @Test
  void keepingSomeWipesTheOthersSinceTheMark() {
    Fp fp = new ScalarFp(Prime.P326, true);
    Element before = fp.of(3);
    int mark = fp.mark();
    Element dropped = before.squared();
    Element kept = dropped.withImaginary(before).squared();
    fp.keep(mark, kept, kept.real(), before);
    assertArrayEquals(new long[6], ((ScalarFp.Value) dropped).limbs(0));
    Element expected = fp.of(72).withImaginary(fp.of(54));
    assertArrayEquals(expected.words(), kept.words());
    assertArrayEquals(fp.of(3).words(), before.words());
  }
}
