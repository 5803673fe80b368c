package org.isolane.sqisign.internal;

import static org.isolane.bigint.DotInteger.valueOf;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.security.SignatureException;
import java.util.Arrays;
import java.util.Set;
import java.util.TreeSet;
import org.isolane.Seeded;
import org.isolane.gaussian.internal.Numbers;
import org.isolane.isogeny.internal.kernel.Prime;
import org.junit.jupiter.api.Test;

/** Attempts that fail, and the seeds of keys that validation would refuse. */
class SigningTest {
  private static final SqiSet SET = new SqiSet(Prime.P326, 128, 196, 15, 146);
  private static final byte[] MESSAGE = {1, 2, 3};

  private final byte[] encoded = SecretIdeal.generate(SET, new Seeded(1));

  /** With N = 3, the auxiliary norm is often not coprime to N. */
  private Signing weak(Seeded random) throws Exception {
    Arrays.fill(encoded, 83, 206, (byte) 0);
    Numbers.write(valueOf(3), encoded, 83, 41);
    PublicCurve key = SecretIdeal.check(SET, encoded);
    return new Signing(key, encoded::clone, random);
  }

  @Test
  void aWholeMessageStartsAgainAndAStreamSaysSo() throws Exception {
    Set<String> retried = new TreeSet<>();
    for (int seed = 0; seed < 60 && retried.size() < 3; seed++) {
      Seeded held = new Seeded(seed);
      assertEquals(200, weak(held).signHeld(MESSAGE, 3).length);
      Seeded twice = new Seeded(seed);
      assertEquals(200, weak(twice).sign(out -> out.write(MESSAGE)).length);
      assertEquals(held.draws, twice.draws);
      if (held.draws > 1) {
        retried.addAll(Set.of("held", "twice"));
      }
      Signing stream = weak(new Seeded(seed));
      Commitment commitment = stream.commitToStream(MESSAGE);
      try {
        stream.respond(commitment);
      } catch (SignatureException e) {
        assertTrue(e.getMessage().endsWith("sign again"), e.getMessage());
        retried.add("stream");
      }
      assertThrows(IllegalStateException.class, () -> stream.respond(commitment));
    }
    assertEquals(Set.of("held", "twice", "stream"), retried);
  }

  private static byte[] seed(byte[] key, int attempt) {
    return new Hedge(SET, key, new Seeded(1)).seed(attempt, new byte[64], true);
  }

  @Test
  void everyByteOfTheKeyAndTheAttemptChangeTheSeed() {
    assertFalse(Arrays.equals(seed(encoded, 0), seed(encoded, 1)));
    for (int at = 0; at < encoded.length; at++) {
      byte[] other = encoded.clone();
      other[at] ^= 1;
      assertFalse(Arrays.equals(seed(encoded, 0), seed(other, 0)), "byte " + at);
    }
  }
}
