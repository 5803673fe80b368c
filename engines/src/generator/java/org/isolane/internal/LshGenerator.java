package org.isolane.internal;

import java.io.IOException;
import java.nio.file.Path;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Writes the subclasses of LshLanes, for both word sizes. */
final class LshGenerator extends Generator<LshGenerator> {
  private static final String[] PARITIES = {"EVEN", "ODD"};
  static final int[] TAU = {3, 2, 0, 1, 7, 4, 5, 6, 11, 10, 8, 9, 15, 12, 13, 14};
  static final int[] SIGMA = {6, 4, 5, 7, 12, 15, 14, 13, 2, 0, 1, 3, 8, 11, 10, 9};
  static final int[] GAMMA_512 = {0, 16, 32, 48, 8, 24, 40, 56};

  private final int family;
  private final String name;
  private final int[] gamma;

  private LshGenerator(int family, String layout) {
    super("lsh.internal", "Lsh" + family + "Scalar.*");
    this.family = family;
    name = "Lsh" + family + layout;
    gamma = family == 256 ? new int[] {0, 8, 16, 24, 24, 16, 8, 0} : GAMMA_512;
  }

  static void writeAll(Path root) throws IOException {
    for (int family : new int[] {256, 512}) {
      new LshGenerator(family, "Loops").loops().save(root);
      new LshGenerator(family, "Pair").pair().save(root);
      new LshGenerator(family, "Groups").groups().save(root);
      new LshGenerator(family, "DoubleSteps").doubleSteps().save(root);
    }
  }

  /** The inverse of sigma: where a word of U goes. */
  private static int place(int l) {
    return IntStream.range(0, 16).filter(i -> SIGMA[i] == l).findFirst().orElseThrow();
  }

  /** Each word has an array with a place for each message. The JIT vectorises these loops. */
  private LshGenerator loops() {
    line("final class %s extends LshLanes {", name);
    line("private final $word[][] t, u, even, odd;\n%s(int count) {\nsuper(count);", name);
    for (String array : new String[] {"t", "u", "even", "odd"}) {
      line("%s = new $word[16][count];", array);
    }
    line("}").states("[l][lane]").loadByWords("[%s][lane]");
    line("@Override public void compress(int n) {\nfor (int sc = 0; sc < 8 * STEPS; sc += 16) {");
    line("stepEVEN(t, u, even, sc, n); expand(even, odd, n);");
    line("stepODD(u, t, odd, sc + 8, n); expand(odd, even, n);\n}");
    line("for (int l = 0; l < 16; l++) { xor(t[l], even[l], n); }\n}");
    line("private static void xor($word[] x, $word[] y, int n) {");
    line("for (int i = 0; i < n; i++) { x[i] ^= y[i]; }\n}");
    for (String parity : PARITIES) {
      line("private static void step%s($word[][] t, $word[][] u, $word[][] m,", parity);
      line("int sc, int n) {");
      for (int l = 0; l < 8; l++) {
        line("mix%s(t[%s], t[%s], m[%2$s], m[%3$s],", parity, l, l + 8);
        line("SC[sc + %s], %s, u[%s], u[%s], n);", l, gamma[l], place(l), place(l + 8));
      }
      line("}\nprivate static void mix%s($word[] tx, $word[] ty, $word[] mx, $word[] my,", parity);
      line("$word sc, int gamma, $word[] ux, $word[] uy, int n) {");
      line("for (int i = 0; i < n; i++) {\n$word y = ty[i] ^ my[i];");
      line("$word x = $Box.rotateLeft((tx[i] ^ mx[i]) + y, ALPHA_%s) ^ sc;", parity);
      line("y = $Box.rotateLeft(x + y, BETA_%s);", parity);
      line("ux[i] = x + y; uy[i] = $Box.rotateLeft(y, gamma);\n}\n}");
    }
    line("private static void expand($word[][] m, $word[][] next, int n) {");
    for (int q = 0; q < 16; q += 4) {
      line("expand%s(m[%s], m[%s], m[%s], m[%s],", q / 4 % 2, q, q + 1, q + 2, q + 3);
      line("next[%s], next[%s], next[%s], next[%s], n);", q, q + 1, q + 2, q + 3);
    }
    line("}");
    for (int half = 0; half < 2; half++) {
      line("private static void expand%s($word[] m0, $word[] m1, $word[] m2, $word[] m3,", half);
      line("$word[] n0, $word[] n1, $word[] n2, $word[] n3, int n) {");
      line("for (int i = 0; i < n; i++) {");
      for (int l = 0; l < 4; l++) {
        line("$word w%1$s = n%1$s[i] + m%2$s[i];", l, TAU[4 * half + l] % 4);
      }
      line("m0[i] = w0; m1[i] = w1; m2[i] = w2; m3[i] = w3;\n}\n}");
    }
    line("@Override public void wipe() {\nfor (int l = 0; l < 16; l++) {");
    return fill("t[l]", "u[l]", "even[l]", "odd[l]").line("}\n}\n}");
  }

