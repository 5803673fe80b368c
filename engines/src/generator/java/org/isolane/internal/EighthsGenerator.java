package org.isolane.internal;

import static org.isolane.internal.LshGenerator.GAMMA_512;
import static org.isolane.internal.LshGenerator.SIGMA;
import static org.isolane.internal.LshGenerator.TAU;
import static org.isolane.internal.LshGenerator.list;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Writes LSH-512 for 128 bits, with an eighth of the state in each of t0 to t7. The messages stay
 * in memory. A turn is one step, with its rotations in variables, because C1 gives up on two.
 *
 * <p>Shuffles and blends are on bytes: C2 on JDK 17 cannot shuffle 64-bit lanes on NEON, and on x86
 * it has no mask of two lanes.
 */
final class EighthsGenerator extends Generator<EighthsGenerator> {
  /** The word in each lane. Tau keeps these pairs together, and sigma keeps half of them. */
  private static final List<Integer> WORDS =
      List.of(0, 1, 3, 2, 4, 6, 7, 5, 8, 9, 11, 10, 12, 14, 15, 13);

  private final List<String> shuffles = new ArrayList<>();

  private EighthsGenerator() {
    super("lsh.internal", "Lsh512Scalar.*");
  }

  static void writeAll(Path root) throws IOException {
    new EighthsGenerator().start().compress().steps().constants().save(root);
  }

  private EighthsGenerator start() {
    line("import static jdk.incubator.vector.LongVector.fromArray;");
    line("import static jdk.incubator.vector.VectorOperators.*;\nimport jdk.incubator.vector.*;");
    line("import org.isolane.internal.Endian;");
    line("final class Lsh512Eighths implements LshKernel<long[]> {");
    return line("@Override public boolean usesScratch() { return true; }");
  }

  private EighthsGenerator compress() {
    line("@Override public void compress(long[][] work, byte[] in, int offset, int blocks) {");
    line("long[] t = work[0], u = work[1], even = work[2], odd = work[3];");
    line("if (blocks == 0) { steps(u, even, odd, 0); return; }");
    range(0, 16).forEach(l -> line("u[%s] = t[%s];", l, WORDS.get(l)));
    line("for (int block = 0; block < blocks; block++) {\nint at = offset + block * BLOCK_BYTES;");
    line("load(even, in, at); load(odd, in, at + 128); steps(u, even, odd, STEPS);");
    line("for (int l = 0; l < 16; l++) { u[l] ^= even[l]; }\n}");
    range(0, 16).forEach(l -> line("t[%s] = u[%s];", WORDS.get(l), l));
    line("}\nprivate static void load(long[] m, byte[] in, int at) {");
    range(0, 16).forEach(l -> line("m[%s] = Endian.longLe(in, at + %s);", l, 8 * WORDS.get(l)));
    return line("}");
  }

  private EighthsGenerator steps() {
    line("private static void steps(long[] t, long[] m, long[] next, int steps) {").guard("steps");
    range(0, 8).forEach(i -> line("LongVector t%s = %s, u%1$s;", i, load("t", 2 * i)));
    line("int alpha = ALPHA_EVEN, beta = BETA_EVEN;\nfor (int sc = 0; sc < 8 * STEPS; sc += 8) {");
    for (int i = 7; i >= 0; i--) {
      line("t%s = V.cast(V.cast(t%1$s).lanewise(XOR, %s));", i, load("m", 2 * i));
    }
    expand();
    range(0, 4).forEach(this::mix);
    range(0, 8).forEach(i -> line("t%s = %s;", i, permuted("u", SIGMA, i, true)));
    line("alpha ^= ALPHA_EVEN ^ ALPHA_ODD; beta ^= BETA_EVEN ^ BETA_ODD;");
    line("long[] older = next; next = m; m = older;\n}");
    range(0, 8).forEach(i -> line("V.cast(t%s).intoArray(t, %s);", i, 2 * i));
    return line("}");
  }

