package org.isolane.isogeny.internal;

import static org.isolane.bigint.Operands.SHORT_RUN;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.BinaryOperator;
import org.isolane.bigint.Operands;
import org.isolane.internal.dispatch.Forms;
import org.isolane.isogeny.internal.kernel.BatchField;
import org.isolane.isogeny.internal.kernel.Field;
import org.isolane.isogeny.internal.kernel.FieldFamily;
import org.isolane.isogeny.internal.kernel.Mix;
import org.isolane.isogeny.internal.kernel.Pack;
import org.isolane.isogeny.internal.kernel.Prime;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Each slot of a batch goes the way that the scalar form goes with its values. */
@Tag("kernels")
class BatchFpTest {
  private static final List<BinaryOperator<Element>> FORMULAS =
      List.of(
          Element::plus,
          Element::minus,
          Element::times,
          (x, y) -> x.twice().twice().twice().twice().twice().plus(y),
          (x, y) -> x.negated(),
          (x, y) -> x.squared(2),
          (x, y) -> x.real().times(y.imaginary()),
          (x, y) -> x.imaginary().withImaginary(y.real()),
          (x, y) -> x.times(y).minus(y.times(x)).plus(x.replacedIf(y.zeroBit(), y.negated())),
          (x, y) -> x.replacedIf(Fp2.lessThanBit(x, y), y));

  private static final Mix STIR = Mix.of("xy", "x4+y1 x5-x0 y6 x7 y0 x1-y2 x7 y7-y7");

  /** Each takes x and y of weight 1, and leaves them so. */
  private static final List<BiConsumer<Pack, Pack>> MOVES =
      List.of(
          (x, y) -> x.multiply(y),
          (x, y) -> y.set(x),
          (x, y) -> x.hadamard().hadamard().square(),
          (x, y) -> y.product(x.mix(STIR, x, y), y).multiply(x.square()));

  private final Operands operands = new Operands(1);

  private static BatchField open(Prime prime) {
    BatchField field = Forms.underTest(new FieldFamily(prime, 2)).openBatch(prime, 2);
    assertEquals(Forms.forced(), field != null);
    assumeTrue(field != null, "the scalar form has no slots");
    return field;
  }

  /** One slot is zero. */
  private long[][] any(Prime prime, int slots) {
    long[][] words = new long[slots][2 * prime.words()];
    int zero = operands.below(slots);
    for (int i = 0; i < 2 * slots; i++) {
      long[] part = prime.wordsOf(operands.natural(prime.bits()));
      System.arraycopy(part, 0, words[i / 2], i % 2 * part.length, i / 2 == zero ? 0 : part.length);
    }
    return words;
  }

  private static void assertSlots(Element batch, Element[] singles) {
    long zeros = 0;
    for (int slot = 0; slot < singles.length; slot++) {
      assertArrayEquals(singles[slot].words(), batch.words(slot));
      zeros |= singles[slot].zeroBit() << slot;
    }
    assertEquals(zeros, batch.zeroBit());
  }

  @ParameterizedTest
  @EnumSource(names = {"P326", "P505", "P669"})
  void elements(Prime prime) {
    Fp batch = new BatchFp(prime, open(prime));
    Fp scalar = new ScalarFp(prime);
    List<Element> batches = new ArrayList<>();
    List<Element[]> singles = new ArrayList<>();
    for (int step = 0; step < (SHORT_RUN ? 60 : 1000); step++) {
      Element[] each = new Element[batch.slots];
      if (step % 6 == 0) {
        long[][] words = any(prime, batch.slots);
        batches.add(batch.of(words));
        Arrays.setAll(each, slot -> scalar.of(words[slot]));
      } else {
        BinaryOperator<Element> formula = FORMULAS.get(operands.below(FORMULAS.size()));
        int x = step - 1;
        int y = operands.below(step);
        batches.add(formula.apply(batches.get(x), batches.get(y)));
        Arrays.setAll(each, slot -> formula.apply(singles.get(x)[slot], singles.get(y)[slot]));
      }
      singles.add(each);
      assertSlots(batches.get(step), each);
    }
  }

  /** Lanes share slices, so a write in place must not reach another lane or pack. */
  @ParameterizedTest
  @EnumSource(names = {"P326", "P505", "P669"})
  void packs(Prime prime) {
    BatchField field = open(prime);
    Fp batch = new BatchFp(prime, field);
    Fp scalar = new ScalarFp(prime);
    Field single = new FieldFamily(prime, 2).scalar().openQuadratic(prime);
    int slots = batch.slots;
    for (int run = 0; run < (SHORT_RUN ? 2 : 30); run++) {
      long[][][] lanes = new long[Pack.MAX_LANES][][];
      Arrays.setAll(lanes, lane -> any(prime, slots));
      Pack x = Fp.load(field.pack(8), Arrays.stream(lanes).map(batch::of).toArray(Element[]::new));
      Pack y = field.pack(8).square(x);
      Pack[] xs = new Pack[slots];
      Pack[] ys = new Pack[slots];
      Arrays.setAll(
          xs, i -> single.pack(8).load(Arrays.stream(lanes).map(w -> w[i]).toArray(long[][]::new)));
      Arrays.setAll(ys, i -> single.pack(8).square(xs[i]));
      for (int step = 0; step < 8; step++) {
        BiConsumer<Pack, Pack> move = MOVES.get(operands.below(MOVES.size()));
        int bits = operands.below(1 << (2 * slots));
        move.accept(x.swapPairs(bits).replaceIf(~bits, y), y);
        for (int i = 0; i < slots; i++) {
          int own = ((bits >> i) & 1) + 2 * ((bits >> (slots + i)) & 1);
          move.accept(xs[i].swapPairs(own).replaceIf(~own, ys[i]), ys[i]);
        }
      }
      for (int lane = 0; lane < 2 * Pack.MAX_LANES; lane++) {
        int at = lane / 2;
        Element[] each =
            Arrays.stream(lane % 2 == 0 ? xs : ys)
                .map(pack -> scalar.publicLane(pack, at))
                .toArray(Element[]::new);
        assertSlots(batch.publicLane(lane % 2 == 0 ? x : y, at), each);
      }
    }
  }
}
