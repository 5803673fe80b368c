package org.isolane.lea;

import java.io.IOException;
import java.nio.channels.SeekableByteChannel;
import java.nio.channels.WritableByteChannel;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.util.Arrays;
import java.util.Objects;
import javax.crypto.AEADBadTagException;
import javax.crypto.BadPaddingException;
import javax.crypto.IllegalBlockSizeException;
import javax.crypto.ShortBufferException;
import org.isolane.internal.dispatch.KernelPolicy;
import org.isolane.lea.internal.CipherEngine;
import org.isolane.lea.internal.Engines;
import org.isolane.lea.internal.Gcm;
import org.isolane.lea.internal.GcmDecryptor;
import org.isolane.lea.internal.Lea;
import org.isolane.lea.internal.Outputs;
import org.isolane.lea.internal.StoredGcm;
import org.jspecify.annotations.Nullable;

/**
 * The LEA block cipher, without the JCA. It behaves as {@link javax.crypto.Cipher} does. An object
 * is for one thread at a time, and is fastest when it is reused under one key.
 *
 * <pre>{@code
 * try (LeaCipher gcm = new LeaCipher(LeaMode.GCM, LeaPadding.NONE)) {
 *   byte[] sealed = gcm.initEncrypt(key, iv).doFinal(message);
 *   byte[] opened = gcm.initDecrypt(key, iv).doFinal(sealed);
 * }
 * }</pre>
 *
 * <p>Input and output may overlap in any way. A range outside its array gives {@link
 * IndexOutOfBoundsException}. {@link IllegalStateException} means that the cipher needs an init:
 * before the first one, after a failed one, after an encryption in any mode but ECB and CBC, after
 * {@link #close}, and when a message passes its mode's length limit.
 */
public final class LeaCipher implements AutoCloseable {
  private final LeaMode mode;
  private final LeaPadding padding;
  private @Nullable Lea lea;
  private @Nullable CipherEngine encryptor;
  private @Nullable CipherEngine decryptor;

  /** The engine of the last init. It still knows sizes when it takes no more input. */
  private @Nullable CipherEngine engine;

  /** Why the cipher takes no input, or null if it does. */
  private @Nullable String notReady = "The cipher is not initialised";

  /** Whether the last init's key stream has encrypted a message. */
  private boolean spent;

  /**
   * Creates a cipher that has no key yet.
   *
   * @param mode the mode
   * @param padding the padding
   * @throws IllegalArgumentException if GCM, CCM or CFB8 is given a padding
   * @throws IllegalStateException if {@code -Disolane.kernels} cannot be obeyed
   */
  public LeaCipher(LeaMode mode, LeaPadding padding) {
    this.mode = Objects.requireNonNull(mode, "mode");
    this.padding = Objects.requireNonNull(padding, "padding");
    if (padding != LeaPadding.NONE && !Engines.takesPadding(mode)) {
      throw new IllegalArgumentException(mode + " takes no padding");
    }
    KernelPolicy.current();
  }

  /**
   * Starts to encrypt. GCM appends a tag of 128 bits, and CCM one of 64.
   *
   * @param key 16, 24 or 32 bytes; the array is not kept
   * @param iv as {@link LeaMode} describes; the array is not kept
   * @return this object
   * @throws InvalidKeyException if the key has another length
   * @throws InvalidAlgorithmParameterException if the IV does not suit the mode, or if key and IV
   *     are those of this object's last GCM or CCM encryption
   */
  public LeaCipher initEncrypt(byte[] key, byte[] iv)
      throws InvalidKeyException, InvalidAlgorithmParameterException {
    return initEncrypt(key, iv, Engines.defaultTagBits(mode));
  }

  /**
   * Starts to encrypt, with a chosen tag length.
   *
   * @param key 16, 24 or 32 bytes; the array is not kept
   * @param iv as {@link LeaMode} describes; the array is not kept
   * @param tagBits 96, 104, 112, 120 or 128 for GCM; 32, 48 and so on to 128 for CCM; else 0
   * @return this object
   * @throws InvalidKeyException if the key has another length
   * @throws InvalidAlgorithmParameterException if the IV or the tag length does not suit the mode,
   *     or if key and IV are those of this object's last GCM or CCM encryption
   */
  public LeaCipher initEncrypt(byte[] key, byte[] iv, int tagBits)
      throws InvalidKeyException, InvalidAlgorithmParameterException {
    if (encryptor == null) {
      encryptor = Engines.create(mode, padding, true);
    }
    return init(encryptor, key, iv, tagBits, false);
  }