  /**
   * Word l of all messages is one vector, so sigma and tau are only addresses. Stores would bound
   * that, so there is one for two steps: columns a and a + 4 of an even step give two whole columns
   * of the odd one. Only the even steps' messages are stored, and M[j + 1] is M[j + 2] - tau(M[j]).
   */
  private LshGenerator doubleSteps() {
    line("import org.isolane.internal.dispatch.KernelPolicy;");
    vectors("KernelPolicy.current().vectorBits() == 128 ? SPECIES_128 : SPECIES_256", "N");
    states("[l * N + lane]").loadByWords("[%s * N + lane]");
    line("private final $word[] u = new $word[16 * N], m = new $word[8 * (STEPS + 2) * N];");
    line("private final $word[] none = {};\n@Override public void compress(int used) {");
    line("$word[] messages = used == 0 ? none : m, from = t, to = u;");
    line("expand0(even, odd, messages, 0); expand1(even, odd, messages, 4 * N);");
    line("expand0(even, odd, messages, 8 * N); expand1(even, odd, messages, 12 * N);");
    line("for (int sc = 0; sc < (used == 0 ? 1 : 8 * STEPS); sc += 16) {");
    for (int a = 0; a < 4; a++) {
      line("columns%s(from, to, messages, sc);", a);
    }
    line("$word[] next = to; to = from; from = next;\n}");
    line("finish(from, t, messages);\n}");
    line("private static void finish($word[] u, $word[] t, $word[] m) {").guard("m.length");
    line("for (int l = 0; l < 16; l++) {");
    line("V.cast(%s.lanewise(XOR, %s))", load("u", "l"), load("m", "(8 * STEPS + l)"));
    line(".intoArray(t, l * N);\n}\n}");
    for (int a = 0; a < 4; a++) {
      twoSteps(a);
    }
    evenMessages(0);
    evenMessages(1);
    return line("@Override public void wipe() {").fill("t", "u", "m", "even", "odd").line("}\n}");
  }

  private void twoSteps(int a) {
    line("private static void columns%s($word[] t, $word[] u, $word[] m, int sc) {", a);
    guard("m.length").line("int at = sc * N;");
    IntFunction<String> message = l -> "V.cast(fromArray(S, m, at + " + l + " * N))";
    for (int l = a; l < 16; l += 4) {
      line("$Vector e%s = V.cast(%s.lanewise(XOR, %s));", l, load("t", l), message.apply(l));
    }
    mix("e", a, 0);
    mix("e", a + 4, 0);
    for (int column : new int[] {place(a + 4), place(a + 12)}) {
      for (int l = column; l < 16; l += 8) {
        String word = message.apply(16 + l) + ".sub(" + message.apply(TAU[l]) + ")";
        line("$Vector o%s = V.cast(e%s.lanewise(XOR, %s));", l, SIGMA[l], word);
      }
      mix("o", column, 1);
      for (int l = column; l < 16; l += 8) {
        line("o%s.intoArray(u, %s * N);", l, place(l));
      }
    }
    line("}");
  }

  private void mix(String words, int column, int parity) {
    String x = words + column;
    String y = words + (column + 8);
    line(
        "%1$s = V.cast(%1$s.add(%2$s)); %1$s = %3$s;",
        x, y, rotateLeft(x, "ALPHA_" + PARITIES[parity]));
    line(
        "%1$s = V.cast(%1$s.lanewise(XOR, V.cast(broadcast(S, SC[sc + %2$s]))));",
        x, 8 * parity + column);
    line(
        "%2$s = V.cast(%1$s.add(%2$s)); %2$s = %3$s;",
        x, y, rotateLeft(y, "BETA_" + PARITIES[parity]));
    line("%1$s = V.cast(%1$s.add(%2$s));", x, y);
    if (gamma[column] != 0) {
      line("%s = %s;", y, rotateLeft(y, gamma[column]));
    }
  }

