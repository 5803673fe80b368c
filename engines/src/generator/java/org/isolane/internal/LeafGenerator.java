package org.isolane.internal;

import java.io.IOException;
import java.nio.file.Path;

/**
 * Writes the leaves of GhashFold's recursion. Each multiplies four rows of every chunk by that
 * chunk's four masks, and writes the sum of the products as eight rows.
 */
final class LeafGenerator extends Generator<LeafGenerator> {
  private LeafGenerator() {
    super("lea.internal", "IntLanes.*", "FoldRows.ROW");
  }

  static void writeAll(Path root) throws IOException {
    LeafGenerator leaves = new LeafGenerator();
    leaves.line("import static jdk.incubator.vector.ByteVector.*;");
    leaves.line("import static jdk.incubator.vector.VectorOperators.*;");
    leaves.line("import jdk.incubator.vector.ByteVector;");
    leaves.line("final class FoldLeaves {\nprivate FoldLeaves() {}");
    leaves.leaf("plain", false).leaf("summed", true).line("}").save(root);
  }

  /** A middle leaf adds its two halves itself, because a store costs more than a second load. */
  private LeafGenerator leaf(String name, boolean summed) {
    line("static void %s(byte[] rows, int from, byte[] masks, int at, int chunks,", name);
    line("byte[] sums, int to) {").guard("chunks");
    line("int second = from + 4 * ROW * chunks;\nByteVector mask, c7 = B.cast(zero(BYTES));");
    for (int i = 0; i < 7; i++) {
      line("ByteVector c%s = c7;", i);
    }
    // C2 unrolls no loop that ends on "!=". Unrolled, this one spills.
    line("for (int k = 0; k != 4 * chunks; k += 4) {");
    for (int i = 0; i < 4; i++) {
      line("ByteVector a%s = %s;", i, row("from", i));
      if (summed) {
        line("a%1$s = B.cast(a%1$s.lanewise(XOR, %2$s));", i, row("second", i));
      }
    }
    for (int j = 0; j < 4; j++) {
      line("mask = B.cast(broadcast(BYTES, masks[at + k + %s]));", j);
      for (int i = 0; i < 4; i++) {
        line("c%1$s = B.cast(c%1$s).lanewise(XOR, a%2$s.lanewise(AND, mask));", i + j, i);
      }
    }
    line("}");
    for (int i = 0; i < 8; i++) {
      line("B.cast(c%1$s).intoArray(sums, to + %1$s * ROW);", i);
    }
    return line("}");
  }

  private static String row(String start, int i) {
    return "B.cast(fromArray(BYTES, rows, " + start + " + k * ROW + " + i + " * ROW))";
  }
}
