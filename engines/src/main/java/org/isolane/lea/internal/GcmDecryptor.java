package org.isolane.lea.internal;

import java.util.Arrays;
import javax.crypto.AEADBadTagException;
import org.jspecify.annotations.Nullable;

/** GCM decryption. It keeps the ciphertext, and decrypts nothing until the tag has been checked. */
public final class GcmDecryptor extends Gcm {
  private static final byte[] EMPTY = {};

  /** A buffer up to this size is kept for the next message. */
  private static final int KEPT_BYTES = 1 << 17;

  private byte[] buffer = EMPTY;
  private int buffered;

  @Override
  public @Nullable String reserve(int length, boolean last) {
    long needed = (long) buffered + length;
    if (needed > MAX_ARRAY) {
      return "GCM decrypts at most " + MAX_ARRAY + " bytes, tag included; split the message";
    }
    if (needed <= buffer.length || (last && buffered == 0)) {
      return null;
    }
    // Doubling keeps the time linear.
    long capacity = last ? needed : Math.min(MAX_ARRAY, Math.max(needed, 2L * buffer.length));
    try {
      buffer = Arrays.copyOf(buffer, (int) capacity);
      return null;
    } catch (OutOfMemoryError e) {
      return "GCM keeps all ciphertext until the tag is checked, and the heap has no room for "
          + needed
          + " bytes; raise -Xmx or split the message";
    }
  }

  @Override
  public long updateSize(int length) {
    return 0;
  }

  @Override
  public long finalSize(int length) {
    return Math.max(0, (long) buffered + length - tagBytes);
  }

  @Override
  public void update(byte[] in, int offset, int length, byte[] out, int outOffset) {
    if (length > 0) {
      endAad();
      System.arraycopy(in, offset, buffer, buffered, length);
      buffered += length;
    }
  }

  @Override
  public void finish(byte[] in, int offset, int length, byte[] out, int outOffset)
      throws AEADBadTagException {
    if (buffered == 0) {
      open(in, offset, length, out, outOffset);
    } else {
      update(in, offset, length, out, outOffset);
      open(buffer, 0, buffered, out, outOffset);
    }
  }

  private void open(byte[] in, int offset, int length, byte[] out, int outOffset)
      throws AEADBadTagException {
    int textBytes = length - tagBytes;
    if (textBytes < 0) {
      throw new AEADBadTagException(
          "GCM input is " + length + " bytes, shorter than its " + tagBytes + "-byte tag");
    }
    authenticate(in, offset, textBytes);
    computeTag();
    int difference = 0;
    for (int i = 0; i < tagBytes; i++) {
      difference |= tag[i] ^ in[offset + textBytes + i];
    }
    if (difference != 0) {
      throw new AEADBadTagException(
          "GCM tag mismatch: the key, the IV, the associated data or the ciphertext is wrong");
    }
    gctr.update(in, offset, textBytes, out, outOffset);
  }

  @Override
  public boolean reset() {
    resetMessage();
    buffered = 0;
    if (buffer.length > KEPT_BYTES) {
      buffer = EMPTY;
    }
    return true;
  }
}