  /**
   * Starts to decrypt. GCM expects a tag of 128 bits at the end, and CCM one of 64.
   *
   * @param key 16, 24 or 32 bytes; the array is not kept
   * @param iv the one that encrypted the message
   * @return this object
   * @throws InvalidKeyException if the key has another length
   * @throws InvalidAlgorithmParameterException if the IV does not suit the mode
   */
  public LeaCipher initDecrypt(byte[] key, byte[] iv)
      throws InvalidKeyException, InvalidAlgorithmParameterException {
    return initDecrypt(key, iv, Engines.defaultTagBits(mode));
  }

  /**
   * Starts to decrypt, with a chosen tag length.
   *
   * @param key 16, 24 or 32 bytes; the array is not kept
   * @param iv the one that encrypted the message
   * @param tagBits 96, 104, 112, 120 or 128 for GCM; 32, 48 and so on to 128 for CCM; else 0
   * @return this object
   * @throws InvalidKeyException if the key has another length
   * @throws InvalidAlgorithmParameterException if the IV or the tag length does not suit the mode
   */
  public LeaCipher initDecrypt(byte[] key, byte[] iv, int tagBits)
      throws InvalidKeyException, InvalidAlgorithmParameterException {
    return init(decryptor(), key, iv, tagBits, false);
  }

  /**
   * Starts to decrypt stored GCM data whose tag may be short. <b>Such a tag is easy to forge, and
   * forgeries reveal the hash key</b>, so never use this where an attacker can submit messages.
   *
   * @param key 16, 24 or 32 bytes; the array is not kept
   * @param iv the one that encrypted the message
   * @param tagBits a multiple of 8 from 32 to 128
   * @return this object
   * @throws InvalidKeyException if the key has another length
   * @throws InvalidAlgorithmParameterException if the IV or the tag length does not suit the mode
   */
  public LeaCipher initDecryptWithShortTag(byte[] key, byte[] iv, int tagBits)
      throws InvalidKeyException, InvalidAlgorithmParameterException {
    return init(decryptor(), key, iv, tagBits, true);
  }

  private CipherEngine decryptor() {
    if (decryptor == null) {
      decryptor = Engines.create(mode, padding, false);
    }
    return decryptor;
  }

  private LeaCipher init(CipherEngine next, byte[] key, byte[] iv, int tagBits, boolean shortTag)
      throws InvalidKeyException, InvalidAlgorithmParameterException {
    notReady = "The last init failed";
    if (engine != null && engine != next) {
      engine.reset();
    }
    if (lea == null || !lea.hasKey(key)) {
      wipe();
      lea = new Lea(key);
    }
    if (tagBits != 0 && Engines.defaultTagBits(mode) == 0) {
      throw new InvalidAlgorithmParameterException(mode + " has no tag");
    } else if (mode == LeaMode.GCM && !shortTag) {
      Gcm.checkParameters(iv.length, tagBits);
    }
    next.init(lea, iv, tagBits);
    engine = next;
    notReady = null;
    spent = false;
    return this;
  }

  /**
   * Appends data that GCM or CCM authenticates but does not encrypt.
   *
   * @param aad the array
   * @param offset where the data starts
   * @param length how many bytes it has
   * @return this object
   * @throws IllegalStateException if the mode is another, or the message has begun
   */
  public LeaCipher updateAad(byte[] aad, int offset, int length) {
    Objects.checkFromIndexSize(offset, length, aad.length);
    String refusal = voidIf(ready().reserveAad(length));
    if (refusal != null) {
      throw new IllegalStateException(refusal);
    }
    ready().updateAad(aad, offset, length);
    return this;
  }

