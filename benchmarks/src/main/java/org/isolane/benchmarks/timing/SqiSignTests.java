package org.isolane.benchmarks.timing;

import java.security.GeneralSecurityException;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.isolane.benchmarks.jmh.PublicKeyWork;
import org.isolane.benchmarks.jmh.Work;
import org.isolane.bigint.internal.fixed.Arena;
import org.isolane.bigint.internal.fixed.Int;
import org.isolane.isogeny.internal.kernel.Prime;
import org.isolane.lattice.internal.Gaussian;
import org.isolane.quaternion.internal.Algebra;
import org.isolane.quaternion.internal.InertIdeal;
import org.isolane.quaternion.internal.Quaternion;
import org.isolane.sqisign.SqiSignParameters;
import org.isolane.sqisign.SqiSignPrivateKey;

/** One private key of SQIsign's first set against a pool of others. */
final class SqiSignTests {
  static final List<String> NAMES = List.of("SQIsign-import", "SQIsign-ideal", "SQIsign-sign");

  private static final SqiSignParameters SET = SqiSignParameters.P324_3;
  private static final int LAMBDA = 128;
  private static final int POOL = 64;

  private SqiSignTests() {}

  static TimingTest named(String name) throws GeneralSecurityException {
    SecureRandom random = PublicKeyWork.seeded(2);
    return switch (name) {
      case "SQIsign-import" ->
          underKey(
              key -> {
                byte[] encoded = key.encoded();
                return () -> SqiSignPrivateKey.decode(SET, encoded);
              });
      case "SQIsign-ideal" -> underKey(SqiSignTests::meetChallenge);
      default -> underKey(key -> () -> key.sign(new byte[32], random));
    };
  }

  /** The secret is the key's place in the pool. */
  private static TimingTest underKey(Function<SqiSignPrivateKey, Work> setUp)
      throws GeneralSecurityException {
    SecureRandom source = PublicKeyWork.seeded(1);
    SqiSignPrivateKey[] pool = new SqiSignPrivateKey[POOL];
    Arrays.setAll(pool, i -> SqiSignPrivateKey.generate(SET, source));
    return new TimingTest(
        new byte[1],
        random -> new byte[] {(byte) random.nextInt(1, POOL)},
        place -> setUp.apply(pool[place[0]]));
  }

  /**
   * Where the key's ideal meets that of one known challenge. No search adds its noise here, so this
   * shows far smaller differences than a whole signature does.
   */
  private static Work meetChallenge(SqiSignPrivateKey key) {
    Arena arena = new Arena();
    Int p = Algebra.p(arena, Prime.P326.value);
    byte[] encoded = key.encoded();
    int length = Prime.P326.bytes();
    Int[] parts = new Int[3];
    Arrays.setAll(parts, i -> arena.read(encoded, SET.publicKeyLength() + i * length, length));
    InertIdeal ideal = new InertIdeal(p, parts[0], parts[1], parts[2]);
    // The norm of 1 + j is p + 1, and the other factor has an odd one.
    Gaussian one = Gaussian.of(arena, 1, 0);
    Gaussian any = new Gaussian(p.sqrt().shiftLeft(1), p.shiftRight(1).sqrt().shiftLeft(1));
    Quaternion kernel = Quaternion.of(p, one, one).times(Quaternion.of(p, one, any));
    return () -> ideal.ideal().intersect(arena.powerOfTwo(LAMBDA), kernel).reduced().smallest();
  }
}
