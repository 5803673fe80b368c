package org.isolane.internal;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Set;
import java.util.TreeSet;

/**
 * Lays out the limbs for each prime p = c * 2^f - 1, and writes its unrolled code: subclasses of
 * ScalarSteps and LaneTile, and the index FieldTiles.
 */
final class FieldGenerator extends DoublesGenerator<FieldGenerator> {
  /**
   * c and f of each constant of Prime, and the width and the widest tile of its limbs on lanes.
   * LaneFormat, LaneProducts and LaneQuadratic say what each width allows.
   */
  private static final int[][] PRIMES = {
    {3, 324, 48, 7},
    {27, 500, 47, 11},
    {33, 503, 48, 11},
    {17, 664, 47, 15},
    {15, 1004, 47, 11},
    {51, 2026, 47, 11},
    {63, 4084, 47, 11}
  };

  private static final int SCALAR_BITS = 57;

  /** One more, and a column would not fit in a long. */
  private static final int MAX_SCALAR_TILE = 18;

  /** About 100 bytes each. Near 3000, C1 gives up, and the method may then never reach C2. */
  private static final int PRODUCTS_PER_METHOD = 25;

  /** C2 hoists loads until it spills. A store after so many scalar products holds them back. */
  private static final int PRODUCTS_PER_STORE = 3;

  private FieldGenerator() {
    super("isogeny.internal", "java.lang.Math.multiplyHigh", "LaneFormat.*", "ScalarSteps.*");
  }

  /** A tile, doubled until its limbs hold so many bits. */
  private record Layout(int width, int tile, int limbs) {
    static Layout of(int bits, int width, int maxTile) {
      int tiles = 1;
      while (tiles * maxTile * width < bits) {
        tiles *= 2;
      }
      int tile = (bits + tiles * width - 1) / (tiles * width);
      return new Layout(width, tile, tiles * tile);
    }
  }

  static void writeAll(Path root) throws IOException {
    Set<Integer> scalarTiles = new TreeSet<>();
    Set<Integer> laneTiles = new TreeSet<>();
    FieldGenerator steps = new FieldGenerator();
    FieldGenerator limbs = new FieldGenerator();
    FieldGenerator tiles = new FieldGenerator();
    for (int[] prime : PRIMES) {
      int bits = prime[1] + Integer.SIZE - Integer.numberOfLeadingZeros(prime[0]);
      // The spare bits are those that ScalarField and LaneFormat ask of R.
      Layout scalar = Layout.of(bits + 2, SCALAR_BITS, MAX_SCALAR_TILE);
      Layout lanes = Layout.of(bits + 9, prime[2], prime[3]);
      scalarTiles.add(scalar.tile);
      laneTiles.add(lanes.tile);
      new FieldGenerator().scalarSteps(bits, prime[0], prime[1], scalar).save(root);
      steps.line("case P%1$s -> TileP%1$s.STEPS;", bits);
      limbs.line("case P%s -> new Montgomery(prime, %s, %s);", bits, lanes.width, lanes.limbs);
      tiles.line("case P%s -> LANES == 4 ? new Tile%2$sx4() : new Tile%2$sx8();", bits, lanes.tile);
    }
    for (int tile : scalarTiles) {
      new FieldGenerator().scalarTile(tile).save(root);
    }
    for (int tile : laneTiles) {
      new FieldGenerator().laneTile(tile, 4).save(root);
      new FieldGenerator().laneTile(tile, 8).save(root);
    }
    FieldGenerator index = new FieldGenerator();
    index.line("final class FieldTiles {\nprivate FieldTiles() {}");
    String lookUp = "static %s(Prime prime) {\nreturn switch (prime) {\n%s};\n}";
    index.line(lookUp, "ScalarSteps scalarSteps", steps.text);
    index.line(lookUp, "Montgomery laneLimbs", limbs.text);
    index.line(lookUp, "LaneTile laneTile", tiles.text);
    index.line("}").save(root);
  }

