package org.isolane.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.TreeSet;

/**
 * Lays out the limbs for each prime p = c * 2^f - 1, and writes its unrolled code: subclasses of
 * ScalarSteps and LaneTile, and the index FieldTiles. The build runs this.
 */
public final class FieldGenerator {
  /** c and f of each constant of Prime. */
  private static final int[][] PRIMES = {{27, 500}, {33, 503}, {15, 1004}, {51, 2026}, {63, 4084}};

  private static final String PACKAGE = "org.isolane.isogeny.internal.kernel";
  private static final int SCALAR_BITS = 57;

  /** One more, and a column would not fit in a long. */
  private static final int MAX_SCALAR_TILE = 18;

  /** One more, and the open columns of a row would not fit in 32 registers. */
  private static final int MAX_LANE_TILE = 11;

  /** About 100 bytes each. Near 3000, C1 gives up, and the method may then never reach C2. */
  private static final int PRODUCTS_PER_METHOD = 18;

  private final StringBuilder text = new StringBuilder();

  private FieldGenerator() {}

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

  /** Takes the root of the generated sources. */
  public static void main(String[] args) throws IOException {
    Path folder = Files.createDirectories(Path.of(args[0], PACKAGE.split("\\.")));
    Set<Integer> scalarTiles = new TreeSet<>();
    Set<Integer> laneTiles = new TreeSet<>();
    FieldGenerator steps = new FieldGenerator();
    FieldGenerator limbs = new FieldGenerator();
    FieldGenerator tiles = new FieldGenerator();
    for (int[] prime : PRIMES) {
      int bits = prime[1] + Integer.SIZE - Integer.numberOfLeadingZeros(prime[0]);
      // The spare bits are those that ScalarField and LaneFormat ask of R.
      Layout scalar = Layout.of(bits + 2, SCALAR_BITS, MAX_SCALAR_TILE);
      Layout lanes = Layout.of(bits + 9, bits + 9 <= 48 * MAX_LANE_TILE ? 48 : 47, MAX_LANE_TILE);
      scalarTiles.add(scalar.tile);
      laneTiles.add(lanes.tile);
      new FieldGenerator().scalarSteps(bits, prime[0], prime[1], scalar).save(folder);
      steps.line("case P%1$s -> TileP%1$s.STEPS;", bits);
      limbs.line("case P%s -> new Montgomery(prime, %s, %s);", bits, lanes.width, lanes.limbs);
      tiles.line("case P%s -> LANES == 4 ? new Tile%2$sx4() : new Tile%2$sx8();", bits, lanes.tile);
    }
    for (int tile : scalarTiles) {
      new FieldGenerator().scalarTile(tile).save(folder);
    }
    for (int tile : laneTiles) {
      new FieldGenerator().laneTile(tile, 4).save(folder);
      new FieldGenerator().laneTile(tile, 8).save(folder);
    }
    FieldGenerator index = new FieldGenerator();
    index.line("final class FieldTiles {\nprivate FieldTiles() {}");
    String lookUp = "static %s(Prime prime) {\nreturn switch (prime) {\n%s};\n}";
    index.line(lookUp, "ScalarSteps scalarSteps", steps.text);
    index.line(lookUp, "Montgomery laneLimbs", limbs.text);
    index.line(lookUp, "LaneTile laneTile", tiles.text);
    index.line("}").save(folder);
  }

