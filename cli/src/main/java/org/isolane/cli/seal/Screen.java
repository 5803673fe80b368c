package org.isolane.cli.seal;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.util.Arrays;
import java.util.regex.Pattern;
import org.isolane.cli.io.FileNames;
import org.isolane.seal.Opener;

/** Anyone can seal a file for a public key, and its content must not steer a terminal. */
final class Screen {
  private static final int MAX_BYTES = 1 << 20;

  /** A carriage return by itself would hide the start of its line. */
  private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}&&[^\t\n\r]]|\r(?!\n)");

  private Screen() {}

  /** Writes nothing unless all of the file is sound, and is plain text. */
  static void showVarTime(Opener opener, InputStream sealed, OutputStream screen)
      throws IOException {
    byte[] content = new byte[MAX_BYTES + 1];
    CharBuffer text = CharBuffer.allocate(0);
    try (InputStream in = opener.newInputStream(sealed)) {
      int length = in.readNBytes(content, 0, content.length);
      text = FileNames.CHARSET.decode(ByteBuffer.wrap(content, 0, length));
      if (length > MAX_BYTES || FileNames.isForeign(text) || CONTROL.matcher(text).find()) {
        throw new IOException("a terminal takes only text, of up to 1 MiB; use -o or a pipe");
      }
      screen.write(content, 0, length);
      screen.flush();
    } finally {
      Arrays.fill(content, (byte) 0);
      Arrays.fill(text.array(), '\0');
    }
  }
}