  /** M[j + 2] replaces M[j]. In this order of words, tau is the same in every quarter. */
  private void expand() {
    line("for (int at = 0; at < 16; at += 4) {");
    line("LongVector m0 = %s, m1 = %s;", load("m", "at"), load("m", "at + 2"));
    for (int i = 0; i < 2; i++) {
      line(
          "u%s = %s.add(V.cast(%s));",
          i, load("next", plus("at", 2 * i)), permuted("m", TAU, i, false));
    }
    line("V.cast(u0).intoArray(m, at); V.cast(u1).intoArray(m, at + 2);\n}");
  }

  private void mix(int x) {
    line("u%s = V.cast(V.cast(t%1$s.add(t%s)).lanewise(ROL, alpha));", x, x + 4);
    line("u%s = V.cast(u%1$s.lanewise(XOR, V.cast(fromArray(S, BY_LANE, sc + %s))));", x, 2 * x);
    line("u%2$s = V.cast(V.cast(u%1$s.add(t%2$s)).lanewise(ROL, beta));", x, x + 4);
    line("u%1$s = V.cast(u%1$s.add(u%2$s));", x, x + 4);
  }

  /** Register i of the permuted words. Its two sources are never in the same lane. */
  private String permuted(String registers, int[] permutation, int i, boolean withGamma) {
    int[] from = new int[2];
    int[] rotation = new int[2];
    for (int lane = 0; lane < 2; lane++) {
      int word = permutation[WORDS.get(2 * i + lane)];
      from[lane] = WORDS.indexOf(word);
      rotation[lane] = withGamma && word >= 8 ? GAMMA_512[word - 8] / 8 : 0;
    }
    String low = registers + from[from[0] % 2] / 2;
    String high = registers + from[1 - from[0] % 2] / 2;
    String order = list(16, b -> from[b / 8] % 2 * 8 + ((b - rotation[b / 8]) & 7));
    boolean inOrder = order.equals(list(16, b -> b));
    if (inOrder && low.equals(high)) {
      return low;
    }
    String bytes = asBytes(low);
    if (!low.equals(high)) {
      bytes = "B.cast(%s.blend(%s, HIGH))".formatted(bytes, asBytes(high));
    }
    if (!inOrder) {
      bytes = "B.cast(%s.rearrange(%s))".formatted(bytes, shuffle(order));
    }
    return "(LongVector) " + bytes + ".reinterpretShape(S, 0)";
  }

  private String shuffle(String order) {
    if (!shuffles.contains(order)) {
      shuffles.add(order);
    }
    return "ORDER" + shuffles.indexOf(order);
  }

  private EighthsGenerator constants() {
    constant("VectorSpecies<Long> S = LongVector.SPECIES_128");
    constant("VectorSpecies<Byte> BYTES = ByteVector.SPECIES_128");
    constant("Class<? extends LongVector> V = LongVector.zero(S).getClass()");
    constant("Class<? extends ByteVector> B = ByteVector.zero(BYTES).getClass()");
    constant("VectorMask<Byte> HIGH = VectorMask.fromLong(BYTES, 0xff00)");
    for (String order : shuffles) {
      constant("VectorShuffle<Byte> %s = BYTES.shuffleFromValues(%s)", shuffle(order), order);
    }
    constant("int[] COLUMNS = {%s}", list(8, WORDS::get));
    constant("long[] BY_LANE = new long[8 * STEPS]");
    return line(
        "static { java.util.Arrays.setAll(BY_LANE, i -> SC[i & -8 | COLUMNS[i & 7]]); }\n}");
  }

  private static String load(String array, Object index) {
    return "V.cast(fromArray(S, " + array + ", " + index + "))";
  }

  private static String asBytes(String register) {
    return "B.cast(" + register + ".reinterpretShape(BYTES, 0))";
  }
}