  /** One quarter of every even step's message, from the quarter that starts at that place. */
  private void evenMessages(int half) {
    line("private static void expand%s($word[] even, $word[] odd, $word[] m, int first) {", half);
    guard("m.length");
    for (int l = 0; l < 4; l++) {
      line("$Vector e%1$s = V.cast(fromArray(S, even, first + %1$s * N));", l);
      line("$Vector o%1$s = V.cast(fromArray(S, odd, first + %1$s * N));", l);
    }
    line("for (int at = first; at < m.length; at += 16 * N) {");
    for (int l = 0; l < 4; l++) {
      line("V.cast(e%1$s).intoArray(m, at + %1$s * N);", l);
      line("$Vector f%1$s = V.cast(V.cast(o%1$s).add(V.cast(e%2$s)));", l, TAU[4 * half + l] % 4);
    }
    for (int l = 0; l < 4; l++) {
      line("$Vector p%1$s = V.cast(f%1$s.add(V.cast(o%2$s)));", l, TAU[4 * half + l] % 4);
    }
    for (int l = 0; l < 4; l++) {
      line("e%1$s = f%1$s; o%1$s = p%1$s;", l);
    }
    line("}\n}");
  }

  /** AVX2 has no rotation, and JDK 17 may box the one that it makes of shifts. */
  private static String rotateLeft(String x, Object count) {
    return "V.cast(V.cast(%1$s.lanewise(LSHL, %2$s)).lanewise(OR, %1$s.lanewise(LSHR, -%2$s)))"
        .formatted(x, count);
  }

  /**
   * A register holds one quarter of two states. They are bound by latency, so the even step does no
   * shuffle, and beta and gamma are one rotation, as in Lsh512Vector.
   */
  private LshGenerator pair() {
    quarters(family, 1);
    // The column in each place of the even step, and then of the odd one.
    IntUnaryOperator column = i -> i < 8 ? i : place(2 * (i & 4) + i % 4) % 4 + (i & 4);
    stepConstants(column);
    for (int i = 0; i < 4; i++) {
      int at = 4 * i;
      shuffle("ODD" + i, lane -> column.applyAsInt(8 + at % 8 + lane));
      shuffle("SIGMA" + i, lane -> SIGMA[SIGMA[at + lane] % 8]);
      rotation(i, "BETA_" + PARITIES[i / 2], lane -> gamma[column.applyAsInt(at + lane)]);
    }
    enter(4).line("for (int sc = 0; sc < 2 * N * STEPS; sc += 4 * N) {");
    for (int i = 0; i < 4; i++) {
      int half = i % 2;
      line("y = V.cast(t%s); x = V.cast(V.cast(t%s).add(y));", half + 2, half);
      line("x = V.cast(fromArray(S, BY_LANE, sc + %s * N))", i);
      line(".lanewise(XOR, x.lanewise(ROL, ALPHA_%s));\ny = V.cast(y.add(x));", PARITIES[i / 2]);
      line("u%s = V.cast(x).add(y.lanewise(ROL, BETA_%s));", 2 - 2 * half, PARITIES[i / 2]);
      line("u%s = V.cast(y.lanewise(LSHL, LEFT%2$s))", 3 - 2 * half, i);
      line(".lanewise(XOR, y.lanewise(LSHR, RIGHT%s));", i);
      for (int q = 0; i == 1 && q < 4; q++) {
        line("t%1$s = V.cast(u%1$s).lanewise(XOR, V.cast(o%1$s).rearrange(ODD%2$s));", q, q % 2);
      }
    }
    for (int q = 0; q < 4; q++) {
      line("e%1$s = V.cast(o%1$s).add(V.cast(e%1$s).rearrange(TAU%2$s));", q, q % 2);
      line("o%1$s = V.cast(e%1$s).add(V.cast(o%1$s).rearrange(TAU%2$s));", q, q % 2);
      line("t%1$s = V.cast(V.cast(u%1$s).rearrange(SIGMA%1$s)).lanewise(XOR, e%1$s);", q);
    }
    return line("}").leave(4);
  }