  private FieldGenerator scalarSteps(int bits, int c, int f, Layout layout) {
    int n = layout.limbs;
    line("final class TileP%s extends ScalarSteps {", bits);
    line("static final ScalarSteps STEPS = new TileP%s();", bits);
    line("private TileP%1$s() { super(Prime.P%1$s, BITS, %2$s, %3$s); }", bits, n, layout.tile);
    line("@Override void multiplyTile(long[] a, long[] b, long[] r) {");
    line("Tile%s.multiply(a, b, r);\n}", layout.tile);
    line("@Override void squareTile(long[] a, long[] r) {\nTile%s.square(a, r);\n}", layout.tile);
    // Each low limb is its own quotient digit, and adds itself times c * 2^f from limb n - 1 up.
    line("@Override void reduce(long[] t, long[] r) {");
    line("long carry = 0, m;");
    for (int i = 0; n > layout.tile && i < n - 1; i++) {
      line("carry += t[%1$s]; t[%1$s] = carry & MASK; carry >>= BITS;", i);
    }
    int shift = f - SCALAR_BITS * (n - 1);
    for (int i = 0; i < n; i++) {
      line("m = t[%s] * %s; carry += t[%s] + (m << %s & MASK);", i, c, n - 1 + i, shift);
      line("%s = carry & MASK;", i == 0 ? "t[" + (n - 1) + "]" : "r[" + (i - 1) + "]");
      line("carry = (carry >> BITS) + (m >> %s);", SCALAR_BITS - shift);
    }
    return line("r[%s] = carry + t[%s];\n}\n}", n - 1, 2 * n - 1);
  }

  private FieldGenerator scalarTile(int n) {
    line("final class Tile%1$s {\nprivate Tile%1$s() {}", n);
    diagonal(n);
    // A method of more than 8000 bytes is never compiled.
    int[] parts = n > 9 ? new int[] {0, n, 2 * n - 1} : new int[] {0, 2 * n - 1};
    String products = "0";
    String squares = "0";
    for (int i = 0; i < parts.length - 1; i++) {
      line("private static long multiply%s(long[] a, long[] b, long[] r, long carry) {", i);
      scalarColumns(n, parts[i], parts[i + 1], false);
      line("private static long square%s(long[] a, long[] r, long carry) {", i);
      scalarColumns(n, parts[i], parts[i + 1], true);
      products = "multiply" + i + "(a, b, r, " + products + ")";
      squares = "square" + i + "(a, r, " + squares + ")";
    }
    line("static void multiply(long[] a, long[] b, long[] r) {");
    line("diagonal(a, b, r); r[%s] += %s;\n}", 2 * n - 1, products);
    return line("static void square(long[] a, long[] r) {\nr[%s] = %s;\n}\n}", 2 * n - 1, squares);
  }

  /**
   * Karatsuba's identity on every pair of limbs halves the multiplications: a_i b_j + a_j b_i =
   * (a_i + a_j)(b_i + b_j) - a_i b_i - a_j b_j. This starts each column with its diagonal terms,
   * which a sliding window sums.
   */
  private void diagonal(int n) {
    line("private static void diagonal(long[] a, long[] b, long[] r) {");
    line("long x, y, window = 0;");
    for (int k = 0; k < 2 * n; k++) {
      if (k < n) {
        line("x = a[%1$s]; y = b[%1$s];", k);
        line("long l%1$s = x * y & MASK, h%1$s = multiplyHigh(x << 3, y << 4);", k);
      }
      if (k <= n) {
        line("long d%s = %s + %s;", k, k < n ? "l" + k : "0", k > 0 ? "h" + (k - 1) : "0");
      }
      line("window += %s - %s;", k <= n ? "d" + k : "0", k >= n ? "d" + (k - n) : "0");
      line("r[%s] = 2 * %s%s - window;", k, k % 2 == 0 ? "l" : "h", k / 2);
    }
    line("}");
  }

