package org.isolane.benchmarks.compare;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class PageTest {
  @Test
  void onlyTheTablesOfAnOutputGoOntoThePage() {
    String output = "A machine\n\n| a |\n| --- |\n| 1 |\nWARNING: x | y\n| 2 |\n\n| b |\n| --- |\n";
    assertEquals("\n| a |\n| --- |\n| 1 |\n| 2 |\n\n| b |\n| --- |\n\n", Page.tables(output));
  }
}
