package org.isolane.cli;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import picocli.CommandLine.ExitCode;

/** The standard streams, files by their names on the command line, and one-line errors. */
record Terminal(InputStream in, PrintWriter out, PrintWriter err) {
  static final String STANDARD_INPUT = "-";

  /** The locale's encoding, and UTF-8 where that is only ASCII. */
  static Charset charset() {
    String name = System.getProperty("native.encoding", "UTF-8");
    Charset locale = Charset.isSupported(name) ? Charset.forName(name) : StandardCharsets.UTF_8;
    return locale.equals(StandardCharsets.US_ASCII) ? StandardCharsets.UTF_8 : locale;
  }

  /** Opens a file, or standard input, which closing then leaves open. */
  InputStream open(String name) throws IOException {
    if (name.equals(STANDARD_INPUT)) {
      return new FilterInputStream(in) {
        @Override
        public void close() {}
      };
    }
    if (name.isEmpty()) {
      throw new NoSuchFileException(name);
    }
    try {
      return Files.newInputStream(Path.of(name));
    } catch (InvalidPathException e) {
      throw new IOException("Not a valid file name in this locale", e);
    }
  }

  int fail(String name, IOException e) {
    String reason;
    if (e instanceof NoSuchFileException) {
      reason = "No such file or directory";
    } else if (e instanceof AccessDeniedException) {
      reason = "Permission denied";
    } else {
      reason = e instanceof FileSystemException file ? file.getReason() : e.getMessage();
    }
    return fail(name + ": " + (reason == null ? e : reason));
  }

  int fail(Exception e) {
    return fail(e.getMessage() == null ? e.toString() : e.getMessage());
  }

  /** Prints one line, and returns the exit code for a failure. */
  int fail(String message) {
    err.println("isolane: " + message.replace("\n", "\\n").replace("\r", "\\r"));
    return ExitCode.SOFTWARE;
  }
}
