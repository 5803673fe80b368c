package org.isolane.cli;

import java.io.IOException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.List;
import java.util.concurrent.Callable;
import org.isolane.kernels.Kernels;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "hash", description = "Print or check LSH digests, in the format of sha256sum.")
final class HashCommand implements Callable<Integer> {
  private final Terminal terminal;

  @Spec
  @SuppressWarnings("NullAway.Init") // Set by picocli.
  private CommandSpec spec;

  @Option(
      names = {"-a", "--algorithm"},
      paramLabel = "NAME",
      description = "The LSH variant (default: ${DEFAULT-VALUE}).")
  private String algorithm = "LSH-256-256";

  @Option(
      names = {"-c", "--check"},
      description = "Read digests from the FILEs, and check the files that they name.")
  private boolean check;

  @Option(
      names = {"-v", "--verbose"},
      description = "At the end, print the kernel report to standard error.")
  private boolean verbose;

  @Parameters(paramLabel = "FILE", description = "With none, or with -, read standard input.")
  private List<String> files = List.of();

  HashCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() {
    MessageDigest digest;
    try {
      digest = FileHasher.digest(algorithm);
    } catch (NoSuchAlgorithmException e) {
      throw new ParameterException(spec.commandLine(), e.getMessage(), e);
    }
    FileHasher hasher = new FileHasher(terminal);
    int exitCode = ExitCode.OK;
    for (String file : files.isEmpty() ? List.of(Terminal.STANDARD_INPUT) : files) {
      try {
        if (!check) {
          terminal.out().println(ChecksumLine.format(hasher.hash(digest, file), file));
        } else if (!new ListChecker(terminal, hasher, digest).check(file)) {
          exitCode = ExitCode.SOFTWARE;
        }
      } catch (IOException e) {
        exitCode = terminal.fail(file, e);
      }
      if (terminal.out().checkError()) {
        break;
      }
    }
    if (verbose) {
      terminal.err().println(Kernels.report());
    }
    return exitCode;
  }
}
