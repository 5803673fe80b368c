package org.isolane.cli;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.text.ParseException;
import java.util.HexFormat;

/** Checks the files that a checksum list names. A line that cannot be read fails the check. */
final class ListChecker {
  private final Terminal terminal;
  private final FileHasher hasher;
  private final MessageDigest defaultDigest;

  ListChecker(Terminal terminal, FileHasher hasher, MessageDigest defaultDigest) {
    this.terminal = terminal;
    this.hasher = hasher;
    this.defaultDigest = defaultDigest;
  }

  /** Returns whether the list names at least one file, and all of them match. */
  boolean check(String list) throws IOException {
    long entries = 0;
    long failures = 0;
    try (InputStream in = terminal.open(list)) {
      LineReader lines = new LineReader(in);
      for (String line = lines.next(); line != null; line = lines.next()) {
        if (line.isBlank() || line.stripLeading().startsWith("#")) {
          continue;
        }
        entries++;
        try {
          failures += matches(ChecksumLine.parse(line), list) ? 0 : 1;
        } catch (ParseException | NoSuchAlgorithmException e) {
          terminal.fail(list + ": line " + lines.number() + ": " + e.getMessage());
          failures++;
        }
      }
    }
    if (entries == 0) {
      terminal.fail(list + ": no checksum lines found");
    } else if (failures > 0) {
      terminal.fail(list + ": " + failures + " of " + entries + " checks failed");
    }
    return entries > 0 && failures == 0;
  }

  private boolean matches(ChecksumLine line, String list)
      throws ParseException, NoSuchAlgorithmException {
    MessageDigest digest =
        line.algorithm() == null ? defaultDigest : FileHasher.digest(line.algorithm());
    if (line.digest().length() != 2 * digest.getDigestLength()) {
      throw new ParseException(
          "the digest has %s hex digits, but %s gives %s; name its algorithm with -a"
              .formatted(
                  line.digest().length(), digest.getAlgorithm(), 2 * digest.getDigestLength()),
          0);
    }
    // A name may end in spaces, but where no such file exists an editor has added them.
    String file = new File(line.file()).exists() ? line.file() : line.file().stripTrailing();
    if (list.equals(Terminal.STANDARD_INPUT) && file.equals(list)) {
      throw new ParseException("standard input cannot be both the list and a file in it", 0);
    }
    String verdict;
    try {
      String actual = HexFormat.of().formatHex(hasher.hash(digest, file));
      verdict = actual.equals(line.digest()) ? "OK" : "FAILED";
    } catch (IOException e) {
      terminal.fail(file, e);
      verdict = "FAILED open or read";
    }
    terminal.out().println(ChecksumLine.withName("", file, ": " + verdict));
    return verdict.equals("OK");
  }
}
