package org.isolane.internal;

import java.io.IOException;
import java.nio.file.Path;

/**
 * Writes the vector forms of LshKernel, which hold a quarter of the state in each of t0 to t3.
 * Lsh256Vector and Lsh512Vector have their constants, and say why each has two forms.
 *
 * <p>x0 and y0 are columns 0 to 3, and x1 and y1 columns 4 to 7. Each step ends by adding the
 * message of the next one, or of the final addition. The casts are needed: see "Writing a vector
 * kernel" in docs/internals/kernels.md.
 */
final class QuartersGenerator extends Generator<QuartersGenerator> {
  private final int family;
  private final boolean onBytes;

  private QuartersGenerator(int family, boolean onBytes) {
    super("lsh.internal", "Lsh" + family + "Scalar.*", "Lsh" + family + "Vector.*");
    this.family = family;
    this.onBytes = onBytes;
  }

  static void writeAll(Path root) throws IOException {
    for (int family : new int[] {256, 512}) {
      new QuartersGenerator(family, false).kernel().save(root);
      new QuartersGenerator(family, true).kernel().save(root);
    }
  }

  private QuartersGenerator kernel() {
    line("import static jdk.incubator.vector.$Vector.fromArray;");
    line("import static jdk.incubator.vector.VectorOperators.*;\nimport jdk.incubator.vector.*;");
    String form = onBytes ? "Bytes" : "Words";
    line("final class Lsh%sVector%s implements LshKernel<$word[]> {", family, form);
    line("@Override public void compress($word[][] work, byte[] in, int offset, int blocks) {");
    boolean finishes = family == 256 && onBytes;
    String state = finishes ? "t" : "work[0]";
    if (finishes) {
      twoEntries();
    }
    guard("blocks").line("ByteVector moved;\n$Vector x0, x1, y0, y1;");
    quarters("$Vector t%1$s = fromArray(S, " + state + ", 4 * %1$s);");
    if (finishes) { // C2 does not count this loop, which spares a short message 50 instructions.
      line(
          "for (int at = offset, end = at + blocks * BLOCK_BYTES; at != end; at += BLOCK_BYTES) {");
    } else {
      line("for (int block = 0; block < blocks; block++) {");
      line("int at = offset + block * BLOCK_BYTES;");
    }
    for (int q = 0; q < 8; q++) {
      line("$Vector %s%s =", q < 4 ? "even" : "odd", q % 4);
      String at = plus("at", q * family / 16);
      line("B.cast(ByteVector.fromArray(BYTES, in, %s)).reinterpretAs$Words();", at);
    }
    quarters("t%1$s = V.cast(t%1$s).lanewise(XOR, V.cast(even%1$s));");
    if (finishes) {
      startNext();
    }
    if (family == 256 && !onBytes) {
      oneStepForEachTurn();
    } else {
      line("for (int sc = 0; sc < 8 * STEPS; sc += 16) {").step("EVEN").step("ODD");
      expand("even", "odd").expand("odd", "even");
      quarters("t%1$s = V.cast(t%1$s).lanewise(XOR, even%1$s);").line("}");
    }
    line("}");
    if (finishes) {
      fold();
    }
    return quarters("V.cast(t%1$s).intoArray(" + state + ", 4 * %1$s);").line("}\n}");
  }

  /**
   * C2 unrolls the inner loop, but only after inlining. With two steps written out, JDK 17 ended
   * its node budget within an XOR after other species had run, and boxed it.
   */
  private void oneStepForEachTurn() {
    line("for (int both = 0; both < STEPS; both += 2) {\nfor (int odd = 0; odd < 2; odd++) {");
    line("int sc = 8 * (both + odd), ALPHA_NOW = ALPHA_EVEN + odd * (ALPHA_ODD - ALPHA_EVEN);");
    line("int BETA_NOW = BETA_EVEN + odd * (BETA_ODD - BETA_EVEN);");
    step("NOW").expand("even", "odd");
    quarters("x0 = even%1$s; even%1$s = odd%1$s; odd%1$s = x0;").line("}\n}");
  }

  /** Both run one method, since a second one would double the time until they are compiled. */
  private void twoEntries() {
    // C2 moves the checks of next out of its branch. A null would cost a second compilation.
    line("run(work[0], in, offset, blocks, work[0], null, 0);\n}");
    line(
        "@Override public boolean finish(int[] t, byte[] block, int[] next, byte[] out, int to) {");
    line("run(t, block, 0, block.length / BLOCK_BYTES, next, out, to);\nreturn true;\n}");
    line("private static void run(int[] t, byte[] in, int offset, int blocks,");
    line("int[] next, byte[] out, int to) {");
  }

  /** The steps hide the time of these stores. Written out, they would be too much for C1. */
  private void startNext() {
    line("if (out != null) {\nfor (int i = 0; i < BLOCK_BYTES; i += 16) {");
    line("B.cast(ByteVector.zero(BYTES)).intoArray(in, i);\n}\nfor (int l = 0; l < 16; l += 4) {");
    line("V.cast(fromArray(S, next, l)).intoArray(t, l);\n}\n}");
  }