  /**
   * Two groups of messages, each with its quarters in four registers of 512 bits. One fills the
   * other's waits. A turn is one step, because a method with two would never be compiled.
   */
  private LshGenerator groups() {
    quarters(512, 2);
    stepConstants(i -> i % 8);
    for (int half = 0; half < 2; half++) {
      int at = 4 * half;
      shuffle("SIGMA" + half, lane -> SIGMA[at + lane]);
      rotation(half, "0", lane -> gamma[at + lane]);
    }
    enter(8).line("int alpha = ALPHA_EVEN, beta = BETA_EVEN;");
    line("for (int sc = 0; sc < 2 * N * STEPS; sc += 2 * N) {");
    line("$Vector sc0 = V.cast(fromArray(S, BY_LANE, sc));");
    line("$Vector sc1 = V.cast(fromArray(S, BY_LANE, sc + N));");
    for (int i = 0; i < 4; i++) {
      int to = 4 - 4 * (i / 2) + i % 2;
      line("y = V.cast(t%s); x = V.cast(V.cast(t%s).add(y));", i + 4, i);
      line("x = V.cast(sc%s.lanewise(XOR, x.lanewise(ROL, alpha)));", i / 2);
      line("y = V.cast(V.cast(y.add(x)).lanewise(ROL, beta));\nu%s = x.add(y);", to);
      line("u%s = V.cast(y.lanewise(LSHL, LEFT%s))", to + 2, i / 2);
      line(".lanewise(OR, y.lanewise(LSHR, RIGHT%s));", i / 2);
    }
    for (int i = 0; i < 8; i++) {
      line("x = V.cast(o%1$s); o%1$s = x.add(V.cast(e%1$s).rearrange(TAU%2$s));", i, i / 2 % 2);
      line("e%1$s = x; t%1$s = x.lanewise(XOR, V.cast(u%1$s).rearrange(SIGMA%2$s));", i, i / 2 % 2);
    }
    return line("alpha ^= ALPHA_EVEN ^ ALPHA_ODD; beta ^= BETA_EVEN ^ BETA_ODD;\n}").leave(8);
  }

  /** A block comes in by quarters, in the vectors that one message alone has. */
  private void quarters(int bits, int groups) {
    vectors("SPECIES_" + bits, groups + " * N / 4");
    constant("VectorSpecies<Byte> BYTES = ByteVector.SPECIES_%s", family / 2);
    constant("Class<? extends ByteVector> B = ByteVector.zero(BYTES).getClass()");
    constant("Class<? extends $Vector> Q = zero(SPECIES_%s).getClass()", family / 2);
    line("@Override boolean movesByVectors() { return true; }");
    line("@Override public void load(int lane, byte[] in, int offset) {").guard("in.length");
    readQuarters("offset", "even", groups).readQuarters("offset + " + family / 4, "odd", groups);
    line("}\n@Override public void set(int lane, byte[] in) {").guard("in.length");
    readQuarters("0", "t", groups);
    line("}\n@Override public void get(int lane, byte[] state) {").guard("state.length");
    for (int q = 0; q < 4; q++) {
      line("B.cast(Q.cast(fromArray(SPECIES_%s, t, %s * N + 4 * lane))", family / 2, q * groups);
      line(".reinterpretAsBytes()).intoArray(state, %s);", q * family / 16);
    }
    line("}");
    shuffle("TAU0", lane -> TAU[lane]);
    shuffle("TAU1", lane -> TAU[4 + lane]);
  }

  private LshGenerator readQuarters(String offset, String to, int groups) {
    for (int q = 0; q < 4; q++) {
      line("Q.cast(B.cast(ByteVector.fromArray(BYTES, in, %s + %s))", offset, q * family / 16);
      line(".reinterpretAs$Words()).intoArray(%s, %s * N + 4 * lane);", to, q * groups);
    }
    return this;
  }

  private void stepConstants(IntUnaryOperator column) {
    constant("int[] COLUMNS = {%s}", list(16, column));
    constant("$word[] BY_LANE = new $word[2 * N * STEPS]");
    line("static { Arrays.setAll(BY_LANE,");
    line("i -> SC[i / (2 * N) * 8 + COLUMNS[i / N %% 4 * 4 + i %% 4]]); }");
  }

