package org.isolane.bigint;

import static org.isolane.bigint.DotInteger.ONE;
import static org.isolane.bigint.DotInteger.TEN;
import static org.isolane.bigint.DotInteger.TWO;
import static org.isolane.bigint.DotInteger.ZERO;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.math.BigInteger;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/** Bad input and extreme arguments get {@link BigInteger}'s answer, or its exception. */
class DotIntegerEdgesTest {
  private static String outcome(Supplier<Object> call) {
    try {
      return call.get().toString();
    } catch (ArithmeticException | NumberFormatException e) {
      return e.getClass().getName();
    }
  }

  private static void same(Supplier<Object> expected, Supplier<Object> actual) {
    assertEquals(outcome(expected), outcome(actual));
  }

  @Test
  void text() {
    String[] texts = {
      "",
      "-",
      "+",
      "-0",
      "+0",
      "000",
      "+007",
      "-007",
      "--1",
      "+-1",
      "1-",
      "1+1",
      " 1",
      "1 ",
      "0x1",
      "1_0",
      "1.0",
      "z",
      "Z",
      "\u0661\u0662",
      "\uff21",
      "1".repeat(30) + "-" + "1".repeat(17)
    };
    for (int radix : new int[] {-1, 0, 1, 2, 10, 16, 36, 37}) {
      for (String text : texts) {
        same(() -> new BigInteger(text, radix), () -> new DotInteger(text, radix));
      }
      assertEquals(
          BigInteger.valueOf(-1295).toString(radix), new DotInteger("-1295").toString(radix));
    }
  }

  @Test
  void bytes() {
    byte[][] inputs = {{}, {0}, {0, 0, 1}, {-1}, {-1, -1, 0}, {-1, 127}, {-128}, new byte[20]};
    for (byte[] bytes : inputs) {
      same(() -> new BigInteger(bytes), () -> new DotInteger(bytes));
      for (int signum : new int[] {-2, -1, 0, 1, 2}) {
        same(() -> new BigInteger(signum, bytes), () -> new DotInteger(signum, bytes));
      }
    }
  }

  @Test
  void everySmallOperand() {
    for (int i = -6; i <= 6; i++) {
      BigInteger a = BigInteger.valueOf(i);
      DotInteger x = DotInteger.valueOf(i);
      same(a::sqrt, x::sqrt);
      for (int j = -6; j <= 6; j++) {
        int n = j;
        BigInteger b = BigInteger.valueOf(j);
        DotInteger y = DotInteger.valueOf(j);
        same(() -> a.pow(n), () -> x.pow(n));
        same(() -> a.testBit(n), () -> x.testBit(n));
        same(() -> a.gcd(b), () -> x.gcd(y));
        same(() -> a.modInverse(b), () -> x.modInverse(y));
        same(() -> a.divideAndRemainder(b)[1], () -> x.divideAndRemainder(y)[1]);
        for (int k = -1; k <= 12; k++) {
          int m = k;
          same(() -> a.modPow(b, BigInteger.valueOf(m)), () -> x.modPow(y, DotInteger.valueOf(m)));
        }
      }
    }
  }

  @Test
  void extremeArguments() {
    DotInteger minusOne = ONE.negate();
    assertEquals(ZERO, ZERO.shiftLeft(Integer.MAX_VALUE));
    assertEquals(ZERO, ZERO.shiftRight(Integer.MIN_VALUE));
    assertEquals(ZERO, TEN.shiftLeft(Integer.MIN_VALUE));
    assertEquals(minusOne, TEN.negate().shiftRight(Integer.MAX_VALUE));
    assertEquals(minusOne, minusOne.pow(Integer.MAX_VALUE));
    assertEquals(true, minusOne.testBit(Integer.MAX_VALUE));
    assertEquals(Long.MIN_VALUE, DotInteger.valueOf(Long.MIN_VALUE).longValueExact());
    assertEquals(Integer.MIN_VALUE, DotInteger.valueOf(Integer.MIN_VALUE).intValueExact());
  }

  @Test
  void resultsBeyondTheRangeAreRefusedAtOnce() {
    assertThrows(ArithmeticException.class, () -> ONE.shiftLeft(Integer.MAX_VALUE));
    assertThrows(ArithmeticException.class, () -> ONE.shiftRight(Integer.MIN_VALUE));
    assertThrows(ArithmeticException.class, () -> TWO.pow(Integer.MAX_VALUE));
    assertThrows(ArithmeticException.class, () -> TEN.pow(700_000_000));
    assertThrows(ArithmeticException.class, () -> DotInteger.valueOf(3).pow(1_400_000_000));
  }

  @Test
  void arraysAreNotShared() {
    byte[] bytes = {1, 2};
    DotInteger x = new DotInteger(bytes);
    bytes[0] = 9;
    x.toByteArray()[1] = 9;
    assertEquals("258", x.toString());
  }
}
