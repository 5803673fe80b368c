package org.isolane.internal;

import java.io.IOException;
import java.nio.file.Path;

/**
 * Writes LEA's vector code, with one block in each lane: the rounds and the transposition for the
 * species of IntLanes, and from the same steps FewCounters, which is at most 256 bits wide.
 */
final class LeaGenerator extends Generator<LeaGenerator> {
  /** Each of a round's three sums is rotated left by so much. */
  private static final int[] ROTATIONS = {9, 27, 29};

  private LeaGenerator(String... members) {
    super("lea.internal", members);
    line("import static jdk.incubator.vector.IntVector.*;");
    line("import static jdk.incubator.vector.VectorOperators.*;\nimport jdk.incubator.vector.*;");
  }

  static void writeAll(Path root) throws IOException {
    new LeaGenerator("IntLanes.*").rounds().save(root);
    new LeaGenerator("IntLanes.*").transposer().save(root);
    new LeaGenerator("org.isolane.internal.Endian.*").fewCounters().save(root);
  }

  /** One group of lanes would wait on its own results, so two go through the rounds together. */
  private LeaGenerator rounds() {
    line("final class LeaRounds {\nprivate LeaRounds() {}");
    for (String direction : new String[] {"encrypt", "decrypt"}) {
      line("static void %s(int[] k, WordSlices x, int blocks) {", direction).guard("k.length");
      line("for (int i = 0; i < blocks; i += 2 * LANES) {");
      words(
          "IntVector a%1$s = fromArray(S, x.x%1$s, i), b%1$s = fromArray(S, x.x%1$s, i + LANES);");
      if (direction.equals("encrypt")) {
        encrypt("a", "b");
      } else {
        decrypt("a", "b");
      }
      words("I.cast(a%1$s).intoArray(x.x%1$s, i); I.cast(b%1$s).intoArray(x.x%1$s, i + LANES);");
      line("}\n}");
    }
    return line("}");
  }

  /** The last word goes first, because the next round waits longest for it. */
  private void encrypt(String... groups) {
    line("for (int r = 0; r < k.length - 5; r += 6) {");
    for (int w = 2; w >= 0; w--) {
      roundKeys(w);
      for (String x : groups) {
        line(
            "IntVector %1$sNext%2$s = I.cast(I.cast(I.cast(%1$s%2$s).lanewise(XOR, k%3$s))",
            x, w, 2 * w);
        line(".add(I.cast(%s%s).lanewise(XOR, k%s)))", x, w + 1, 2 * w + 1);
        line(".lanewise(ROL, %s);", ROTATIONS[w]);
      }
    }
    for (String x : groups) {
      line("%1$s3 = %1$s0; %1$s0 = %1$sNext0; %1$s1 = %1$sNext1; %1$s2 = %1$sNext2;", x);
    }
    line("}");
  }

  private void decrypt(String... groups) {
    line("for (int r = k.length - 6; r >= 0; r -= 6) {");
    for (String x : groups) {
      for (int w = 0; w < 3; w++) {
        line("IntVector %1$sSum%2$s = I.cast(%1$s%2$s).lanewise(ROR, %3$s);", x, w, ROTATIONS[w]);
      }
      line("%1$s0 = %1$s3;", x);
    }
    for (int w = 0; w < 3; w++) {
      roundKeys(w);
      for (String x : groups) {
        line("%1$s%2$s = I.cast(I.cast(%1$sSum%3$s)", x, w + 1, w);
        line(".sub(I.cast(%s%s).lanewise(XOR, k%s))).lanewise(XOR, k%s);", x, w, 2 * w, 2 * w + 1);
      }
    }
    line("}");
  }

  private void roundKeys(int word) {
    line("IntVector k%1$s = I.cast(broadcast(S, k[r + %1$s]));", 2 * word);
    line("IntVector k%1$s = I.cast(broadcast(S, k[r + %1$s]));", 2 * word + 1);
  }

  /** Moves whole groups of blocks between bytes and WordSlices, as Quarters describes. */
  private LeaGenerator transposer() {
    line("final class Transposer {\nprivate Transposer() {}").quarters();
    line("static void load(byte[] in, int offset, WordSlices x, int groups) {").guard("in.length");
    line("for (int group = 0; group < groups; group++) {\nint at = offset + 16 * LANES * group;");
    words("ByteVector b%1$s = ByteVector.fromArray(BYTES, in, at + %1$s * 4 * LANES);");
    words("IntVector v%1$s = I.cast(B.cast(b%1$s).reinterpretAsInts()).rearrange(GATHER%1$s);");
    blends("u", "v", 1, "ODD").blends("w", "u", 2, "HIGH").swaps("w");
    words("I.cast(w%1$s).intoArray(x.x%1$s, LANES * group);").line("}\n}");

    line("static void storeXor(WordSlices x, byte[] mask, int maskOffset, byte[] out,");
    line("int outOffset, int groups) {").guard("out.length");
    line("for (int group = 0; group < groups; group++) {");
    line("int from = maskOffset + 16 * LANES * group, to = outOffset + 16 * LANES * group;");
    words("IntVector w%1$s = I.cast(fromArray(S, x.x%1$s, LANES * group));");
    swaps("w").blends("u", "w", 2, "HIGH").blends("v", "u", 1, "ODD");
    words("ByteVector b%1$s = I.cast(I.cast(v%1$s).rearrange(SCATTER%1$s)).reinterpretAsBytes();");
    return xorAndStore("%1$s * 4 * LANES").line("}\n}\n}");
  }

