package org.isolane.benchmarks.compare;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Prints Markdown row by row. Each cell names its column, and other columns start a new table. */
final class Table {
  private final List<String> names = new ArrayList<>();
  private final List<String> rules = new ArrayList<>();
  private final List<String> cells = new ArrayList<>();
  private List<String> header = List.of();

  Table text(String column, Object text) {
    return add(column, "---", text.toString());
  }

  Table count(String column, double count) {
    return add(column, "---:", String.format(Locale.ROOT, "%,.0f", count));
  }

  /** With at least three digits. */
  Table number(String column, double x) {
    int decimals = x >= 100 ? 0 : x >= 10 ? 1 : x >= 1 ? 2 : x >= 0.1 ? 3 : 4;
    return add(column, "---:", String.format(Locale.ROOT, "%,." + decimals + "f", x));
  }

  /** Above 1, Isolane is the faster. A loss is bold. */
  Table ratio(String column, double ratio) {
    return add(
        column, "---:", String.format(Locale.ROOT, ratio < 0.995 ? "**%.2f**" : "%.2f", ratio));
  }

  private Table add(String column, String rule, String cell) {
    names.add(column);
    rules.add(rule);
    cells.add(cell);
    return this;
  }

  void endRow() {
    if (!names.equals(header)) {
      header = List.copyOf(names);
      System.out.println();
      print(names);
      print(rules);
    }
    print(cells);
    List.of(names, rules, cells).forEach(List::clear);
  }

  private static void print(List<String> row) {
    System.out.println("| " + String.join(" | ", row) + " |");
  }
}