  /**
   * Returns how many bytes the next {@code update} will write.
   *
   * @param length the length of its input
   * @return the exact number, or {@link Integer#MAX_VALUE} if that is less
   */
  public int updateSize(int length) {
    return (int) Math.min(Integer.MAX_VALUE, sizer(length).updateSize(length));
  }

  /**
   * Returns how many bytes the next {@code doFinal} may write. Only removing padding writes fewer.
   *
   * @param length the length of its input
   * @return the number, or {@link Integer#MAX_VALUE} if that is less
   */
  public int finalSize(int length) {
    return (int) Math.min(Integer.MAX_VALUE, sizer(length).finalSize(length));
  }

  /**
   * Continues the message. GCM decryption and CCM write nothing here: they keep the input, up to
   * 2,147,483,639 bytes or what the heap holds, until {@code doFinal}.
   *
   * @param input the array to read
   * @param offset where to start
   * @param length how many bytes to read
   * @return the output, which may be empty
   */
  public byte[] update(byte[] input, int offset, int length) {
    byte[] output = new byte[admitUpdate(input, offset, length)];
    ready().update(input, offset, length, output, 0);
    return output;
  }

  /**
   * Continues the message, into an array.
   *
   * @param input the array to read
   * @param offset where to start
   * @param length how many bytes to read
   * @param output the array to write
   * @param outputOffset where to start
   * @return how many bytes were written
   * @throws ShortBufferException if the output does not fit; nothing has then been consumed
   */
  public int update(byte[] input, int offset, int length, byte[] output, int outputOffset)
      throws ShortBufferException {
    int size = admitUpdate(input, offset, length);
    Outputs.checkRoom(output, outputOffset, size);
    if (size > 0 && overruns(input, offset, length, output, outputOffset)) {
      byte[] copy = Arrays.copyOfRange(input, offset, offset + length);
      ready().update(copy, 0, length, output, outputOffset);
      Arrays.fill(copy, (byte) 0);
    } else {
      ready().update(input, offset, length, output, outputOffset);
    }
    return size;
  }

  /**
   * Ends the message, as {@link #doFinal(byte[], int, int, byte[], int)} does.
   *
   * @param input the rest of the message
   * @return the rest of the output
   * @throws IllegalBlockSizeException if the mode cannot take a message of this length
   * @throws BadPaddingException if the padding or the tag is wrong
   */
  public byte[] doFinal(byte[] input) throws IllegalBlockSizeException, BadPaddingException {
    return doFinal(input, 0, input.length);
  }

  /**
   * Ends the message, as {@link #doFinal(byte[], int, int, byte[], int)} does.
   *
   * @param input the array to read
   * @param offset where to start
   * @param length how many bytes to read
   * @return the rest of the output
   * @throws IllegalBlockSizeException if the mode cannot take a message of this length
   * @throws BadPaddingException if the padding or the tag is wrong
   */
  public byte[] doFinal(byte[] input, int offset, int length)
      throws IllegalBlockSizeException, BadPaddingException {
    int size = admitFinal(input, offset, length);
    byte[] output = Outputs.allocate(size, engine instanceof GcmDecryptor);
    finish(input, offset, length, output, 0);
    return output;
  }

  /**
   * Ends the message, into an array. The cipher then starts again from its key and IV, unless it
   * has encrypted in a mode other than ECB and CBC. A call that throws writes nothing.
   *
   * @param input the array to read
   * @param offset where to start
   * @param length how many bytes to read
   * @param output the array to write
   * @param outputOffset where to start
   * @return how many bytes were written
   * @throws ShortBufferException if the output does not fit; nothing has then been consumed
   * @throws IllegalBlockSizeException if the mode cannot take a message of this length
   * @throws BadPaddingException if the padding is wrong or, as {@link
   *     javax.crypto.AEADBadTagException}, the tag
   */
  public int doFinal(byte[] input, int offset, int length, byte[] output, int outputOffset)
      throws ShortBufferException, IllegalBlockSizeException, BadPaddingException {
    int size = admitFinal(input, offset, length);
    Outputs.checkRoom(output, outputOffset, size);
    if (overruns(input, offset, length, output, outputOffset)) {
      byte[] copy = Arrays.copyOfRange(input, offset, offset + length);
      finish(copy, 0, length, output, outputOffset); // If it throws, the copy is ciphertext.
      Arrays.fill(copy, (byte) 0);
    } else {
      finish(input, offset, length, output, outputOffset);
    }
    return size;
  }

