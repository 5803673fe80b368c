package org.isolane.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.security.ProviderException;
import java.security.Security;
import org.isolane.provider.IsolaneProvider;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;

/** The {@code isolane} command. */
@Command(
    name = "isolane",
    description =
        "SQIsign, CORAL, LSH, LEA, RSA, DSA and Diffie-Hellman on vector kernels, through the JCA.",
    mixinStandardHelpOptions = true,
    versionProvider = Main.Version.class,
    scope = ScopeType.INHERIT,
    exitCodeListHeading = "%nExit codes:%n",
    exitCodeList = {"0:success", "1:a file or a check failed", "2:wrong usage"})
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    // Not System.out, which would hide a full disk.
    System.exit(run(args, System.in, new FileOutputStream(FileDescriptor.out), System.err));
  }

  static int run(String[] args, InputStream in, OutputStream out, OutputStream err) {
    Terminal terminal = new Terminal(in, out, writer(out), writer(err));
    int exitCode =
        commandLine(terminal)
            .setOut(terminal.out())
            .setErr(terminal.err())
            .setExpandAtFiles(false) // A file's name may start with @.
            .setParameterExceptionHandler((e, unused) -> usageError(terminal, e))
            .setExecutionExceptionHandler((e, command, parsed) -> terminal.fail(e))
            .setExecutionStrategy(parsed -> execute(terminal, parsed))
            .execute(args);
    return terminal.out().checkError() ? terminal.fail("cannot write the output") : exitCode;
  }

  static CommandLine commandLine(Terminal terminal) {
    return new CommandLine(new Main())
        .addSubcommand(new DemoCommand(terminal))
        .addSubcommand(new HashCommand(terminal))
        .addSubcommand(new InfoCommand(terminal))
        .addSubcommand(new KeygenCommand(terminal))
        .addSubcommand(new SignCommand(terminal))
        .addSubcommand(new SpeedCommand(terminal))
        .addSubcommand(TlsCommand.withSubcommands(terminal))
        .addSubcommand(new VerifyCommand(terminal));
  }

  private static int execute(Terminal terminal, ParseResult parsed) {
    try {
      Integer help = CommandLine.executeHelpRequest(parsed);
      if (help != null) {
        return help;
      }
      if (!parsed.hasSubcommand()) {
        throw new ParameterException(
            parsed.commandSpec().commandLine(),
            "Missing command: demo, hash, info, keygen, sign, speed, tls or verify");
      }
      Security.insertProviderAt(new IsolaneProvider(), 1); // RSA, DSA and DH are the JDK's too.
      return new CommandLine.RunLast().execute(parsed);
    } catch (ProviderException e) {
      return terminal.fail(e);
    } catch (OutOfMemoryError e) {
      return terminal.fail("out of memory; raise -Xmx in JAVA_OPTS");
    }
  }

  private static int usageError(Terminal terminal, ParameterException e) {
    String command = e.getCommandLine().getCommandSpec().qualifiedName();
    terminal.fail(e.getMessage() + " (see '" + command + " --help')");
    return ExitCode.USAGE;
  }

  /** File names go out in the encoding in which the JVM read them. */
  private static PrintWriter writer(OutputStream stream) {
    return new PrintWriter(new OutputStreamWriter(stream, Terminal.charset()), true);
  }

  static final class Version implements CommandLine.IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {"isolane " + Main.class.getPackage().getImplementationVersion()};
    }
  }
}
