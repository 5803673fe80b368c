package org.isolane.cli.seal;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.isolane.cli.io.Subcommand;
import org.isolane.cli.io.Terminal;
import org.isolane.cli.keys.KeyFiles;
import org.isolane.cli.keys.Passwords;
import org.isolane.seal.DecryptionKey;
import org.isolane.seal.Opener;
import org.isolane.seal.Password;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Opens a sealed file or pipe. */
@Command(name = "decrypt", description = "Decrypt a file with a private key, or else a password.")
public final class DecryptCommand implements Subcommand {
  @Option(
      names = {"-k", "--key"},
      paramLabel = "KEY",
      description = "A private key, from 'keygen -a encryption'. It may be repeated.")
  private List<String> keyFiles = new ArrayList<>();

  @Option(
      names = {"-p", "--password"},
      description = "Use a password, from the terminal or from ISOLANE_PASSWORD (the default).")
  private boolean withPassword;

  @Mixin private final Transfer transfer = new Transfer();

  @Override
  public boolean run(Terminal terminal) throws IOException {
    if (withPassword && !keyFiles.isEmpty()) {
      throw new UsageException("Give -k or -p, and not both");
    }
    List<DecryptionKey> keys = new ArrayList<>();
    try (InputStream in = transfer.open(terminal, keyFiles)) {
      for (String file : keyFiles) {
        keys.add(
            KeyFiles.parse(
                terminal,
                file,
                text -> DecryptionKey.parse(text, () -> Passwords.of(terminal, file))));
      }
      Opener opener =
          keys.isEmpty()
              ? Opener.asking(() -> passwordOfTheFile(terminal))
              : Opener.with(keys.toArray(new DecryptionKey[0]));
      if (transfer.goesToScreen(terminal)) {
        transfer.run(
            terminal, in, true, (from, to, threads) -> Screen.showVarTime(opener, from, to));
      } else {
        transfer.run(terminal, in, true, opener::open);
      }
      return true;
    } finally {
      keys.forEach(DecryptionKey::close);
    }
  }

  /** Unchecked, so that it is not taken for a failure of the output. */
  private Password passwordOfTheFile(Terminal terminal) {
    try {
      return Passwords.of(terminal, transfer.file());
    } catch (IOException e) {
      throw new UncheckedIOException(Terminal.about(transfer.file(), e));
    }
  }
}
