package org.isolane.benchmarks.timing;

import java.security.GeneralSecurityException;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.function.Consumer;
import org.isolane.benchmarks.jmh.PublicKeyWork;
import org.isolane.coral.internal.CoralSet;
import org.isolane.coral.internal.Sampler;
import org.isolane.isogeny.internal.kernel.Prime;

/** CORAL-500's key generation from a draw that is accepted at once, against other such draws. */
final class CoralKeys {
  private static final CoralSet SET = new CoralSet("500", Prime.P509, 396, 391);
  private static final int POOL = 64;

  private CoralKeys() {}

  static TimingTest test() throws GeneralSecurityException {
    SecureRandom source = PublicKeyWork.seeded(1);
    byte[][] accepted = new byte[POOL][];
    for (int i = 0; i < POOL; i++) {
      int place = i;
      generate(
          bytes -> {
            source.nextBytes(bytes);
            accepted[place] = Arrays.copyOf(bytes, bytes.length);
          });
    }
    return new TimingTest(
        accepted[0],
        random -> accepted[random.nextInt(1, POOL)],
        draw -> () -> generate(bytes -> System.arraycopy(draw, 0, bytes, 0, bytes.length)));
  }

  private static byte[] generate(Consumer<byte[]> draws) {
    return Sampler.generateVarTime(
        SET,
        new SecureRandom() {
          private static final long serialVersionUID = 1;

          @Override
          public void nextBytes(byte[] bytes) {
            draws.accept(bytes);
          }
        });
  }
}
