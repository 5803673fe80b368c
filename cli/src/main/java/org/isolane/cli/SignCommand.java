package org.isolane.cli;

import java.io.IOException;
import java.security.GeneralSecurityException;
import java.security.Signature;
import java.util.concurrent.Callable;
import org.isolane.provider.IsolaneProvider;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "sign", description = "Write a detached SQIsign signature of a file's own bytes.")
final class SignCommand implements Callable<Integer> {
  private final Terminal terminal;

  @Spec
  @SuppressWarnings("NullAway.Init") // Set by picocli.
  private CommandSpec spec;

  @Option(
      names = {"-k", "--key"},
      required = true,
      paramLabel = "KEY",
      description = "The private key, in PEM or DER.")
  private String key = "";

  @Option(
      names = {"-o", "--output"},
      paramLabel = "SIG",
      description = "The signature's file, or - for standard output (default: FILE.sig).")
  private @Nullable String output;

  @Option(
      names = {"-f", "--force"},
      description = "Replace a signature that exists.")
  private boolean force;

  @Parameters(paramLabel = "FILE", description = "Any file, or - for standard input.")
  private String file = "";

  /** The file that an error is about. */
  private String current = "";

  SignCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  /** The signature's file, where the option may be absent. Standard input can serve only once. */
  static String signatureFile(CommandSpec spec, @Nullable String given, String key, String file) {
    if (file.equals(Terminal.STANDARD_INPUT) && (given == null || key.equals(file))) {
      throw new ParameterException(
          spec.commandLine(), "To read FILE from standard input, name the files of KEY and SIG");
    }
    return given == null ? file + ".sig" : given;
  }

  @Override
  public Integer call() throws GeneralSecurityException {
    String target = signatureFile(spec, output, key, file);
    current = target;
    try {
      if (target.equals(Terminal.STANDARD_INPUT)) {
        byte[] signature = sign();
        current = "standard output";
        terminal.bytes().write(signature);
        terminal.bytes().flush();
        return ExitCode.OK;
      }
      try (NewFile signature = new NewFile(target, force)) {
        if (signature.replaces(file) || signature.replaces(key)) {
          throw new IOException("the signature would replace the file or the key");
        }
        byte[] bytes = sign();
        current = target;
        signature.write(bytes, false);
        signature.publish();
      }
    } catch (IOException e) {
      return terminal.fail(current, e);
    }
    terminal.out().println("Wrote " + target);
    return ExitCode.OK;
  }

  private byte[] sign() throws GeneralSecurityException, IOException {
    Signature signer = Signature.getInstance("SQIsign", IsolaneProvider.NAME);
    current = key;
    signer.initSign(KeyFiles.readPrivate(terminal, key, "SQIsign"));
    current = file;
    terminal.stream(file, signer::update);
    return signer.sign();
  }
}
