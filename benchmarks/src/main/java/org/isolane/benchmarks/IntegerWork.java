package org.isolane.benchmarks;

import java.math.BigInteger;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Random;
import org.isolane.bigint.DotInteger;

/** {@link DotInteger} beside {@link BigInteger}, on the same operands. */
final class IntegerWork {
  static final String DEFAULTS = "modPow:2048:3072:4096";

  private IntegerWork() {}

  static Map<String, Work> contenders(String operation, int bits) {
    if (!operation.equals("modPow")) {
      throw new IllegalArgumentException("Unknown operation " + operation);
    }
    Random random = new Random(bits);
    BigInteger m = new BigInteger(bits, random).setBit(bits - 1).setBit(0);
    BigInteger x = new BigInteger(bits - 1, random);
    BigInteger e = new BigInteger(bits, random);
    DotInteger dotM = DotInteger.valueOf(m);
    DotInteger dotX = DotInteger.valueOf(x);
    DotInteger dotE = DotInteger.valueOf(e);
    Map<String, Work> contenders = new LinkedHashMap<>();
    contenders.put("Isolane", () -> dotX.modPow(dotE, dotM));
    contenders.put("JDK", () -> x.modPow(e, m));
    return contenders;
  }
}
