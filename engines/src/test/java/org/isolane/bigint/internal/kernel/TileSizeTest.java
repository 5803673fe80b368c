package org.isolane.bigint.internal.kernel;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Near 3000 bytes C1 gives up on a method of vector code, which may then never reach C2. */
class TileSizeTest {
  @ParameterizedTest
  @ValueSource(strings = {"Tile23x4", "Tile23x8"})
  void noGeneratedMethodIsTooLong(String tile) {
    StringWriter listing = new StringWriter();
    PrintWriter out = new PrintWriter(listing);
    String file = getClass().getResource(tile + ".class").toString();
    assertEquals(0, ToolProvider.findFirst("javap").orElseThrow().run(out, out, "-p", "-c", file));
    int longest =
        Pattern.compile("(\\d+): return")
            .matcher(listing.toString())
            .results()
            .mapToInt(end -> Integer.parseInt(end.group(1)))
            .max()
            .orElseThrow();
    assertTrue(longest < 2200, longest + " bytes");
  }
}