  private void fold() {
    line("if (out != null) {");
    for (int q = 1; q >= 0; q--) {
      line("x0 = V.cast(t%s).lanewise(XOR, V.cast(t%s));", q, q + 2);
      line("B.cast(V.cast(x0).reinterpretShape(BYTES, 0)).intoArray(out, to + %s);", 16 * q);
    }
    line("return;\n}");
  }

  private QuartersGenerator step(String parity) {
    boolean even = !parity.equals("ODD");
    for (int i = 0; i < 2; i++) {
      String y = (even ? "V.cast(t%s)" : "t%s").formatted(i + 2);
      line("x%1$s = V.cast(V.cast(t%1$s).add(%2$s)).lanewise(ROL, ALPHA_%3$s);", i, y, parity);
    }
    for (int i = 0; i < 2; i++) {
      String constants =
          (family == 256 ? "SC, " : "BY_LANE, ") + plus("sc", (even ? 0 : 8) + 4 * i);
      line("x%1$s = V.cast(fromArray(S, %2$s)).lanewise(XOR, x%1$s);", i, constants);
    }
    return family == 256 ? endStep256(parity, even) : endStep512(parity, even);
  }

  private QuartersGenerator endStep256(String parity, boolean even) {
    line("y0 = V.cast(V.cast(t2).add(x0)).lanewise(ROL, BETA_%s);", parity);
    line("y1 = V.cast(V.cast(t3).add(x1)).lanewise(ROL, BETA_%s);", parity);
    for (int q = 0; q < 4; q++) {
      String quarter =
          q % 2 == 0
              ? shuffleBytes("V.cast(V.cast(x%1$s).add(y%1$s))".formatted(1 - q / 2), "SIGMA_X")
              : shuffleBytes("V.cast(y%s)".formatted(1 - q / 2), "TO_T" + q);
      line(
          even && onBytes ? "t%1$s = %2$s.lanewise(XOR, V.cast(odd%1$s));" : "t%s = %s;",
          q,
          quarter);
    }
    return even && !onBytes
        ? quarters("t%1$s = V.cast(t%1$s).lanewise(XOR, V.cast(odd%1$s));")
        : this;
  }

  private QuartersGenerator endStep512(String parity, boolean even) {
    line("y0 = V.cast(V.cast(t2).add(x0));\ny1 = V.cast(V.cast(t3).add(x1));");
    line(
        "t1 = V.cast(y1.lanewise(ROL, BETA_%1$s));\nt3 = V.cast(y0.lanewise(ROL, BETA_%1$s));",
        parity);
    line("t0 = V.cast(x1).add(t1);\nt2 = V.cast(x0).add(t3);");
    for (int i = 1; i >= 0; i--) {
      String t = "t" + (3 - 2 * i);
      String shifts =
          "V.cast(y%1$s.lanewise(LSHL, %2$s_LEFT%1$s)).or(y%1$s.lanewise(LSHR, %2$s_RIGHT%1$s))";
      line(
          "%s = %s;",
          t, onBytes ? shuffleBytes(t, parity + "_GAMMA" + i) : shifts.formatted(i, parity));
    }
    for (int q = 0; q < 4; q++) {
      if (even) {
        line("t%1$s = V.cast(t%1$s).lanewise(XOR, V.cast(odd%1$s).rearrange(ODD%2$s));", q, q % 2);
      } else if (q != 1) { // There the two permutations cancel.
        line("t%1$s = V.cast(t%1$s).rearrange(TO_T%1$s);", q);
      }
    }
    return this;
  }

  /** M[j] replaces M[j - 2]. */
  private QuartersGenerator expand(String older, String newer) {
    for (int q = 0; q < 4; q++) {
      String shuffled = shuffleWords("V.cast(" + older + q + ")", "TAU" + q % 2);
      line("%s = V.cast(%s).add(%s);", older + q, newer + q, shuffled);
    }
    return this;
  }

  private String shuffleWords(String x, String shuffle) {
    return family == 256 && onBytes
        ? shuffleBytes(x, shuffle + "_BYTES")
        : x + ".rearrange(" + shuffle + ")";
  }

  /** Returns the expression for the result, after any statement that it needs. */
  private String shuffleBytes(String x, String shuffle) {
    if (!onBytes) {
      return "B.cast(B.cast(%s.reinterpretAsBytes()).rearrange(%s)).reinterpretAs$Words()"
          .formatted(x, shuffle);
    }
    line("moved = B.cast(%s.reinterpretShape(BYTES, 0)).rearrange(%s);", x, shuffle);
    return "V.cast(B.cast(moved).reinterpretShape(S, 0))";
  }

  private QuartersGenerator quarters(String format) {
    return line(format, 0).line(format, 1).line(format, 2).line(format, 3);
  }

  @Override
  String complete(String text) {
    return LshGenerator.inWords(family, text);
  }
}
