package org.isolane.fuzz;

import static org.isolane.fuzz.Checks.check;
import static org.isolane.fuzz.Checks.refused;

import java.security.GeneralSecurityException;
import java.security.InvalidKeyException;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.List;
import org.isolane.sqisign.SqiSignParameters;
import org.isolane.sqisign.SqiSignPrivateKey;
import org.isolane.sqisign.SqiSignPublicKey;

/** SQIsign's verification, of any signature under any key. It may only say yes or no. */
final class SqiSignTarget implements Target {
  private static final List<SqiSignParameters> SETS = List.of(SqiSignParameters.values());
  private static final byte[] MESSAGE = {1};

  @Override
  public List<byte[]> seeds() throws GeneralSecurityException {
    List<byte[]> seeds = new ArrayList<>();
    for (SqiSignParameters set : SETS) {
      SecureRandom random = Checks.seeded();
      SqiSignPrivateKey key = SqiSignPrivateKey.generate(set, random);
      seeds.add(Input.of(SETS.indexOf(set), key.publicKey().encoded(), key.sign(MESSAGE, random)));
    }
    return seeds;
  }

  @Override
  public boolean accepts(Input input) {
    SqiSignPublicKey key;
    try {
      key = SqiSignPublicKey.decode(input.oneOf(SETS), input.field());
    } catch (InvalidKeyException e) {
      return refused(e);
    }
    byte[] signature = input.rest();
    boolean valid = key.verify(MESSAGE, signature);
    check(!valid || !key.verify(new byte[0], signature), "a signature is for one message");
    return valid;
  }
}
