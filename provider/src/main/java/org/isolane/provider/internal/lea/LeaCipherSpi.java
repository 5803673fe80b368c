package org.isolane.provider.internal.lea;

import java.security.AlgorithmParameters;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.NoSuchAlgorithmException;
import java.security.Provider;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
import java.util.Locale;
import javax.crypto.BadPaddingException;
import javax.crypto.Cipher;
import javax.crypto.IllegalBlockSizeException;
import javax.crypto.NoSuchPaddingException;
import javax.crypto.ShortBufferException;
import org.isolane.lea.LeaCipher;
import org.isolane.lea.LeaMode;
import org.isolane.lea.LeaPadding;
import org.isolane.lea.internal.CipherEngine;
import org.isolane.lea.internal.Engines;
import org.isolane.lea.internal.Lea;
import org.isolane.provider.internal.common.ArrayCipherSpi;
import org.isolane.provider.internal.common.SecretKeys;
import org.isolane.provider.spec.ShortTagGcmParameterSpec;
import org.jspecify.annotations.Nullable;

/** {@code Cipher.LEA}, {@code LEA-GCM} and {@code LEA-CCM}. Bare LEA only decrypts, in ECB. */
final class LeaCipherSpi extends ArrayCipherSpi {
  private static final byte[] EMPTY = {};

  private final Provider provider;

  /** The mode that the service's name fixes. */
  private final @Nullable LeaMode only;

  private LeaMode mode;
  private boolean modeIsNamed;
  private LeaPadding padding;
  private @Nullable LeaCipher cipher;
  private @Nullable ModeParameters parameters;

  /** How much more GCM may encrypt, or -1 after a refusal. Other modes have no limit here. */
  private long room = Long.MAX_VALUE;

  LeaCipherSpi(Provider provider, String name) {
    this.provider = provider;
    only = name.equals("LEA") ? null : LeaMode.valueOf(name.substring("LEA-".length()));
    mode = only == null ? LeaMode.ECB : only;
    modeIsNamed = only != null;
    padding = only == null ? LeaPadding.PKCS5 : LeaPadding.NONE;
  }

  @Override
  protected void engineSetMode(String name) throws NoSuchAlgorithmException {
    mode =
        switch (name.toUpperCase(Locale.ROOT)) {
          case "ECB" -> LeaMode.ECB;
          case "CBC" -> LeaMode.CBC;
          case "CTR", "SIC" -> LeaMode.CTR;
          case "CFB", "CFB128" -> LeaMode.CFB;
          case "CFB8" -> LeaMode.CFB8;
          case "OFB", "OFB128" -> LeaMode.OFB;
          case "GCM" -> LeaMode.GCM;
          case "CCM" -> LeaMode.CCM;
          // Each has a service of its own, so only another padding leads here.
          case "SIV", "KW", "KWP" ->
              throw new NoSuchAlgorithmException(
                  name + " takes no padding; use LEA/" + name + "/NoPadding");
          default ->
              throw new NoSuchAlgorithmException(
                  "LEA has no mode %s; use GCM, CCM, SIV, KW, KWP, CTR, CBC, CFB, CFB8, OFB or ECB"
                      .formatted(name));
        };
    modeIsNamed = true;
    if (only != null && mode != only) {
      throw new NoSuchAlgorithmException(
          "LEA-" + only + " has no mode " + name + "; use LEA/" + name);
    }
  }

  @Override
  protected void engineSetPadding(String name) throws NoSuchPaddingException {
    padding =
        switch (name.toUpperCase(Locale.ROOT)) {
          case "NOPADDING" -> LeaPadding.NONE;
          case "PKCS5PADDING", "PKCS7PADDING" -> LeaPadding.PKCS5;
          case "ISO10126PADDING", "ISO10126-2PADDING" -> LeaPadding.ISO10126;
          case "ISO7816-4PADDING", "ISO9797-1PADDING" -> LeaPadding.ISO7816_4;
          case "X9.23PADDING", "X923PADDING" -> LeaPadding.X9_23;
          case "ZEROBYTEPADDING" -> LeaPadding.ZERO_BYTE;
          default ->
              throw new NoSuchPaddingException(
                  "LEA has no padding " + name + "; use NoPadding or PKCS5Padding");
        };
    if (padding != LeaPadding.NONE && !Engines.takesPadding(mode)) {
      throw new NoSuchPaddingException(mode + " takes no padding; use NoPadding");
    }
  }

  @Override
  protected int engineGetBlockSize() {
    return 16;
  }

  @Override
  protected int engineGetKeySize(Key key) throws InvalidKeyException {
    return keyBits(key);
  }

  static int keyBits(Key key) throws InvalidKeyException {
    byte[] bytes = SecretKeys.rawBytes(key);
    SecretKeys.wipe(bytes);
    Lea.checkKeyLength(bytes.length);
    return 8 * bytes.length;
  }

