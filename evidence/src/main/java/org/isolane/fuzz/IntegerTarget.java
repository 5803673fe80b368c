package org.isolane.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.isolane.fuzz.Checks.checkSame;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BinaryOperator;
import java.util.function.Supplier;
import org.isolane.bigint.DotInteger;

/** Numbers from text and bytes, and arithmetic on them, beside {@code BigInteger}. */
final class IntegerTarget implements Target {
  private record Operation(
      BinaryOperator<BigInteger> expected, BinaryOperator<DotInteger> actual) {}

  private static final List<Operation> OPERATIONS =
      List.of(
          new Operation(BigInteger::add, DotInteger::add),
          new Operation(BigInteger::subtract, DotInteger::subtract),
          new Operation(BigInteger::multiply, DotInteger::multiply),
          new Operation(BigInteger::divide, DotInteger::divide),
          new Operation(BigInteger::mod, DotInteger::mod),
          new Operation(BigInteger::gcd, DotInteger::gcd),
          new Operation(BigInteger::modInverse, DotInteger::modInverse),
          new Operation((a, b) -> b.sqrt(), (a, b) -> b.sqrt()),
          new Operation(
              (a, b) -> a.shiftRight((short) b.intValue()),
              (a, b) -> a.shiftRight((short) b.intValue())),
          new Operation(
              (a, b) -> a.modPow(BigInteger.valueOf(a.longValue()), b),
              (a, b) -> a.modPow(DotInteger.valueOf(a.longValue()), b)));

  @Override
  public List<byte[]> seeds() {
    BigInteger prime = BigInteger.ONE.shiftLeft(1279).subtract(BigInteger.ONE);
    List<byte[]> seeds = new ArrayList<>();
    for (int i = 0; i < OPERATIONS.size(); i++) {
      int radix = 2 + 3 * i;
      byte[] text = BigInteger.TEN.pow(100 * i + 1).negate().toString(radix).getBytes(UTF_8);
      seeds.add(Input.of(i, radix, text, prime));
    }
    return seeds;
  }

  @Override
  public boolean accepts(Input input) {
    Operation operation = input.oneOf(OPERATIONS);
    int radix = input.choice() % 40;
    String text = new String(input.field(), UTF_8);
    byte[] bytes = input.rest();
    Object expected =
        outcome(
            () ->
                operation
                    .expected
                    .apply(new BigInteger(text, radix), new BigInteger(bytes))
                    .toString(radix));
    Object actual =
        outcome(
            () ->
                operation
                    .actual
                    .apply(new DotInteger(text, radix), new DotInteger(bytes))
                    .toString(radix));
    checkSame(expected, actual, "the result or the exception");
    return actual instanceof String;
  }

  private static Object outcome(Supplier<String> computation) {
    try {
      return computation.get();
    } catch (NumberFormatException | ArithmeticException e) {
      return e.getClass();
    }
  }
}
