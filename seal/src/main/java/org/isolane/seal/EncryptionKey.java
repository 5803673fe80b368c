package org.isolane.seal;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.isolane.seal.SealException.Reason.UNKNOWN_FORMAT;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.isolane.coral.CoralParameters;
import org.isolane.seal.internal.HybridPublic;
import org.isolane.seal.internal.Pem;
import org.isolane.seal.internal.WholeFile;
import org.jspecify.annotations.Nullable;

/**
 * The public key for which anyone can seal a file. It joins X25519, ML-KEM-768 and CORAL, and is
 * safe while any one of them holds. It is immutable.
 */
public final class EncryptionKey implements Recipient {
  final HybridPublic key;

  EncryptionKey(HybridPublic key) {
    this.key = key;
  }

  /**
   * Reads a file that holds one key, as {@code isolane keygen -a encryption} writes it.
   *
   * @param file the file
   * @return the key
   * @throws SealException as {@link #parse} does, and if the file holds several keys
   * @throws IOException if the file cannot be read
   */
  public static EncryptionKey read(Path file) throws IOException {
    List<EncryptionKey> keys = parse(WholeFile.readSmall(file));
    if (keys.size() > 1) {
      throw new SealException(
          UNKNOWN_FORMAT, "It holds " + keys.size() + " keys; EncryptionKey.parse takes them all");
    }
    return keys.get(0);
  }

  /**
   * Reads every key in a text. It may have any line ending, a byte-order mark, and other text
   * around the keys. Lines that start with {@code #} are passed over.
   *
   * @param text up to 1 MiB, in ASCII, UTF-8 or UTF-16
   * @return one key or more, in their order
   * @throws SealException if there is none, or one is damaged
   */
  public static List<EncryptionKey> parse(byte[] text) throws SealException {
    List<EncryptionKey> keys = new ArrayList<>();
    for (byte[] block : Pem.ENCRYPTION_KEY.readVarTime(text)) {
      keys.add(new EncryptionKey(HybridPublic.decode(block)));
    }
    if (keys.isEmpty()) {
      throw Pem.ENCRYPTION_KEY.lackingIn(text);
    }
    return List.copyOf(keys);
  }

  /** {@return the text that {@link #parse} reads, of about 2 KB} */
  public String toPem() {
    return new String(Pem.ENCRYPTION_KEY.writeVarTime(fingerprint(), key.encoded()), US_ASCII);
  }

  /** {@return twenty hex digits that name this key, for people to compare} */
  public String fingerprint() {
    return key.fingerprint();
  }

  /** {@return the set of its CORAL key} */
  public CoralParameters parameters() {
    return key.set();
  }

  @Override
  @SuppressWarnings("exports") // Callers do not need the annotation.
  public boolean equals(@Nullable Object other) {
    return other instanceof EncryptionKey that && Arrays.equals(key.encoded(), that.key.encoded());
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(key.encoded());
  }

  @Override
  public String toString() {
    return "EncryptionKey[" + fingerprint() + "]";
  }
}
