package org.isolane.bigint.internal.fixed;

import java.math.BigInteger;
import java.util.Random;
import org.isolane.bigint.internal.words.FixedWidth;

/** Moves test values between {@code BigInteger} and {@link Int}. */
public final class Ints {
  private Ints() {}

  public static Int of(Arena arena, BigInteger x, int bits) {
    Int magnitude = arena.of(FixedWidth.from(x.abs(), bits / 64 + 1), bits + 1);
    Int result = arena.zero(bits);
    result.addMultiple(x.signum(), magnitude);
    return result;
  }

  public static BigInteger big(Int x) {
    long[] words = x.toWords(x.bits() / 64 + 2);
    return new BigInteger(FixedWidth.toBytes(words, 8 * words.length));
  }

  /** From 0 to 2^bits, often at an edge or much shorter than the width. */
  public static BigInteger natural(Random random, int bits) {
    int length = random.nextBoolean() ? bits : random.nextInt(bits + 1);
    return switch (random.nextInt(6)) {
      case 0 -> BigInteger.ONE.shiftLeft(length);
      case 1 -> BigInteger.ONE.shiftLeft(length).subtract(BigInteger.ONE);
      default -> new BigInteger(length, random);
    };
  }

  public static BigInteger signed(Random random, int bits) {
    return random.nextBoolean() ? natural(random, bits) : natural(random, bits).negate();
  }
}