  /**
   * Decrypts a whole GCM message of any size in 2 MiB of memory, by reading it twice. Nothing is
   * written until the tag has been checked, and nothing that has changed since.
   *
   * @param input the ciphertext and its tag, from the channel's position to its end
   * @param output a blocking channel for the plaintext
   * @return the length of the plaintext
   * @throws AEADBadTagException if the tag is wrong, or the input changes meanwhile
   * @throws IOException if a channel fails; the output may then have the start of the plaintext
   * @throws IllegalStateException unless the cipher is set to decrypt GCM, and has had no update
   */
  public long doFinal(SeekableByteChannel input, WritableByteChannel output)
      throws IOException, AEADBadTagException {
    if (!(ready() instanceof GcmDecryptor gcm) || !gcm.holdsNothing()) {
      throw new IllegalStateException("Only GCM decryption reads a channel, and with no update");
    }
    try {
      return StoredGcm.decrypt(gcm, input, output);
    } finally {
      endMessage();
    }
  }

  /** Wipes the key and the message. Another init makes the cipher usable again. */
  @Override
  public void close() {
    notReady = "The cipher is closed";
    wipe();
  }

  private void wipe() {
    if (lea != null) {
      lea.wipeKey();
      lea = null;
    }
    if (encryptor != null) {
      encryptor.wipe();
    }
    if (decryptor != null) {
      decryptor.wipe();
    }
  }

  private int admitUpdate(byte[] input, int offset, int length) {
    Objects.checkFromIndexSize(offset, length, input.length);
    long size = ready().updateSize(length);
    String refusal = reserve(length, size, false);
    if (refusal != null) {
      throw new IllegalStateException(refusal);
    }
    return (int) size;
  }

  private int admitFinal(byte[] input, int offset, int length)
      throws IllegalBlockSizeException, BadPaddingException {
    Objects.checkFromIndexSize(offset, length, input.length);
    String refusal = reserve(length, ready().finalSize(length), true);
    if (refusal != null) {
      throw new IllegalBlockSizeException(refusal);
    }
    try {
      return (int) ready().checkFinal(input, offset, length);
    } catch (IllegalBlockSizeException | BadPaddingException e) {
      endMessage();
      throw e;
    }
  }

  private @Nullable String reserve(int length, long outputSize, boolean last) {
    String refusal = ready().reserve(length, last);
    if (refusal == null && outputSize > CipherEngine.MAX_ARRAY) {
      refusal = "The output of " + outputSize + " bytes fits in no array; give less at a time";
    }
    return voidIf(refusal);
  }

  /** A refused message is void: to end it would truncate it, and to restart would reuse the IV. */
  private @Nullable String voidIf(@Nullable String refusal) {
    if (refusal != null) {
      endMessage();
      notReady = refusal;
    }
    return refusal;
  }

  private void finish(byte[] input, int offset, int length, byte[] output, int outputOffset)
      throws BadPaddingException {
    try {
      ready().finish(input, offset, length, output, outputOffset);
    } finally {
      endMessage();
    }
  }

  private void endMessage() {
    ready().reset();
    spent = engine == encryptor && Engines.hasKeyStream(mode);
  }

  /** Whether output would overwrite input that is still to be read. */
  private boolean overruns(byte[] input, int offset, int length, byte[] output, int outputOffset) {
    return input == output
        && outputOffset < offset + length
        && outputOffset > offset - ready().held();
  }

  private CipherEngine ready() {
    if (notReady != null || engine == null) {
      throw new IllegalStateException(notReady);
    } else if (spent) {
      throw new IllegalStateException(
          mode + " encrypts one message under an IV; init again with a new IV");
    }
    return engine;
  }

  private CipherEngine sizer(int length) {
    if (length < 0) {
      throw new IllegalArgumentException("Length is negative: " + length);
    }
    return engine == null ? ready() : engine;
  }
}