  /**
   * GCTR on up to one group of blocks, in registers from the counter to the output. A short message
   * then fills and wipes no slices. A spare vector repeats the last blocks: with a branch instead,
   * JDK 21 loses all the gain. JDK 17 broadcasts to 256 bits with a load, but to 128 with a
   * shuffle.
   */
  private LeaGenerator fewCounters() {
    line("final class FewCounters {\nprivate FewCounters() {}");
    constant("VectorSpecies<Integer> S = IntLanes.LANES == 4 ? SPECIES_128 : SPECIES_256");
    line("static final int MAX_BLOCKS = S.length();");
    constant("int QUARTER = MAX_BLOCKS / 4");
    constant("VectorSpecies<Byte> BYTES = S.withLanes(byte.class)");
    constant("Class<? extends IntVector> I = zero(S).getClass()");
    constant("Class<? extends ByteVector> B = ByteVector.zero(BYTES).getClass()");
    constant("IntVector LANE_INDEX = zero(S).addIndex(1)");
    constant("IntVector IN_QUARTER = LANE_INDEX.and(QUARTER - 1)");
    constant("IntVector EVEN_BYTES = broadcast(S, 0x00ff00ff)");
    constant("IntVector ODD_BYTES = broadcast(S, 0xff00ff00)");
    quarters().line("static void gctr(int[] k, byte[] counter, byte[] mask, int from,");
    line("byte[] out, int to, int blocks) {");
    // Before the guard, because C2 inlines no helper on a rare path.
    words("int word%1$s = intLe(counter, 4 * %1$s);");
    words("int at%1$s = 16 * Math.min(QUARTER * %1$s, blocks - QUARTER);");
    line("int count = Integer.reverseBytes(word3);").guard("k.length");
    line("IntVector w0 = I.cast(broadcast(S, word0)), w1 = I.cast(broadcast(S, word1));");
    line("IntVector w2 = I.cast(broadcast(S, word2));");
    line("IntVector w3 = I.cast(broadcast(S, blocks - QUARTER));");
    line("w3 = I.cast(IN_QUARTER.lanewise(ADD, w3));");
    line("w3 = I.cast(w3.lanewise(MIN, LANE_INDEX));");
    line("w3 = I.cast(w3.lanewise(ADD, I.cast(broadcast(S, count))));");
    line("w3 = I.cast(I.cast(w3.lanewise(ROL, 8)).lanewise(AND, EVEN_BYTES))");
    line(".lanewise(OR, I.cast(w3.lanewise(ROR, 8)).lanewise(AND, ODD_BYTES));");
    encrypt("w");
    swaps("w").blends("u", "w", 2, "HIGH").blends("v", "u", 1, "ODD");
    words("v%1$s = I.cast(v%1$s).rearrange(SCATTER%1$s);");
    words("ByteVector b%1$s = B.cast(I.cast(v%1$s).reinterpretShape(BYTES, 0));");
    return xorAndStore("at%1$s").line("}\n}");
  }

  private LeaGenerator quarters() {
    constant("VectorMask<Integer> ODD = Quarters.mask(S, 1)");
    constant("VectorMask<Integer> HIGH = Quarters.mask(S, 2)");
    words("private static final VectorShuffle<Integer> GATHER%1$s = Quarters.gather(S, %1$s);");
    words("private static final VectorShuffle<Integer> SCATTER%1$s = Quarters.scatter(S, %1$s);");
    return words("private static final VectorShuffle<Integer> SWAP%1$s = Quarters.swap(S, %1$s);");
  }

  private LeaGenerator blends(String to, String from, int partner, String mask) {
    for (int w = 0; w < 4; w++) {
      line(
          "IntVector %1$s%3$s = I.cast(%2$s%3$s).blend(%2$s%4$s, %5$s);",
          to, from, w, w ^ partner, mask);
    }
    return this;
  }

  private LeaGenerator swaps(String x) {
    for (int w = 1; w < 4; w++) {
      line("%1$s%2$s = I.cast(%1$s%2$s).rearrange(SWAP%2$s);", x, w);
    }
    return this;
  }

  /** All loads come first, since the output may overlap the mask. */
  private LeaGenerator xorAndStore(String offset) {
    String mask = "B.cast(ByteVector.fromArray(BYTES, mask, from + " + offset + "))";
    words("b%1$s = B.cast(b%1$s).lanewise(XOR, " + mask + ");");
    return words("B.cast(b%1$s).intoArray(out, to + " + offset + ");");
  }

  private LeaGenerator words(String format) {
    return line(format, 0).line(format, 1).line(format, 2).line(format, 3);
  }
}
