package org.isolane.seal;

import static org.isolane.seal.SealException.Reason.UNKNOWN_FORMAT;
import static org.isolane.seal.SealException.Reason.WRONG_KEY;

import java.io.IOException;
import java.nio.file.CopyOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.isolane.coral.CoralParameters;
import org.isolane.seal.internal.HybridPrivate;
import org.isolane.seal.internal.Pem;
import org.isolane.seal.internal.Secrets;
import org.isolane.seal.internal.WholeFile;

/**
 * The private key that opens what was sealed for its {@link EncryptionKey}. Threads may share it.
 */
public final class DecryptionKey implements AutoCloseable {
  final HybridPrivate key;

  private DecryptionKey(HybridPrivate key) {
    this.key = key;
  }

  /** {@return a new key with CORAL-2000} */
  public static DecryptionKey generate() {
    return generate(CoralParameters.CORAL_2000);
  }

  /**
   * Makes a new key.
   *
   * @param parameters {@code CORAL_2000}, or {@code CORAL_4000}, which is several times as slow
   * @return the key
   * @throws IllegalArgumentException for one of CORAL's smaller sets, which are for tests
   */
  public static DecryptionKey generate(CoralParameters parameters) {
    return new DecryptionKey(HybridPrivate.generate(parameters));
  }

  /**
   * Reads a key file that has no password.
   *
   * @param file the file
   * @return the key
   * @throws IOException if the file cannot be read, or as {@link #parse} does
   */
  public static DecryptionKey read(Path file) throws IOException {
    return read(
        file,
        () -> {
          throw new SealException(WRONG_KEY, "The private key needs a password");
        });
  }

  /**
   * Reads a key file, as {@code isolane keygen -a encryption} writes it.
   *
   * @param file the file
   * @param password is asked only if the file has a password
   * @return the key
   * @throws IOException if the file cannot be read, or as {@link #parse} does
   */
  public static DecryptionKey read(Path file, Password.Source password) throws IOException {
    byte[] text = WholeFile.readSmall(file);
    try {
      return parse(text, password);
    } finally {
      Secrets.wipe(text);
    }
  }

  /**
   * Reads the one private key in a text, by the rules of {@link EncryptionKey#parse}.
   *
   * @param text the text; the array is not kept, so wipe it
   * @param password is asked only if the key has a password
   * @return the key
   * @throws SealException unless there is one sound key, and the password is right
   * @throws IOException if the source of the password throws it
   */
  public static DecryptionKey parse(byte[] text, Password.Source password) throws IOException {
    List<byte[]> sealed = Pem.SEALED_DECRYPTION_KEY.readVarTime(text);
    List<byte[]> plain = new ArrayList<>(Pem.DECRYPTION_KEY.readVarTime(text));
    try {
      if (sealed.isEmpty() && plain.isEmpty()) {
        throw Pem.DECRYPTION_KEY.lackingIn(text);
      } else if (sealed.size() + plain.size() > 1) {
        throw new SealException(UNKNOWN_FORMAT, "It holds several private keys; give each a file");
      } else if (plain.isEmpty()) {
        plain.add(Opener.asking(password).open(sealed.get(0)));
      }
      return new DecryptionKey(HybridPrivate.decode(plain.get(0)));
    } finally {
      plain.forEach(Secrets::wipe);
    }
  }

  /** {@return the public key, also after this one is closed} */
  public EncryptionKey encryptionKey() {
    return new EncryptionKey(key.publicKey());
  }

  /**
   * Gives the text that {@link #parse} reads.
   *
   * @param password what protects the key
   * @return the text, in ASCII
   * @throws SealException if the heap is too small for the password's cost
   */
  public byte[] toPem(Password password) throws SealException {
    byte[] encoded = key.encoded();
    try {
      return Pem.SEALED_DECRYPTION_KEY.writeVarTime(
          fingerprint(), Sealer.to(password).seal(encoded));
    } finally {
      Secrets.wipe(encoded);
    }
  }

  /** {@return the same without a password, for a store of secrets; the caller wipes it} */
  public byte[] toUnprotectedPem() {
    return Pem.DECRYPTION_KEY.writeVarTime(fingerprint(), key.encoded());
  }

  /**
   * Writes the key to a new file, which appears whole or not at all. It never replaces a file, as
   * all that is sealed for an old key would be lost with it.
   *
   * @param file the file, which only its owner can read
   * @param password what protects the key
   * @throws IOException if the file exists, or cannot be written
   */
  public void write(Path file, Password password) throws IOException {
    WholeFile.write(file, true, new CopyOption[0], out -> out.write(toPem(password)));
  }

  private String fingerprint() {
    return key.publicKey().fingerprint();
  }

  /** Wipes the key. Any use of it then throws {@link IllegalStateException}. */
  @Override
  public void close() {
    key.wipe();
  }

  @Override
  public String toString() {
    return "DecryptionKey[" + fingerprint() + "]";
  }
}