  /**
   * A column is summed twice: in low modulo 2^64, and in high rounded down to units of 2^59. What
   * high leaves out is below 2^63, so low gives it exactly. Only the last limb may be wide, and the
   * shifts keep every factor of multiplyHigh positive.
   */
  private void scalarColumns(int n, int first, int end, boolean square) {
    line("long x, y, low, high;");
    for (int k = first; k < end; k++) {
      line("low = %s; high = 0;", square ? "0" : "r[" + k + "]");
      int from = Math.max(0, k - n + 1);
      for (int i = from; 2 * i < k; i++) {
        if (i > from && (i - from) % PRODUCTS_PER_STORE == 0) {
          line("r[%s] = low + high;", k);
        }
        line(
            square ? "x = a[%s]; y = a[%s];" : "x = a[%1$s] + a[%2$s]; y = b[%1$s] + b[%2$s];",
            i,
            k - i);
        String shifted = k - i == n - 1 ? "x << 3, y << 2" : "x << 5, y";
        line("low += x * y; high += multiplyHigh(%s);", square ? "x << 6, y" : shifted);
      }
      line("low = %s * low + carry;", square ? 2 : 1);
      if (square && k % 2 == 0) {
        line("x = a[%s]; low += x * x; high += multiplyHigh(x << 3, x << 2);", k / 2);
      }
      line("r[%s] = low & MASK; carry = (low - (high << 59) >> BITS) + (high << 2);", k);
    }
    line("return carry;\n}");
  }

  private FieldGenerator laneTile(int n, int lanes) {
    line("final class Tile%sx%s extends LaneTile {", n, lanes);
    line("Tile%sx%s() { super(%s); }", n, lanes, n * lanes);
    strips(n, lanes, false);
    strips(n, lanes, true);
    laneSquare(n, lanes);
    return line("}");
  }

  /** A tile is cut into strips whose open columns fit in the 16 or 32 registers. */
  private void strips(int n, int lanes, boolean twice) {
    int strips = lanes == 8 ? (n + 10) / 11 : (n + 5) / 6;
    String name = twice ? "addTwice" : "multiply";
    String parameters =
        "double[] a, int aAt, int length, double[] b, int bAt, double[] r, int at, "
            + (twice ? "" : "int keep, ")
            + "double[] constants";
    Set<Integer> widths = new TreeSet<>();
    line("@Override void %s(%s) {", name, parameters);
    for (int i = 0; i < strips; i++) {
      int from = n * i / strips;
      int width = n * (i + 1) / strips - from;
      widths.add(width);
      line("%s%s(a, aAt, length, b, bAt + %3$s, r, at + %3$s,", name, width, from * lanes);
      line("%sconstants);", twice ? "" : i == 0 ? "keep, " : "ONE, ");
    }
    line("}");
    for (int width : widths) {
      line("private static void %s%s(%s) {", name, width, parameters);
      strip(width, lanes, twice);
    }
  }