  @Override
  protected int engineGetOutputSize(int length) {
    return CipherStreams.outputSize(cipher().finalSize(length), updateSize(length), length);
  }

  @Override
  protected int updateSize(int length) {
    return cipher().updateSize(length);
  }

  @Override
  protected byte @Nullable [] engineGetIV() {
    return parameters == null || mode == LeaMode.ECB ? null : parameters.iv().clone();
  }

  @Override
  protected @Nullable AlgorithmParameters engineGetParameters() {
    return parameters == null ? null : parameters.toAlgorithmParameters(provider);
  }

  @Override
  protected void engineInit(
      int opmode,
      @Nullable Key key,
      @Nullable AlgorithmParameters params,
      @Nullable SecureRandom random)
      throws InvalidKeyException, InvalidAlgorithmParameterException {
    engineInit(opmode, key, params == null ? null : ModeParameters.specOf(mode, params), random);
  }

  @Override
  protected void engineInit(
      int opmode,
      @Nullable Key key,
      @Nullable AlgorithmParameterSpec spec,
      @Nullable SecureRandom random)
      throws InvalidKeyException, InvalidAlgorithmParameterException {
    boolean encrypting = opmode == Cipher.ENCRYPT_MODE || opmode == Cipher.WRAP_MODE;
    byte[] bytes = SecretKeys.rawBytes(key);
    try {
      if (encrypting && !modeIsNamed) {
        throw new InvalidKeyException(
            "LEA without a mode is ECB, which shows equal blocks and detects no change; use"
                + " LEA/GCM/NoPadding, or LEA/ECB/PKCS5Padding for the same bytes as before");
      }
      ModeParameters next =
          spec == null
              ? ModeParameters.draw(mode, encrypting, random)
              : ModeParameters.of(mode, spec);
      if (encrypting) {
        cipher().initEncrypt(bytes, next.iv(), next.tagBits());
      } else if (spec instanceof ShortTagGcmParameterSpec) {
        cipher().initDecryptWithShortTag(bytes, next.iv(), next.tagBits());
      } else {
        cipher().initDecrypt(bytes, next.iv(), next.tagBits());
      }
      parameters = next;
      boolean limited = encrypting && mode == LeaMode.GCM;
      room = limited ? CipherEngine.MAX_ARRAY - next.tagBits() / 8 : Long.MAX_VALUE;
    } finally {
      SecretKeys.wipe(bytes);
    }
  }

  @Override
  protected void engineUpdateAAD(byte[] aad, int offset, int length) {
    cipher().updateAad(aad, offset, length);
  }

  @Override
  protected byte[] engineUpdate(byte[] input, int offset, int length) {
    admitUpdate(length);
    byte[] output = cipher().update(input, offset, length);
    room -= length;
    return output;
  }

  @Override
  protected int engineUpdate(byte[] input, int offset, int length, byte[] output, int outputOffset)
      throws ShortBufferException {
    admitUpdate(length);
    int written = cipher().update(input, offset, length, checked(output), outputOffset);
    room -= length;
    return written;
  }

  @Override
  protected byte[] engineDoFinal(byte @Nullable [] input, int offset, int length)
      throws IllegalBlockSizeException, BadPaddingException {
    try {
      admit(length);
      return cipher().doFinal(input == null ? EMPTY : input, offset, length);
    } catch (IllegalBlockSizeException e) {
      throw CipherStreams.unswallowed(e);
    }
  }

  @Override
  protected int engineDoFinal(
      byte @Nullable [] input, int offset, int length, byte[] output, int outputOffset)
      throws ShortBufferException, IllegalBlockSizeException, BadPaddingException {
    try {
      admit(length);
      byte[] in = input == null ? EMPTY : input;
      return cipher().doFinal(in, offset, length, checked(output), outputOffset);
    } catch (IllegalBlockSizeException e) {
      throw CipherStreams.unswallowed(e);
    }
  }

  /** Decryption holds the whole message. A refused one gets no tag, which would hide the cut. */
  private void admit(int length) throws IllegalBlockSizeException {
    if (length > room) {
      room = -1;
      throw new IllegalBlockSizeException(
          "GCM encrypts at most %s bytes here, tag included, since Cipher could not decrypt more;"
                  .formatted(CipherEngine.MAX_ARRAY)
              + " split the message, or use LeaCipher");
    }
  }

  private void admitUpdate(int length) {
    try {
      admit(length);
    } catch (IllegalBlockSizeException e) {
      throw new IllegalStateException(e.getMessage(), e);
    }
  }

  /** Cipher lets a null output through. As in SunJCE, it is an output with no room. */
  private static byte[] checked(byte @Nullable [] output) {
    return output == null ? EMPTY : output;
  }

  /** Created late, because the JCA sets mode and padding after construction. */
  private LeaCipher cipher() {
    if (cipher == null) {
      cipher = new LeaCipher(mode, padding);
    }
    return cipher;
  }
}
