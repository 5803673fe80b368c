package org.isolane.provider.internal;

import java.security.InvalidKeyException;
import java.security.KeyPair;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.SecureRandom;
import java.util.List;
import org.isolane.coral.CoralParameters;
import org.isolane.coral.CoralPrivateKey;
import org.isolane.coral.CoralPublicKey;

/** One set of CORAL, and its keys as the JCA sees them. */
record CoralKeySet(CoralParameters parameters) implements KeySet {
  static final KeySets FAMILY =
      new KeySets(
          CoralServices.FAMILY,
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
    return CoralServices.oid(algorithm());
  }

  @Override
  public int rawLength(boolean secret) {
    return secret ? parameters.privateKeyLength() : parameters.publicKeyLength();
  }

  @Override
  public NamedKey decode(boolean secret, byte[] raw) throws InvalidKeyException {
    return secret
        ? new Private(this, CoralPrivateKey.decode(parameters, raw))
        : new Public(this, CoralPublicKey.decode(parameters, raw));
  }

  @Override
  public KeyPair generate(SecureRandom random) {
    CoralPrivateKey key = CoralPrivateKey.generate(parameters, random);
    return new KeyPair(new Public(this, key.publicKey()), new Private(this, key));
  }

  static final class Public extends NamedKey implements PublicKey {
    private static final long serialVersionUID = 1;

    final transient CoralPublicKey key;

    Public(KeySet set, CoralPublicKey key) {
      super(set);
      this.key = key;
    }

    @Override
    byte[] raw() {
      return key.encoded();
    }

    @Override
    byte[] rawPublic() {
      return raw();
    }
  }

  static final class Private extends NamedKey implements PrivateKey {
    private static final long serialVersionUID = 1;

    final transient CoralPrivateKey key;

    Private(KeySet set, CoralPrivateKey key) {
      super(set);
      this.key = key;
    }

    @Override
    byte[] raw() {
      return key.encoded();
    }

    @Override
    byte[] rawPublic() {
      return key.publicKey().encoded();
    }

    @Override
    public void destroy() {
      key.destroy();
    }

    @Override
    public boolean isDestroyed() {
      return key.isDestroyed();
    }
  }
}
