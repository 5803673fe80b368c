package org.isolane.isogeny.internal.kernel;

import java.math.BigInteger;
import org.isolane.bigint.internal.words.FixedWidth;
import org.isolane.internal.dispatch.Trial;

/** Operations on two full packs, such that each lane reaches all others. */
final class FieldTrials {
  private static final Mix STIR = Mix.of("xy", "x4+y1 x5-x0 y6+y3 x7 y0 x1-y2 x2+x3 y7");
  private static final Mix TURN = Mix.inBothQuads("y", "y1 y2 y3 y0");

  private final Field field;
  private final Pack x;
  private final Pack y;

  FieldTrials(Field field, Prime prime, int degree) {
    this.field = field;
    byte[] bytes = Trial.input();
    long[][] words = new long[Pack.MAX_LANES][degree * prime.words()];
    for (int i = 0; i < degree * words.length; i++) {
      long[] part = prime.wordsOf(new BigInteger(1, bytes, 200 * i, 550));
      System.arraycopy(part, 0, words[i / degree], i % degree * part.length, part.length);
    }
    x = field.pack(Pack.MAX_LANES).load(words);
    y = field.pack(Pack.MAX_LANES);
  }

  Trial everyOperation() {
    return new Trial() {
      @Override
      public void run() {
        for (int swaps = -1; swaps <= 0; swaps++) {
          y.square(x).hadamard().swapPairs(swaps + (int) y.zeroBit(0));
          x.multiply(y.mix(TURN).replaceIf(~swaps, x)).mix(STIR, x, y);
        }
      }

      @Override
      public byte[] answer() {
        return firstLane(x);
      }
    };
  }

  /** The same for eight computations, however many the field does at once. */
  Trial sums() {
    return new Trial() {
      @Override
      public void run() {
        for (int done = 0; done < Pack.MAX_LANES; done += field.slots()) {
          y.set(x).hadamard().swapPairs(-1).mix(STIR, y, x);
        }
      }

      @Override
      public byte[] answer() {
        return firstLane(y);
      }
    };
  }

  private static byte[] firstLane(Pack pack) {
    long[] words = pack.words(0);
    return FixedWidth.toBytes(words, 8 * words.length);
  }
}