  /** The same within each message's four lanes. */
  private void shuffle(String constant, IntUnaryOperator source) {
    String lanes = list(16, i -> (i & -4) + source.applyAsInt(i % 4) % 4);
    String made = "VectorShuffle.fromArray(S, new int[] {" + lanes + "}, 0)";
    constant("VectorShuffle<$Box> %s = %s", constant, made);
  }

  /** The counts of two shifts, since JDK 17 cannot rotate by a vector. */
  private void rotation(int index, String plus, IntUnaryOperator count) {
    String lanes = list(16, i -> count.applyAsInt(i % 4));
    constant("$Vector LEFT%s = fromArray(S, new $word[] {%s}, 0).add(%s)", index, lanes, plus);
    constant("$Vector RIGHT%1$s = LEFT%1$s.neg()", index);
  }

  private LshGenerator enter(int registers) {
    line("@Override public void compress(int used) {").guard("used").line("$Vector x, y;");
    for (int i = 0; i < registers; i++) {
      line("$Vector e%1$s = %2$s, o%1$s = %3$s;", i, load("even", i), load("odd", i));
      line("$Vector t%1$s = %2$s.lanewise(XOR, e%1$s), u%1$s;", i, load("t", i));
    }
    return this;
  }

  private LshGenerator leave(int registers) {
    for (int i = 0; i < registers; i++) {
      line("V.cast(t%1$s).intoArray(t, %1$s * N);", i);
    }
    return line("}\n@Override public void wipe() {").fill("t", "even", "odd").line("}\n}");
  }

  private void vectors(String species, String count) {
    line("import static jdk.incubator.vector.$Vector.*;");
    line("import static jdk.incubator.vector.VectorOperators.*;\nimport jdk.incubator.vector.*;");
    line("final class %s extends LshLanes {", name);
    constant("VectorSpecies<$Box> S = %s", species);
    constant("Class<? extends $Vector> V = zero(S).getClass()");
    constant("int N = S.length()");
    line("private final $word[] t = new $word[16 * count],");
    line("even = new $word[t.length], odd = new $word[t.length];");
    line("%s() { super(%s); }", name, count);
  }

  /** Takes the index of word l of a lane. */
  private LshGenerator states(String index) {
    line("@Override public void set(int lane, byte[] state) {");
    line("for (int l = 0; l < 16; l++) {");
    line("t%s = Endian.$wordLe(state, $Box.BYTES * l);\n}\n}", index);
    line("@Override public void get(int lane, byte[] state) {");
    line("for (int l = 0; l < 16; l++) {");
    return line("Endian.put$WordLe(state, $Box.BYTES * l, t%s);\n}\n}", index);
  }

  private void loadByWords(String index) {
    line("@Override public void load(int lane, byte[] in, int offset) {");
    for (int l = 0; l < 32; l++) {
      String to = (l < 16 ? "even" : "odd") + index.formatted(l % 16);
      line("%s = Endian.$wordLe(in, offset + %s * $Box.BYTES);", to, l);
    }
    line("}");
  }

  private LshGenerator fill(String... arrays) {
    for (String array : arrays) {
      line("Arrays.fill(%s, 0);", array);
    }
    return this;
  }

  private static String load(String array, Object vector) {
    return "V.cast(fromArray(S, " + array + ", " + vector + " * N))";
  }

  static String list(int count, IntUnaryOperator value) {
    return IntStream.range(0, count)
        .mapToObj(i -> Integer.toString(value.applyAsInt(i)))
        .collect(Collectors.joining(", "));
  }

  @Override
  String complete(String text) {
    return inWords(
        family, "import java.util.Arrays;\nimport org.isolane.internal.Endian;\n" + text);
  }

  /** Fills in the names that depend on the word size. */
  static String inWords(int family, String text) {
    return text.replace("$word", family == 256 ? "int" : "long")
        .replace("$Word", family == 256 ? "Int" : "Long")
        .replace("$Vector", family == 256 ? "IntVector" : "LongVector")
        .replace("$Box", family == 256 ? "Integer" : "Long");
  }
}