  private FieldGenerator scalarSteps(int bits, int c, int f, Layout layout) {
    int n = layout.limbs;
    line("final class TileP%s extends ScalarSteps {", bits);
    line("static final ScalarSteps STEPS = new TileP%s();", bits);
    line("private TileP%1$s() { super(Prime.P%1$s, %2$s, %3$s); }", bits, n, layout.tile);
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
      line("carry = (carry >> BITS) + (m >>> %s);", SCALAR_BITS - shift);
    }
    return line("r[%s] = carry + t[%s];\n}\n}", n - 1, 2 * n - 1);
  }

  /**
   * A column is summed twice: in low modulo 2^64, and in high rounded down to units of 2^59. What
   * high leaves out is below 2^63, so low gives it exactly.
   */
  private FieldGenerator scalarTile(int n) {
    line("final class Tile%1$s {\nprivate Tile%1$s() {}", n);
    scalarProduct(n);
    line("static void square(long[] a, long[] r) {");
    line("long x, y, low, high, carry = 0;");
    for (int k = 0; k < 2 * n - 1; k++) {
      line("low = 0; high = 0;");
      for (int i = Math.max(0, k - n + 1); 2 * i < k; i++) {
        line("x = a[%s]; y = a[%s]; low += x * y; high += multiplyHigh(x << 6, y);", i, k - i);
      }
      line("low = 2 * low + carry;");
      if (k % 2 == 0) {
        line("x = a[%s]; low += x * x; high += multiplyHigh(x << 3, x << 2);", k / 2);
      }
      scalarColumn(k);
    }
    return line("r[%s] = carry;\n}\n}", 2 * n - 1);
  }

  /**
   * Karatsuba's identity on every pair of limbs halves the multiplications: a_i b_j + a_j b_i =
   * (a_i + a_j)(b_i + b_j) - a_i b_i - a_j b_j. A sliding window sums the diagonal products.
   */
  private void scalarProduct(int n) {
    line("static void multiply(long[] a, long[] b, long[] r) {");
    line("long x, y, low, high, carry = 0, window = 0;");
    for (int k = 0; k < 2 * n; k++) {
      if (k < n) {
        line("long a%1$s = a[%1$s], b%1$s = b[%1$s];", k);
        line("long l%1$s = a%1$s * b%1$s & MASK, h%1$s = multiplyHigh(a%1$s << 3, b%1$s << 4);", k);
      }
      if (k <= n) {
        line("long d%s = %s + %s;", k, k < n ? "l" + k : "0", k > 0 ? "h" + (k - 1) : "0");
      }
      line("window += %s - %s;", k <= n ? "d" + k : "0", k >= n ? "d" + (k - n) : "0");
      line("low = 2 * %s%s - window; high = 0;", k % 2 == 0 ? "l" : "h", k / 2);
      for (int i = Math.max(0, k - n + 1); 2 * i < k; i++) {
        line("x = a%1$s + a%2$s; y = b%1$s + b%2$s; low += x * y;", i, k - i);
        line("high += multiplyHigh(%s);", k - i == n - 1 ? "x << 3, y << 2" : "x << 5, y");
      }
      line("low += carry;");
      if (k < 2 * n - 1) {
        scalarColumn(k);
      }
    }
    line("r[%s] = low;\n}", 2 * n - 1);
  }

  private void scalarColumn(int k) {
    line("r[%s] = low & MASK; carry = (low - (high << 59) >> BITS) + (high << 2);", k);
  }

  private FieldGenerator laneTile(int n, int lanes) {
    line("final class Tile%sx%s extends LaneTile {", n, lanes);
    line("Tile%sx%s() { super(%s); }", n, lanes, n * lanes);
    // With 16 registers, the tile is cut into strips.
    int strips = lanes == 8 ? 1 : Integer.getInteger("strips", (n + 5) / 6);
    String parameters =
        "double[] a, int aAt, int length, double[] b, int bAt, double[] r, int at, int keep,"
            + " double[] constants";
    Set<Integer> widths = new TreeSet<>();
    line("@Override void multiply(%s) {", parameters);
    for (int i = 0; i < strips; i++) {
      int from = n * i / strips;
      int width = n * (i + 1) / strips - from;
      widths.add(width);
      line("strip%1$s(a, aAt, length, b, bAt + %2$s, r, at + %2$s,", width, from * lanes);
      line("%s, constants);", i == 0 ? "keep" : "ONE");
    }
    line("}");
    for (int width : widths) {
      line("private static void strip%s(%s) {", width, parameters);
      strip(width, lanes);
    }
    laneSquare(n, lanes);
    return line("}");
  }

  /** Multiplies n limbs of b by one row after another. The open columns move down a register. */
  private void strip(int n, int lanes) {
    line("DoubleVector bias = %s, unit = %s;", constant("BIAS"), constant("UNIT"));
    line("DoubleVector unbias = %s, kept = %s;", constant("UNBIAS"), constant("keep"));
    line("DoubleVector x, y, t, up, zero = %s;", constant("ZERO"));
    for (int j = 0; j < n - 1; j++) {
      line("DoubleVector h%1$s = bias, l%1$s = zero;", j);
    }
    line("for (int i = 0; i < length; i += %s) {", lanes);
    line("x = %s;", load("a", "aAt + i"));
    line("y = fromArray(S, b, bAt); h0 = D.cast(h0); t = D.cast(x.fma(y, h0));");
    line("y = D.cast(l0).add(x.fma(y, h0.sub(t))); up = t.fma(unit, unbias);");
    line("D.cast(kept.fma(fromArray(S, r, at + i), y)).intoArray(r, at + i);");
    for (int j = 1; j < n; j++) {
      line("y = fromArray(S, b, bAt + %s);", j * lanes);
      line("t = %s; h%s = x.fma(y, t);", j < n - 1 ? "D.cast(h" + j + ")" : "bias", j - 1);
      String low = "x.fma(y, t.sub(h" + (j - 1) + "))";
      line("l%s = %s;", j - 1, j < n - 1 ? "D.cast(l" + j + ").add(" + low + ")" : low);
    }
    line("l0 = D.cast(l0).add(up);\n}");
    line("D.cast(l0).intoArray(r, at + length);");
    for (int j = 1; j < n; j++) {
      String high = "D.cast(D.cast(h" + (j - 1) + ").fma(unit, unbias))";
      String column = j < n - 1 ? "D.cast(D.cast(l" + j + ").add(" + high + "))" : high;
      line("%s.intoArray(r, at + length + %s);", column, j * lanes);
    }
    line("}");
  }

  /** Sums half of each column, with the diagonal's weight at 1/2, and doubles that. */
  private void laneSquare(int n, int lanes) {
    String parameters =
        "double[] a, int aAt, double[] r, int at, int keepLow, int keepHigh, double[] constants";
    int parts = 0;
    int k = 0;
    while (k < 2 * n - 1) {
      line("private static void square%s(%s) {", parts++, parameters);
      line("DoubleVector bias = %s, unit = %s;", constant("BIAS"), constant("UNIT"));
      line("DoubleVector unbias = %s, two = %s;", constant("UNBIAS"), constant("TWO"));
      line("DoubleVector x, y, t, h, l, up;");
      int first = k;
      int products = 0;
      do {
        products += 1 + squareColumn(n, k, lanes);
        // The part before has left its last high sum in this part's first column.
        store(k == first ? "l" : "l.add(up)", k, k == first && k > 0 ? "ONE" : keep(n, k), lanes);
        line("up = h.fma(unit, unbias);");
        k++;
      } while (k < 2 * n - 1 && products + Math.min(k, 2 * n - 2 - k) / 2 < PRODUCTS_PER_METHOD);
      store("up", k, keep(n, k), lanes);
      line("}");
    }
    line("@Override void square(%s) {", parameters);
    for (int part = 0; part < parts; part++) {
      line("square%s(a, aAt, r, at, keepLow, keepHigh, constants);", part);
    }
    line("}");
  }

  /** Leaves column k in h and l, and returns its count of products. */
  private int squareColumn(int n, int k, int lanes) {
    int first = Math.max(0, k - n + 1);
    for (int i = first; 2 * i <= k; i++) {
      line("x = %s;", load("a", "aAt + " + i * lanes));
      if (2 * i == k) {
        line("y = x.mul(fromArray(S, constants, HALF));");
      } else {
        line("y = fromArray(S, a, aAt + %s);", (k - i) * lanes);
      }
      if (i == first) {
        line("h = D.cast(x.fma(y, bias)); l = D.cast(x.fma(y, bias.sub(h)));");
      } else {
        line("t = D.cast(x.fma(y, h)); l = D.cast(l.add(x.fma(y, h.sub(t)))); h = t;");
      }
    }
    return k / 2 - first + 1;
  }

  private void store(String half, int k, String keep, int lanes) {
    line("t = %s.mul(fromArray(S, r, at + %s));", constant(keep), k * lanes);
    line("D.cast(two.fma(%s, t)).intoArray(r, at + %s);", half, k * lanes);
  }

  private static String keep(int n, int k) {
    return k < n ? "keepLow" : "keepHigh";
  }

  private static String constant(String index) {
    return load("constants", index);
  }

  private static String load(String array, String index) {
    return "D.cast(fromArray(S, " + array + ", " + index + "))";
  }

  private FieldGenerator line(String format, Object... values) {
    text.append(format.formatted(values)).append('\n');
    return this;
  }

  /** Leaves an equal file alone, so that it is not compiled again. */
  private void save(Path folder) throws IOException {
    String source =
        """
        // Written by FieldGenerator. Do not edit.
        package %1$s;

        import static java.lang.Math.multiplyHigh;
        import static jdk.incubator.vector.DoubleVector.fromArray;
        import static org.isolane.bigint.internal.kernel.DoubleLanes.*;
        import static %1$s.LaneFormat.*;
        import static %1$s.ScalarSteps.*;

        import jdk.incubator.vector.DoubleVector;

        %2$s\
        """
            .formatted(PACKAGE, text);
    Path file = folder.resolve(text.toString().split(" ", 4)[2] + ".java");
    if (!Files.exists(file) || !Files.readString(file).equals(source)) {
      Files.writeString(file, source);
    }
  }
}
