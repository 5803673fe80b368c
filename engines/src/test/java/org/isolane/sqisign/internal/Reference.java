package org.isolane.sqisign.internal;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.security.SignatureException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.isolane.bigint.DotInteger;
import org.isolane.bigint.internal.fixed.Arena;
import org.isolane.bigint.internal.words.LittleEndian;
import org.isolane.gaussian.internal.Numbers;
import org.isolane.isogeny.internal.Element;
import org.isolane.isogeny.internal.Fp2;
import org.isolane.isogeny.internal.XPoint;
import org.isolane.isogeny.internal.kernel.Prime;

/** One set's block of a file of outside values. */
record Reference(Map<String, String> fields) {
  static final List<SqiSet> SETS =
      List.of(
          new SqiSet(Prime.P326, 128, 196, 15, 146),
          new SqiSet(Prime.P505, 192, 302, 19, 220),
          new SqiSet(Prime.P669, 256, 400, 22, 286));

  static Reference read(String name, SqiSet set) throws IOException {
    Path path = Path.of(System.getProperty("isolane.vectors"), "sqisign-r3", name).normalize();
    if (!Files.exists(path)) {
      assertFalse(Boolean.getBoolean("isolane.vectors.required"), path + " is absent");
      abort("the outside known answers are not at " + path);
    }
    Map<String, String> fields = new HashMap<>();
    Files.readAllLines(path).stream()
        .dropWhile(line -> !line.equals("[p" + set.prime().f + "_" + set.prime().c + "]"))
        .skip(1)
        .takeWhile(line -> !line.isBlank())
        .map(line -> line.split(" = ", 2))
        .forEach(pair -> fields.put(pair[0], pair[1]));
    return new Reference(fields);
  }

  List<DotInteger> numbers(String name) {
    return Arrays.stream(fields.get(name).split(" "))
        .map(hex -> new DotInteger(hex.replace("0x", ""), 16))
        .toList();
  }

  DotInteger number(String name) {
    return numbers(name).get(0);
  }

  static List<DotInteger> parts(Element x) {
    return List.of(Numbers.of(x.real().words()), Numbers.of(x.imaginary().words()));
  }

  static List<DotInteger> abscissa(XPoint point) {
    return parts(point.x().times(Fp2.inverse(point.z())));
  }

  /** In two's complement. */
  static long[] words(DotInteger x) {
    return LittleEndian.wordsVarTime(new BigInteger(x.toByteArray()), x.bitLength() / 64 + 1);
  }

  static Matrix matrix(int e, DotInteger... entries) {
    return Matrix.of(
        new Arena(), e, Arrays.stream(entries).map(Reference::words).toArray(long[][]::new));
  }

  static List<DotInteger> entries(Matrix m) {
    return IntStream.range(0, 4).mapToObj(i -> Numbers.of(m.entry(i / 2, i % 2).clone())).toList();
  }

  /** With the source's bytes as the seed. */
  static Commitment commit(PublicCurve key, SecureRandom random) throws SignatureException {
    byte[] seed = new byte[SqiSet.SEED_BYTES];
    random.nextBytes(seed);
    return Commitment.of(key, seed);
  }
}
