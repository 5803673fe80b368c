package org.isolane.lea.internal;

import static org.isolane.lea.internal.Lea.BLOCK;

import java.security.InvalidAlgorithmParameterException;
import org.isolane.internal.Endian;
import org.jspecify.annotations.Nullable;

/** What both directions of GCM (SP 800-38D) share: the counter, the hash and the tag. */
public abstract sealed class Gcm implements CipherEngine permits GcmEncryptor, GcmDecryptor {
  private static final int PLAIN_IV_BYTES = 12;

  final StreamEngine gctr = new StreamEngine(Ctr.gctr(), true);

  /** E(J0), which hides the hash in the tag. */
  final byte[] tagMask = new byte[BLOCK];

  /** The whole tag, from {@link #computeTag} until {@link #reset}. */
  final byte[] tag = new byte[BLOCK];

  int tagBytes;

  private final byte[] j0 = new byte[BLOCK];
  private @Nullable Lea lea;

  @SuppressWarnings("NullAway.Init") // Set by init, which comes before any use.
  Ghash ghash;

  private long aadBytes;
  private long ciphertextBytes;
  private boolean aadEnded;

  public static void checkParameters(int ivBytes, int tagBits)
      throws InvalidAlgorithmParameterException {
    if (tagBits < 96 || tagBits > 128 || tagBits % 8 != 0) {
      throw new InvalidAlgorithmParameterException(
          "GCM tag is " + tagBits + " bits; use 96, 104, 112, 120 or 128");
    }
    checkShortParameters(ivBytes, tagBits);
  }

  private static void checkShortParameters(int ivBytes, int tagBits)
      throws InvalidAlgorithmParameterException {
    if (tagBits < 32 || tagBits > 128 || tagBits % 8 != 0) {
      throw new InvalidAlgorithmParameterException(
          "GCM tag is " + tagBits + " bits; even a short one is a multiple of 8 from 32 to 128");
    }
    if (ivBytes == 0) {
      throw new InvalidAlgorithmParameterException("GCM IV is empty; use 12 bytes");
    }
  }

  /** Takes short tags too. Unless those are wanted, {@link #checkParameters} comes first. */
  @Override
  public void init(Lea lea, byte[] iv, int tagBits) throws InvalidAlgorithmParameterException {
    checkShortParameters(iv.length, tagBits);
    if (lea != this.lea) { // The hash subkey and its table last as long as the key.
      wipeKey();
      this.lea = lea;
      ghash = new Ghash(lea);
    }
    reset();
    tagBytes = tagBits / 8;
    preCounterBlock(iv);
    lea.encryptBlock(j0, 0, tagMask, 0);
    Lea.inc32(j0, 1);
    gctr.init(lea, j0, 0);
    Lea.wipeBlock(j0);
  }

  private void preCounterBlock(byte[] iv) {
    if (iv.length == PLAIN_IV_BYTES) {
      Endian.putLongBe(j0, 0, Endian.longBe(iv, 0));
      Endian.putLongBe(j0, 8, (long) Endian.intBe(iv, 8) << 32 | 1);
    } else {
      ghash.update(iv, 0, iv.length);
      ghash.finish(0, iv.length, j0);
    }
  }

  @Override
  public final void updateAad(byte[] aad, int offset, int length) {
    if (aadEnded) {
      throw new IllegalStateException("GCM takes associated data only before the message");
    }
    ghash.update(aad, offset, length);
    aadBytes += length;
  }

  final void endAad() {
    if (!aadEnded) {
      ghash.pad();
      aadEnded = true;
    }
  }

  final void authenticate(byte[] ciphertext, int offset, int length) {
    endAad();
    ghash.update(ciphertext, offset, length);
    ciphertextBytes += length;
  }

  final long ciphertextBytes() {
    return ciphertextBytes;
  }

  final void computeTag() {
    ghash.finish(aadBytes, ciphertextBytes, tag);
    Lea.xorBlock(tagMask, tag, 0, tag, 0);
  }

  @Override
  public void reset() {
    if (lea != null) {
      ghash.reset();
    }
    gctr.reset();
    Lea.wipeBlock(tag);
    aadBytes = 0;
    ciphertextBytes = 0;
    aadEnded = false;
  }

  @Override
  public final void wipe() {
    reset();
    wipeKey();
  }

  private void wipeKey() {
    if (lea != null) {
      ghash.wipe();
      lea = null;
    }
    gctr.wipe();
    Lea.wipeBlock(tagMask);
  }
}
