package org.isolane.internal;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;

/**
 * Writes the inner steps of MixedResidues. Each keeps a tile of limbs in locals, as longs x and as
 * doubles fx, and adds their products to columns. All positions are in one array w of pairs.
 */
final class StripGenerator extends Generator<StripGenerator> {
  /** The limbs of a tile. MixedModulus has the bound on the error, which rests on this. */
  static final int HEIGHT = 10;

  /** Each gets a class, because shifts by a variable leave too few registers. */
  private static final int[] WIDTHS = {54, 53, 52, 51};

  private StripGenerator() {
    super("bigint.internal.modular", "java.lang.Double.*", "java.lang.Math.fma");
  }

  static void writeAll(Path root) throws IOException {
    StripGenerator strips = new StripGenerator();
    strips.line("final class Strips {\nstatic final int HEIGHT = %s;", HEIGHT);
    strips.line("private Strips() {}");
    strips.square();
    strips.product();
    strips.line("static Reduction reductionFor(int width) {\nreturn switch (width) {");
    for (int width : WIDTHS) {
      strips.line("case %1$s -> Reduction%1$s.create();", width);
      StripGenerator steps = new StripGenerator();
      steps.line("final class Reduction%s implements Reduction {", width);
      // Behind this method, the class is loaded only when it is used.
      steps.line("static Reduction create() { return new Reduction%s(); }", width);
      steps.quotient(width);
      steps.finish(width);
      steps.line("}").save(root);
    }
    strips.line("default -> throw new IllegalArgumentException();\n};\n}\n}").save(root);
  }

  static String squareMethod() {
    StripGenerator method = new StripGenerator();
    method.square();
    return method.text.toString();
  }

  /** Sets the columns from k to the square of the tile at i. */
  private void square() {
    line("static void square(long[] w, int i, int k) {");
    for (int a = 0; a < HEIGHT; a++) {
      line("long x%1$s = w[i + %2$s];", a, 2 * a);
      line("double fx%s = longBitsToDouble(w[i + %s]);", a, 2 * a + 1);
      if (a < HEIGHT - 1) {
        line("long d%1$s = x%1$s + x%1$s;\ndouble fd%1$s = fx%1$s + fx%1$s;", a);
      }
    }
    for (int c = 0; c < 2 * HEIGHT - 1; c++) {
      int column = c;
      List<Integer> rows = range(Math.max(0, c - HEIGHT + 1), c / 2 + 1);
      IntFunction<String> left = a -> (2 * a == column ? "x" : "d") + a;
      line("w[k + %s] = %s;", 2 * c, sum(rows, a -> left.apply(a) + " * x" + (column - a)));
      String rough = chain(rows, a -> "f" + left.apply(a), a -> "fx" + (column - a));
      line("w[k + %s] = doubleToRawLongBits(%s);", 2 * c + 1, rough);
    }
    line("w[k + %s] = 0;\nw[k + %s] = 0;\n}", 4 * HEIGHT - 2, 4 * HEIGHT - 1);
  }

  /** Adds scale times the tile at i, times the tiles from j to last, to the columns from k. */
  private void product() {
    line("static void product(long[] w, int scale, int i, int j, int last, int k) {");
    for (int a = 0; a < HEIGHT; a++) {
      line("long x%s = w[i + %s] * scale;", a, 2 * a);
      line("double fx%s = longBitsToDouble(w[i + %s]) * scale;", a, 2 * a + 1);
    }
    for (int c = 0; c < HEIGHT; c++) {
      line("double fy%s = longBitsToDouble(w[j + %s]);", c, 2 * c + 1);
      addToColumn(c, range(0, c + 1));
    }
    restOfStrip();
  }

  private void quotient(int width) {
    line("@Override public void clear(long[] w, int j, int last, int k) {");
    line("long carry = 0;\nlong exact;\nlong nearly;\ndouble rough;\ndouble fy0;");
    for (int c = 0; c < HEIGHT; c++) {
      line("exact = w[k + %s];\nrough = longBitsToDouble(w[k + %s]);", 2 * c, 2 * c + 1);
      if (c > 0) {
        line("double fy%s = longBitsToDouble(w[j + %s]);", c, 2 * c + 1);
        line("exact += %s;\nrough += %s;", exactly(c, range(0, c)), roughly(c, range(0, c)));
      }
      splitColumn(c, width);
      line("double fx%1$s = (double) x%1$s;", c);
    }
    line("w[k + %s] += carry;", 2 * HEIGHT);
    restOfStrip();
  }

  private void finish(int width) {
    line("@Override public long finish(long[] w, int k, long carry, long[] out, int i) {");
    line("long exact;\nlong nearly;\ndouble rough;");
    for (int c = 0; c < HEIGHT; c++) {
      line("exact = w[k + %s];\nrough = longBitsToDouble(w[k + %s]);", 2 * c, 2 * c + 1);
      splitColumn(c, width);
      line("out[i + %s] = x%s;", 2 * c, c);
      line("out[i + %s] = doubleToRawLongBits((double) x%s);", 2 * c + 1, c);
    }
    line("return carry;\n}");
  }

  /** The rough sum gives the carry nearly, and the exact one the limb x and the carry's rest. */
  private void splitColumn(int c, int width) {
    line("exact += carry;\nlong x%1$s = exact << %2$s >> %2$s;", c, 64 - width);
    line("nearly = (long) (rough * 0x1p-%s);", width);
    line("carry = nearly + ((exact - x%1$s - (nearly << %2$s)) >> %2$s);", c, width);
  }

  /** The cast keeps C2 from counting the loop: its set-up would outweigh a few turns. */
  private void restOfStrip() {
    line("for (; j < last; j = (short) (j + %1$s), k += %1$s) {", 2 * HEIGHT);
    for (int c = HEIGHT; c < 2 * HEIGHT; c++) {
      line("fy%s = longBitsToDouble(w[j + %s]);", c % HEIGHT, 2 * c + 1);
      addToColumn(c, range(0, HEIGHT));
    }
    line("}");
    for (int c = HEIGHT; c < 2 * HEIGHT - 1; c++) {
      addToColumn(c, range(c - HEIGHT + 1, HEIGHT));
    }
    line("}");
  }

  /** Five products at a time, or C2 puts all multiplications first and runs out of registers. */
  private void addToColumn(int c, List<Integer> rows) {
    line("w[k + %s] += %s;", 2 * c, exactly(c, rows.subList(0, Math.min(5, rows.size()))));
    String rough = "longBitsToDouble(w[k + %s]) + %s".formatted(2 * c + 1, roughly(c, rows));
    line("w[k + %s] = doubleToRawLongBits(%s);", 2 * c + 1, rough);
    if (rows.size() > 5) {
      line("w[k + %s] += %s;", 2 * c, exactly(c, rows.subList(5, rows.size())));
    }
  }

  static String exactly(int c, List<Integer> rows) {
    return sum(rows, a -> "x%s * w[j + %s]".formatted(a, 2 * (c - a)));
  }

  private static String roughly(int c, List<Integer> rows) {
    return chain(rows, a -> "fx" + a, a -> "fy" + (c - a) % HEIGHT);
  }

  static String chain(List<Integer> rows, IntFunction<String> left, IntFunction<String> right) {
    String chain = left.apply(rows.get(0)) + " * " + right.apply(rows.get(0));
    for (int a : rows.subList(1, rows.size())) {
      chain = "fma(%s, %s, %s)".formatted(left.apply(a), right.apply(a), chain);
    }
    return chain;
  }
}
