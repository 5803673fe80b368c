package org.isolane.cli;

import java.io.IOException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.security.Provider;
import java.security.Security;
import org.isolane.provider.IsolaneProvider;

/** Hashes files of any size in constant memory. */
final class FileHasher {
  private final Terminal terminal;

  FileHasher(Terminal terminal) {
    this.terminal = terminal;
  }

  static MessageDigest digest(String algorithm) throws NoSuchAlgorithmException {
    Provider isolane = Security.getProvider(IsolaneProvider.NAME);
    if (isolane.getService("MessageDigest", algorithm) == null) {
      String known = String.join(", ", InfoCommand.algorithms(isolane, "MessageDigest"));
      throw new NoSuchAlgorithmException("Unknown algorithm " + algorithm + "; use " + known);
    }
    return MessageDigest.getInstance(algorithm, isolane);
  }

  byte[] hash(MessageDigest digest, String file) throws IOException {
    digest.reset(); // The last file may have failed half way.
    terminal.stream(file, digest::update);
    return digest.digest();
  }
}
