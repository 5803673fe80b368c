package org.isolane.cli;

import static java.text.Normalizer.normalize;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.security.NoSuchAlgorithmException;
import java.security.Provider;
import java.text.Normalizer.Form;
import java.text.ParseException;
import java.util.HexFormat;
import java.util.stream.Stream;
import org.isolane.lsh.LshVariant;

/** Checks the files that a checksum list names. A line that cannot be read fails the check. */
final class ListChecker {
  /** What a decoder gives for bytes that are not in its encoding. */
  private static final char REPLACEMENT = 0xfffd;

  private final Terminal terminal;
  private final HashQueue queue;
  private final Provider isolane;
  private final LshVariant defaultVariant;
  private long failures;

  ListChecker(Terminal terminal, HashQueue queue, Provider isolane, LshVariant defaultVariant) {
    this.terminal = terminal;
    this.queue = queue;
    this.isolane = isolane;
    this.defaultVariant = defaultVariant;
  }

  /** Returns whether the list names at least one file, and all of them match. */
  boolean check(String list, Charset encoding) throws IOException {
    long entries = 0;
    try (InputStream in = terminal.open(list)) {
      LineReader lines = new LineReader(in, encoding);
      for (String line = lines.next(); line != null; line = lines.next()) {
        if (line.isBlank() || line.stripLeading().startsWith("#")) {
          continue;
        }
        entries++;
        try {
          add(ChecksumLine.parse(line), list);
        } catch (ParseException | NoSuchAlgorithmException e) {
          queue.flush();
          terminal.fail(list + ": line " + lines.number() + ": " + e.getMessage());
          failures++;
        }
      }
    }
    queue.flush();
    if (entries == 0) {
      terminal.fail(list + ": no checksum lines found");
    } else if (failures > 0) {
      terminal.fail(list + ": " + failures + " of " + entries + " checks failed");
    }
    return entries > 0 && failures == 0;
  }

  private void add(ChecksumLine line, String list) throws ParseException, NoSuchAlgorithmException {
    LshVariant variant =
        line.algorithm() == null ? defaultVariant : HashCommand.variant(isolane, line.algorithm());
    if (line.digest().length() != 2 * variant.digestLength()) {
      throw new ParseException(
          "the digest has %s hex digits, but %s gives %s; name its algorithm with -a"
              .formatted(line.digest().length(), variant.algorithm(), 2 * variant.digestLength()),
          0);
    }
    String file = find(line.file());
    if (list.equals(Terminal.STANDARD_INPUT) && file.equals(list)) {
      throw new ParseException("standard input cannot be both the list and a file in it", 0);
    }
    queue.add(variant, file, job -> report(job, file, line.digest()));
  }

  /**
   * Where no file has the very name, an editor may have added spaces, macOS may have split its
   * Hangul into letters, or the list may come from Windows.
   */
  private static String find(String name) throws ParseException {
    if (new File(name).exists()) {
      return name;
    } else if (name.indexOf(REPLACEMENT) >= 0) {
      throw new ParseException(
          "the name is in another encoding; give one, as in --encoding MS949", 0);
    }
    String stripped = name.stripTrailing();
    return Stream.of(stripped, stripped.replace('\\', '/'))
        .flatMap(s -> Stream.of(s, normalize(s, Form.NFC), normalize(s, Form.NFD)))
        .filter(candidate -> new File(candidate).exists())
        .findFirst()
        .orElse(stripped);
  }

  private void report(HashQueue.Job job, String file, String expected) {
    String verdict;
    try {
      verdict = HexFormat.of().formatHex(job.digest()).equals(expected) ? "OK" : "FAILED";
    } catch (IOException e) {
      terminal.fail(file, e);
      verdict = "FAILED open or read";
    }
    terminal.out().println(ChecksumLine.withName("", file, ": " + verdict));
    failures += verdict.equals("OK") ? 0 : 1;
  }
}
