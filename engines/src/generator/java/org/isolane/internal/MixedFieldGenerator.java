package org.isolane.internal;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;

/**
 * Writes the unrolled parts of MixedSteps. All positions are in one array w of pairs, as in {@link
 * StripGenerator}, and a factor has four tiles.
 */
final class MixedFieldGenerator extends Generator<MixedFieldGenerator> {
  private static final int HEIGHT = StripGenerator.HEIGHT;
  private static final int LIMBS = 4 * HEIGHT;

  private MixedFieldGenerator() {
    super("isogeny.internal", "java.lang.Double.*", "java.lang.Math.fma", "MixedSteps.*");
  }

  static void writeAll(Path root) throws IOException {
    MixedFieldGenerator tiles = new MixedFieldGenerator();
    tiles.line("final class MixedTiles {\nstatic final int HEIGHT = %s;", HEIGHT);
    tiles.line("private MixedTiles() {}\n%s", StripGenerator.squareMethod());
    tiles.product();
    tiles.spread();
    tiles.recombine();
    for (int part = 0; part < 4; part++) {
      tiles.reduce(part);
    }
    tiles.line("}").save(root);
  }

  /** Sets the columns from k to the product of the tiles at i and j. */
  private void product() {
    line("static void multiply(long[] w, int i, int j, int k) {");
    for (int a = 0; a < HEIGHT; a++) {
      line("long x%1$s = %2$s;\ndouble fx%1$s = %3$s;", a, exact("i", a), rough("i", a));
    }
    for (int c = 0; c < 2 * HEIGHT - 1; c++) {
      int column = c;
      List<Integer> rows = range(Math.max(0, c - HEIGHT + 1), Math.min(c + 1, HEIGHT));
      // Five products at a time, or C2 puts all multiplications first and runs out of registers.
      int half = Math.min(5, rows.size());
      line("%s = %s;", exact("k", c), StripGenerator.exactly(c, rows.subList(0, half)));
      putRough("k", c, StripGenerator.chain(rows, a -> "fx" + a, a -> rough("j", column - a)));
      if (half < rows.size()) {
        line(
            "%s += %s;", exact("k", c), StripGenerator.exactly(c, rows.subList(half, rows.size())));
      }
    }
    line("w[k + %s] = 0;\nw[k + %s] = 0;\n}", 4 * HEIGHT - 2, 4 * HEIGHT - 1);
  }

  /** Writes Karatsuba's nine operands: three pairs of tiles, and then the sum of each pair. */
  private void spread() {
    int[][] terms = {{0, 2}, {1, 3}, {0, 1}, {2, 3}, {4, 5}};
    line("static void spread(long[] a, long[] w, int i) {");
    for (int limb = 0; limb < HEIGHT; limb++) {
      line("{");
      for (int t = 0; t < 4; t++) {
        line("long x%1$s = a[%2$s];\ndouble f%1$s = x%1$s;", t, t * HEIGHT + limb);
      }
      for (int t = 4; t < 9; t++) {
        line("long x%s = x%s + x%s;", t, terms[t - 4][0], terms[t - 4][1]);
        line("double f%s = f%s + f%s;", t, terms[t - 4][0], terms[t - 4][1]);
      }
      for (int t = 0; t < 9; t++) {
        line("%s = x%s;", exact("i", t * HEIGHT + limb), t);
        putRough("i", t * HEIGHT + limb, "f" + t);
      }
      line("}");
    }
    line("}");
  }

  /** Karatsuba's lower level, on two outer products, side by side at k, and the middle one at m. */
  private void recombine() {
    line("static void recombine(long[] w, int k, int m) {\nlong x;\ndouble f;");
    for (int c = HEIGHT; c < 2 * HEIGHT; c++) {
      line("x = %s;", recombined(c, HEIGHT, i -> exact("k", i), i -> exact("m", i)));
      line("f = %s;", recombined(c, HEIGHT, i -> rough("k", i), i -> rough("m", i)));
      int next = c + HEIGHT;
      line(
          "%s = %s;",
          exact("k", next), recombined(next, HEIGHT, i -> exact("k", i), i -> exact("m", i)));
      putRough("k", next, recombined(next, HEIGHT, i -> rough("k", i), i -> rough("m", i)));
      line("%s = x;", exact("k", c)).putRough("k", c, "f");
    }
    line("}");
  }

  /** Column c of a product whose factors have two halves of so many limbs. */
  private static String recombined(
      int c, int half, IntFunction<String> outer, IntFunction<String> middle) {
    if (c < half || c >= 3 * half) {
      return outer.apply(c);
    }
    String shared = outer.apply(half + c % half) + " - " + outer.apply(2 * half + c % half);
    return c < 2 * half
        ? "%s - %s + (%s)".formatted(middle.apply(c - half), outer.apply(c - half), shared)
        : "%s - %s - (%s)".formatted(middle.apply(c - half), outer.apply(c + half), shared);
  }

  /**
   * A quarter of the columns: Karatsuba's upper level, the carries, and the reduction. Each low
   * limb is its own quotient digit, and adds itself times c * 2^f from the last limb up.
   */
  private void reduce(int part) {
    int half = LIMBS / 2;
    line("static long reduce%s(long[] w, long[] r, long carry) {\nlong x, high, m;", part);
    for (int c = part * half; c < Math.min((part + 1) * half, 2 * LIMBS - 1); c++) {
      String rough = recombined(c, half, i -> rough("PRODUCTS", i), i -> rough("MIDDLE", i));
      String exact = recombined(c, half, i -> exact("PRODUCTS", i), i -> exact("MIDDLE", i));
      line("high = doubleToRawLongBits(%s + ROUNDER) - doubleToRawLongBits(ROUNDER);", rough);
      line("x = %s - (high << 60); high <<= 60 - WIDTH;", exact);
      if (c >= LIMBS - 1) {
        line("m = w[%s] * COFACTOR;", c - LIMBS + 1);
        line("x += m << SHIFT & LIMB_MASK; high += m >>> WIDTH - SHIFT;");
      }
      line("x += carry; %s[%s] = x & LIMB_MASK;", c < LIMBS ? "w" : "r", c % LIMBS);
      line("carry = (x >> WIDTH) + high;");
    }
    line("return carry;\n}");
  }

  private static String exact(String start, int index) {
    return "w[" + plus(start, 2 * index) + "]";
  }

  private static String rough(String start, int index) {
    return "longBitsToDouble(w[" + plus(start, 2 * index + 1) + "])";
  }

  private void putRough(String start, int index, String value) {
    line("w[%s] = doubleToRawLongBits(%s);", plus(start, 2 * index + 1), value);
  }
}
