package org.isolane.cli;

import static java.text.Normalizer.normalize;

import java.io.IOException;
import java.nio.file.Path;
import java.text.Normalizer.Form;
import java.text.ParseException;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;

/** Finds the files that one checksum list names. No file answers for another's entry. */
final class ListedFiles {
  /** The name under which a list first led to a file, and whether that was the file's own. */
  private record Claim(String name, boolean exact) {}

  private final Map<Path, Claim> claims = new HashMap<>();

  /**
   * Where no file has the very name, an editor may have added spaces, macOS may have split its
   * Hangul into letters, or the list may come from Windows.
   */
  String find(String name) throws ParseException {
    if (FileNames.exists(name)) {
      return claim(name, name);
    } else if (FileNames.isForeign(name)) {
      throw new ParseException(
          "the name is in another encoding, or its file is gone; give the encoding, as in"
              + " --encoding MS949",
          0);
    }
    String stripped = name.stripTrailing();
    String near =
        Stream.of(stripped, stripped.replace('\\', '/'))
            .flatMap(s -> Stream.of(s, normalize(s, Form.NFC), normalize(s, Form.NFD)))
            .filter(FileNames::exists)
            .findFirst()
            .orElse(null);
    return near == null ? stripped : claim(name, near);
  }

  private String claim(String name, String file) throws ParseException {
    Claim claim = new Claim(name, name.equals(file));
    Claim first;
    try {
      first = claims.putIfAbsent(FileNames.path(file).normalize(), claim);
    } catch (IOException e) {
      throw new ParseException(Terminal.about(file, e).getMessage(), 0);
    }
    if (first != null && !first.name.equals(name) && !(first.exact && claim.exact)) {
      throw new ParseException(
          "no file is named '%s', and '%s' cannot answer for two entries"
              .formatted(claim.exact ? first.name : name, file),
          0);
    }
    return file;
  }
}
