package org.isolane.provider.internal.lea;

import java.nio.ByteBuffer;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.Provider;
import java.util.Objects;
import javax.crypto.AEADBadTagException;
import javax.crypto.IllegalBlockSizeException;
import org.isolane.lea.internal.HeldBytes;
import org.isolane.lea.internal.KeyWrap;
import org.jspecify.annotations.Nullable;

/**
 * {@code Cipher.LEA/KW/NoPadding} and {@code LEA/KWP/NoPadding}. They follow the JDK's AES, in
 * calling the check value an IV, and in their exceptions.
 */
final class LeaKeyWrapSpi extends WholeMessageCipherSpi {
  private final boolean padded;
  private @Nullable KeyWrap engine;
  private long check = KeyWrap.KW_CHECK;

  LeaKeyWrapSpi(Provider provider, boolean padded) {
    super(provider, padded ? "KWP" : "KW", padded ? "LEA-KWP" : "LEA", KeyWrap.MAX_PLAINTEXT);
    this.padded = padded;
  }

  @Override
  protected int engineGetKeySize(Key key) throws InvalidKeyException {
    return LeaCipherSpi.keyBits(key);
  }

  @Override
  protected void engineUpdateAAD(byte[] aad, int offset, int length) {
    throw new UnsupportedOperationException(
        "Key wrap takes no associated data; use LEA/SIV/NoPadding");
  }

  @Override
  byte[] start(byte[] key, byte @Nullable [] givenIv)
      throws InvalidKeyException, InvalidAlgorithmParameterException {
    if (givenIv != null && padded) {
      checkPaddedIv(givenIv);
    } else if (givenIv != null && givenIv.length != KeyWrap.HALF) {
      throw new InvalidAlgorithmParameterException(
          "KW IV is " + givenIv.length + " bytes; use 8, or no parameters");
    }
    KeyWrap next = new KeyWrap(key);
    if (engine != null) {
      engine.wipe();
    }
    engine = next;
    if (padded) {
      return ByteBuffer.allocate(Integer.BYTES).putInt(KeyWrap.KWP_CHECK).array();
    }
    check = givenIv == null ? KeyWrap.KW_CHECK : ByteBuffer.wrap(givenIv).getLong();
    return ByteBuffer.allocate(Long.BYTES).putLong(check).array();
  }

  static void checkPaddedIv(byte[] iv) throws InvalidAlgorithmParameterException {
    if (iv.length != Integer.BYTES || ByteBuffer.wrap(iv).getInt() != KeyWrap.KWP_CHECK) {
      throw new InvalidAlgorithmParameterException(
          "KWP's IV is always a65959a6; use that, or no parameters");
    }
  }

  @Override
  long resultBytes(boolean encrypt, long inputBytes) {
    return encrypt ? KeyWrap.wrappedBytes(inputBytes) : inputBytes - KeyWrap.HALF;
  }

  @Override
  byte[] run(boolean encrypt, HeldBytes aad, byte[] in, int offset, int length)
      throws IllegalBlockSizeException {
    KeyWrap keyed = Objects.requireNonNull(engine);
    if (encrypt) {
      return padded ? keyed.wrapPadded(in, offset, length) : keyed.wrap(check, in, offset, length);
    }
    try {
      return padded
          ? keyed.unwrapPadded(in, offset, length)
          : keyed.unwrap(check, in, offset, length);
    } catch (AEADBadTagException e) {
      IllegalBlockSizeException asInTheJdk = new IllegalBlockSizeException(e.getMessage());
      asInTheJdk.initCause(e);
      throw asInTheJdk;
    }
  }
}
