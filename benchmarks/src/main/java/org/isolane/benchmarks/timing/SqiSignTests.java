package org.isolane.benchmarks.timing;

import java.security.GeneralSecurityException;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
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
import org.isolane.sqisign.internal.Unhedged;

/** One private key of SQIsign's first set against a pool of others. */
final class SqiSignTests {
  static final List<String> NAMES = List.of("SQIsign-import", "SQIsign-ideal", "SQIsign-sign");

  private static final SqiSignParameters SET = SqiSignParameters.P324_3;
  private static final int LAMBDA = 128;
  private static final int POOL = 64;

  /**
   * A valid key whose N has all 328 bits, where a generated one has about 171. Code whose time
   * follows the lengths of its numbers is at its slowest with it.
   */
  private static final String LONGEST =
      """
      C1SwICQi6APodOHh1GnxofWNQrcZdxzKxSfMD2hzVoU+6wMFJn2I1gTGSSKRRxZFFwWL6+MkzjKS7F3s2PO/vDNWI9
      8QFbFLbUBMciyho6kMLgt/Lqo4M0g93BnQchq66iCylQ8pYMD2H5uAiLxC3/ToZyNuBe6yn02UxBJrtGOFxD5ZZO+R
      1VvhvO+3YxBV7eK2IcO+O4GqlzLzYANrbb/ye293gITWPImvjvmlkdERA34pkGbB9H6Un61jvTDZh1TvcgmBvag2Ec
      Jfv1KWLkyDfGwx8x3P+1tVxLhOv3+OsdqA8gyMxzNgneyp4eupjV1txEeeVu6G8cRbDT15xQV8O7fm1ndqm+f89nZo
      """;

  private SqiSignTests() {}

  static TimingTest named(String name) throws GeneralSecurityException {
    SecureRandom source = PublicKeyWork.seeded(1);
    SqiSignPrivateKey[] pool = new SqiSignPrivateKey[POOL];
    Arrays.setAll(pool, i -> SqiSignPrivateKey.generate(SET, source));
    if (name.equals("SQIsign-sign")) {
      pool[0] = SqiSignPrivateKey.decode(SET, Base64.getMimeDecoder().decode(LONGEST));
    }
    // The secret is the key's place in the pool.
    return new TimingTest(
        new byte[1],
        random -> new byte[] {(byte) random.nextInt(1, POOL)},
        place -> {
          byte[] encoded = pool[place[0]].encoded();
          return switch (name) {
            case "SQIsign-import" -> () -> SqiSignPrivateKey.decode(SET, encoded);
            case "SQIsign-ideal" ->
                Former.IS_TESTED ? Former.meetChallenge(encoded, LAMBDA) : meetChallenge(encoded);
            default -> sign(pool[place[0]], source);
          };
        });
  }

  /**
   * All signatures share one seed, and so one commitment, whose searches then add no noise. That
   * would give real keys away. The message is new each time, so that the other searches cannot take
   * the same count in one class throughout.
   */
  private static Work sign(SqiSignPrivateKey key, SecureRandom messages)
      throws GeneralSecurityException {
    byte[] message = new byte[32];
    messages.nextBytes(message);
    SecureRandom seed = new Unhedged(PublicKeyWork.seeded(2));
    return () -> key.sign(message, seed);
  }

  /**
   * Where the key's ideal meets that of one known challenge. No search adds its noise here, so this
   * shows far smaller differences than a whole signature does.
   */
  private static Work meetChallenge(byte[] encoded) {
    Arena arena = new Arena();
    Int p = Algebra.p(arena, Prime.P326.value);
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
