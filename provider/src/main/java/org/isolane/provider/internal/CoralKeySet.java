package org.isolane.provider.internal;

import java.security.InvalidKeyException;
import java.security.KeyPair;
import java.security.SecureRandom;
import java.util.List;
import org.isolane.coral.CoralParameters;
import org.isolane.coral.CoralPrivateKey;
import org.isolane.coral.CoralPublicKey;

/** One set of CORAL. */
record CoralKeySet(CoralParameters parameters) implements KeySet {
  static final KeySets FAMILY =
      new KeySets(
          NamedServices.CORAL.family(),
          List.of(
              new CoralKeySet(CoralParameters.CORAL_2000),
              new CoralKeySet(CoralParameters.CORAL_4000),
              new CoralKeySet(CoralParameters.CORAL_1000),
              new CoralKeySet(CoralParameters.CORAL_500),
              new CoralKeySet(CoralParameters.CORAL_505)));

  @Override
  public String algorithm() {
    return parameters.algorithm();
  }

  @Override
  public String oid() {
    return NamedServices.CORAL.oid(algorithm());
  }

  @Override
  public int rawLength(boolean secret) {
    return secret ? parameters.privateKeyLength() : parameters.publicKeyLength();
  }

  @Override
  public NamedKey decode(boolean secret, byte[] raw) throws InvalidKeyException {
    return secret
        ? wrap(CoralPrivateKey.decode(parameters, raw))
        : wrap(CoralPublicKey.decode(parameters, raw));
  }

  @Override
  public KeyPair generate(SecureRandom random) {
    CoralPrivateKey key = CoralPrivateKey.generate(parameters, random);
    return new KeyPair(wrap(key.publicKey()), wrap(key));
  }

  private NamedKey.Public wrap(CoralPublicKey key) {
    return new NamedKey.Public(this, key, key.encoded());
  }

  private NamedKey.Private wrap(CoralPrivateKey key) {
    return new NamedKey.Private(
        this, key, key.publicKey().encoded(), key::encoded, key::destroy, key::validate);
  }
}
