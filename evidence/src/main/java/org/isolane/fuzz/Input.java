package org.isolane.fuzz;

import java.io.ByteArrayOutputStream;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.List;

/** Cuts any bytes into fields. Unlike Jazzer's own provider, it can also be written, for seeds. */
public final class Input {
  private final ByteBuffer bytes;

  /** Reads the array in place. */
  public Input(byte[] bytes) {
    this.bytes = ByteBuffer.wrap(bytes);
  }

  /** An Integer becomes a choice, the last field the rest, and any other a field with a length. */
  public static byte[] of(Object... fields) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    for (int i = 0; i < fields.length; i++) {
      if (fields[i] instanceof Integer choice) {
        out.write(choice);
        continue;
      }
      byte[] field = fields[i] instanceof BigInteger n ? n.toByteArray() : (byte[]) fields[i];
      if (i < fields.length - 1) {
        out.write(field.length >> 8);
        out.write(field.length);
      }
      out.writeBytes(field);
    }
    return out.toByteArray();
  }

  /** From 0 to 255, and 0 at the end. */
  int choice() {
    return bytes.hasRemaining() ? bytes.get() & 0xff : 0;
  }

  /** Takes one byte. */
  public <T> T oneOf(List<T> choices) {
    return choices.get(choice() % choices.size());
  }

  byte[] field() {
    return take((choice() << 8) | choice());
  }

  BigInteger number() {
    byte[] field = field();
    return field.length == 0 ? BigInteger.ZERO : new BigInteger(field);
  }

  /** Takes all that is left. */
  public byte[] rest() {
    return take(Integer.MAX_VALUE);
  }

  private byte[] take(int most) {
    byte[] taken = new byte[Math.min(most, bytes.remaining())];
    bytes.get(taken);
    return taken;
  }
}
