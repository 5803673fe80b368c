package org.isolane.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds the table of variable-time code in docs/internals/timing.md to the product's sources. */
class TimingPageTest {
  private static final Path ROOT = Path.of(System.getProperty("isolane.root"));
  private static final Pattern NAME = Pattern.compile("\\w+VarTime\\w*");
  private static final List<String> SOURCES =
      List.of(
          "engines/src/main",
          "engines/src/generator",
          "provider/src/main",
          "seal/src/main",
          "spark/src/main",
          "tls/src/main",
          "cli/src/main");

  @Test
  void theTableHasExactlyTheVarTimeNamesOfTheCode() throws IOException {
    Set<String> inCode = namesInCode();
    Set<String> inTable = namesInTheFirstColumn();
    assertTrue(inCode.contains("powVarTime"), "the sources were not found");
    assertEquals(List.of(), without(inCode, inTable), "give these a row in timing.md");
    assertEquals(List.of(), without(inTable, inCode), "remove these from timing.md");
  }

  private static Set<String> namesInCode() throws IOException {
    Set<String> names = new TreeSet<>();
    for (String sources : SOURCES) {
      try (Stream<Path> files = Files.walk(ROOT.resolve(sources))) {
        for (Path file : files.filter(path -> path.toString().endsWith(".java")).toList()) {
          names.addAll(namesIn(Files.readString(file)));
        }
      }
    }
    return names;
  }

  private static Set<String> namesInTheFirstColumn() throws IOException {
    Set<String> names = new TreeSet<>();
    for (String line : Files.readAllLines(ROOT.resolve("docs/internals/timing.md"))) {
      if (line.startsWith("|")) {
        names.addAll(namesIn(line.substring(1, line.indexOf('|', 1))));
      }
    }
    return names;
  }

  private static List<String> namesIn(String text) {
    return NAME.matcher(text).results().map(MatchResult::group).toList();
  }

  private static List<String> without(Set<String> names, Set<String> others) {
    return names.stream().filter(name -> !others.contains(name)).toList();
  }
}
