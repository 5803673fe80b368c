package org.isolane.evidence;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The evidence that is quick enough for every build. */
class EvidenceTest {
  @Test
  void theApiIsAsListed() throws Exception {
    List<String> listed =
        Files.readAllLines(Path.of(System.getProperty("isolane.root"), "api.txt")).stream()
            .filter(Api::appliesToThisJdk)
            .toList();
    List<String> actual = Api.lines();
    assertEquals(
        List.of(), without(listed, actual), "gone or changed; see the promises in api.txt");
    assertEquals(List.of(), without(actual, listed), "new; run evidence/run api");
  }

  private static List<String> without(List<String> lines, List<String> others) {
    return lines.stream().filter(line -> !others.contains(line)).toList();
  }

  @Test
  void oversizedInputIsRefusedInASmallHeap() throws Exception {
    String output = Jvm.run(List.of("-Xmx64m"), Limits.class);
    assertTrue(output.contains("| TLS hello of 16 MiB |"), output);
  }
}