  /** Multiplies n limbs of b by one row after another. The open columns move down a register. */
  private void strip(int n, int lanes, boolean twice) {
    guard("r.length");
    line("DoubleVector bias = %s, unit = %s;", constant("BIAS"), constant("UNIT"));
    line("DoubleVector unbias = %s, k = %s;", constant("UNBIAS"), constant(twice ? "TWO" : "keep"));
    line("DoubleVector x, y, t, up, zero = %s;", constant("ZERO"));
    for (int j = 0; j < n - 1; j++) {
      line("DoubleVector h%1$s = bias, l%1$s = zero;", j);
    }
    line("for (int i = 0; i < length; i += %s) {", lanes);
    line("x = %s;", load("a", "aAt + i"));
    line("y = %s; h0 = D.cast(h0); t = D.cast(x.fma(y, h0));", load("b", "bAt"));
    line("y = D.cast(l0).add(x.fma(y, h0.sub(t))); up = t.fma(unit, unbias);");
    line("t = %s;", load("r", "at + i"));
    line("D.cast(k.fma(%s)).intoArray(r, at + i);", twice ? "y, t" : "t, y");
    for (int j = 1; j < n; j++) {
      line("y = %s;", load("b", "bAt + " + j * lanes));
      line("t = %s; h%s = x.fma(y, t);", j < n - 1 ? "D.cast(h" + j + ")" : "bias", j - 1);
      String low = "x.fma(y, t.sub(h" + (j - 1) + "))";
      line("l%s = %s;", j - 1, j < n - 1 ? "D.cast(l" + j + ").add(" + low + ")" : low);
    }
    line("l0 = D.cast(l0).add(up);\n}\nint top = at + length;");
    for (int j = 0; j < n; j++) {
      String high = "D.cast(D.cast(h" + (j - 1) + ").fma(unit, unbias))";
      String low = "D.cast(l" + j + ")";
      String sum = j == 0 ? low : j < n - 1 ? "D.cast(" + low + ".add(" + high + "))" : high;
      String place = "top + " + j * lanes;
      if (twice) {
        line("D.cast(k.fma(%s, %s)).intoArray(r, %s);", sum, load("r", place), place);
      } else {
        line("%s.intoArray(r, %s);", sum, place);
      }
    }
    line("}");
  }

  /** Column by column, in parts. Each leaves its last high sum in the next one's first column. */
  private void laneSquare(int n, int lanes) {
    String parameters = "double[] a, int aAt, double[] r, int at, double[] constants";
    int parts = 0;
    int first = 0;
    while (first < 2 * n - 1) {
      int end = first;
      for (int products = 0; end < 2 * n - 1; end++) {
        products += Math.min(end, 2 * n - 2 - end) / 2 + 1;
        if (products > PRODUCTS_PER_METHOD) {
          break;
        }
      }
      line("private static void square%s(%s) {", parts++, parameters);
      squareColumns(n, first, end, lanes);
      first = end;
    }
    line("@Override void square(%s) {", parameters);
    for (int part = 0; part < parts; part++) {
      line("square%s(a, aAt, r, at, constants);", part);
    }
    line("}");
  }

  private void squareColumns(int n, int first, int end, int lanes) {
    guard("r.length");
    line("DoubleVector bias = %s, unit = %s;", constant("BIAS"), constant("UNIT"));
    line("DoubleVector unbias = %s, t;", constant("UNBIAS"));
    int lowest = Math.max(0, first - n + 1);
    int highest = Math.min(n, end) - 1;
    for (int i = lowest; i <= highest; i++) {
      line("DoubleVector a%s = %s;", i, load("a", "aAt + " + i * lanes));
      if (2 * i < end - 1) {
        line("DoubleVector d%1$s = D.cast(a%1$s.add(a%1$s));", i);
      }
    }
    line(
        "DoubleVector l%s = %s;",
        first, first == 0 ? constant("ZERO") : load("r", "at + " + first * lanes));
    for (int k = first; k < end; k++) {
      line("DoubleVector h%s = bias;", k);
      for (int i = Math.max(0, k - n + 1); 2 * i <= k; i++) {
        String x = (2 * i < k ? "d" : "a") + i;
        line("t = D.cast(%s.fma(a%s, h%s));", x, k - i, k);
        line("l%3$s = D.cast(l%3$s.add(%1$s.fma(a%2$s, h%3$s.sub(t)))); h%3$s = t;", x, k - i, k);
      }
      line("DoubleVector l%s = D.cast(h%s.fma(unit, unbias));", k + 1, k);
    }
    for (int k = first; k <= end; k++) {
      line("l%s.intoArray(r, at + %s);", k, k * lanes);
    }
    line("}");
  }
}
