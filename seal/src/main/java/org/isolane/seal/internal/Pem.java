package org.isolane.seal.internal;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.isolane.seal.SealException.Reason.DAMAGED;
import static org.isolane.seal.SealException.Reason.OVER_LIMIT;
import static org.isolane.seal.SealException.Reason.UNKNOWN_FORMAT;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.stream.IntStream;
import org.isolane.seal.SealException;

/** The text forms of keys. It works on bytes, since a private key in a string cannot be wiped. */
public enum Pem {
  ENCRYPTION_KEY("ISOLANE ENCRYPTION KEY"),
  DECRYPTION_KEY("ISOLANE DECRYPTION KEY"),
  SEALED_DECRYPTION_KEY("ISOLANE SEALED DECRYPTION KEY");

  public static final int MAX_BYTES = 1 << 20;

  private static final int LINE_CHARS = 64;

  private final String label;

  Pem(String label) {
    this.label = label;
  }

  private String boundary(String side) {
    return "-----" + side + " " + label + "-----";
  }

  /** A comment before the block gives people the fingerprint. It wipes the content. */
  public byte[] writeVarTime(String fingerprint, byte[] content) {
    byte[] body = Base64.getMimeEncoder(LINE_CHARS, new byte[] {'\n'}).encode(content);
    byte[] start = ("# " + fingerprint + "\n" + boundary("BEGIN") + "\n").getBytes(US_ASCII);
    byte[] end = ("\n" + boundary("END") + "\n").getBytes(US_ASCII);
    ByteBuffer out = ByteBuffer.allocate(start.length + body.length + end.length);
    out.put(start).put(body).put(end);
    Secrets.wipe(body, content);
    return out.array();
  }

  /** Gives the content of each block with this label. The caller wipes them. */
  public List<byte[]> readVarTime(byte[] file) throws SealException {
    if (file.length > MAX_BYTES) {
      throw new SealException(OVER_LIMIT, "A key file has at most " + MAX_BYTES + " bytes");
    }
    byte[] text = tidyVarTime(file);
    byte[] begin = boundary("BEGIN").replace(" ", "").getBytes(US_ASCII);
    byte[] end = boundary("END").replace(" ", "").getBytes(US_ASCII);
    List<byte[]> blocks = new ArrayList<>();
    try {
      int start = -1;
      // Inside a block the search starts at its body, since two boundaries could share dashes.
      for (int at = 0; at < text.length; at = Math.max(at + 1, start)) {
        boolean begins = isAt(text, at, begin);
        if (begins || isAt(text, at, end)) {
          if (begins == start >= 0) {
            throw damaged(blocks, "is cut short");
          } else if (!begins) {
            blocks.add(decode(Arrays.copyOfRange(text, start, at), blocks));
          }
          start = begins ? at + begin.length : -1;
        }
      }
      if (start >= 0) {
        throw damaged(blocks, "is cut short");
      }
      return blocks;
    } finally {
      Secrets.wipe(text);
    }
  }

  /** The commonest mistakes are the other half of the pair, and a key for signing. */
  public SealException lackingIn(byte[] file) {
    byte[] text = tidyVarTime(file);
    String instead = "";
    if (contains(text, "ENCRYPTIONKEY-----")) {
      instead = ", only a public one";
    } else if (contains(text, "DECRYPTIONKEY-----")) {
      instead = ", only a private one";
    } else if (contains(text, "KEY-----")) {
      instead = ", only a key of another kind, such as for signing";
    }
    Secrets.wipe(text);
    String wanted = this == ENCRYPTION_KEY ? "public key for encryption" : "key for decryption";
    return new SealException(UNKNOWN_FORMAT, "It holds no " + wanted + instead);
  }

  private static boolean contains(byte[] text, String word) {
    byte[] bytes = word.getBytes(US_ASCII);
    return IntStream.range(0, text.length).anyMatch(at -> isAt(text, at, bytes));
  }

  /** Drops comments, spaces, and all bytes outside ASCII's text. UTF-16 then reads as ASCII. */
  private static byte[] tidyVarTime(byte[] file) {
    byte[] text = new byte[file.length];
    int length = 0;
    boolean blank = true;
    boolean comment = false;
    for (byte each : file) {
      if (each == '\n' || each == '\r') {
        blank = true;
        comment = false;
      } else if (each > ' ') {
        comment |= blank && each == '#';
        blank = false;
        if (!comment) {
          text[length++] = each;
        }
      }
    }
    return text;
  }

  private static boolean isAt(byte[] text, int at, byte[] word) {
    return at + word.length <= text.length
        && Arrays.equals(text, at, at + word.length, word, 0, word.length);
  }

  private byte[] decode(byte[] body, List<byte[]> earlier) throws SealException {
    try {
      return Base64.getMimeDecoder().decode(body);
    } catch (IllegalArgumentException e) { // It is not passed on, as it could show a character.
      throw damaged(earlier, "is not Base64");
    } finally {
      Secrets.wipe(body);
    }
  }

  private SealException damaged(List<byte[]> earlier, String how) {
    earlier.forEach(Secrets::wipe);
    return new SealException(DAMAGED, "The block " + label + " " + how);
  }
}
