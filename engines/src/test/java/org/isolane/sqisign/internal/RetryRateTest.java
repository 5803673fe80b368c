package org.isolane.sqisign.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.security.SignatureException;
import org.isolane.Seeded;
import org.isolane.sqisign.SqiSignParameters;
import org.isolane.sqisign.SqiSignPrivateKey;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * Counts the attempts of whole keys and signatures. Each attempt draws from its source once. The
 * property isolane.signatures sets the count for the first set, and the others get a tenth of it.
 */
class RetryRateTest {
  private static final int SIGNATURES = Integer.getInteger("isolane.signatures", 10);
  private static final int SIGNATURES_FOR_A_KEY = 100;
  private static final byte[] MESSAGE = {1, 2, 3};

  @ParameterizedTest
  @EnumSource
  void noAttemptFails(SqiSignParameters parameters) throws SignatureException {
    int signatures = parameters.ordinal() == 0 ? SIGNATURES : SIGNATURES / 10;
    Seeded forKeys = new Seeded(parameters.ordinal());
    Seeded forSignatures = new Seeded(-1 - parameters.ordinal());
    int keys = 0;
    for (int left = signatures; left > 0; left -= SIGNATURES_FOR_A_KEY, keys++) {
      SqiSignPrivateKey key = SqiSignPrivateKey.generate(parameters, forKeys);
      assertTrue(key.publicKey().verify(MESSAGE, key.sign(MESSAGE, forSignatures)));
      for (int i = 1; i < Math.min(left, SIGNATURES_FOR_A_KEY); i++) {
        key.sign(MESSAGE, forSignatures);
      }
    }
    System.out.printf(
        "%s: %d signatures from %d attempts; %d keys from %d attempts%n",
        parameters, signatures, forSignatures.draws, keys, forKeys.draws);
    assertEquals(signatures, forSignatures.draws);
    assertEquals(keys, forKeys.draws);
  }
}
