package org.isolane.isogeny.internal.kernel;

import java.util.Arrays;
import org.isolane.bigint.internal.kernel.FixedWidth;

/** Fp2 on one form of Fp. A pack is two of that form's, and only their products are special. */
abstract class QuadraticField implements Field {
  private final Field base;
  private final int words;

  QuadraticField(Prime prime, Field base) {
    this.base = base;
    words = prime.words();
  }

  /** The result may be an operand. */
  abstract void product(Pair a, Pair b, Pair r);

  abstract void square(Pair a, Pair r);

  abstract void wipeScratch();

  @Override
  public final Pack pack(int lanes) {
    return new Pair(lanes);
  }

  @Override
  public final void close() {
    wipeScratch();
    base.close();
  }

  /** The weight of an element is that of each of its parts. */
  final class Pair implements Pack {
    final int lanes;
    final Pack real;
    final Pack imaginary;

    private Pair(int lanes) {
      this.lanes = lanes;
      real = base.pack(lanes);
      imaginary = base.pack(lanes);
    }

    @Override
    public Pack load(long[]... both) {
      loadPart(real, both, 0);
      loadPart(imaginary, both, words);
      return this;
    }

    private void loadPart(Pack part, long[][] both, int from) {
      long[][] parts = new long[lanes][];
      for (int i = 0; i < lanes; i++) {
        parts[i] = Arrays.copyOfRange(both[i], from, from + words);
      }
      part.load(parts);
      FixedWidth.wipe(parts);
    }

    @Override
    public long[] words(int lane) {
      long[] first = real.words(lane);
      long[] second = imaginary.words(lane);
      long[] both = Arrays.copyOf(first, 2 * words);
      System.arraycopy(second, 0, both, words, words);
      FixedWidth.wipe(first, second);
      return both;
    }

    @Override
    public Pack set(Pack a) {
      real.set(((Pair) a).real);
      imaginary.set(((Pair) a).imaginary);
      return this;
    }

    @Override
    public Pack product(Pack a, Pack b) {
      QuadraticField.this.product((Pair) a, (Pair) b, this);
      return this;
    }

    @Override
    public Pack square(Pack a) {
      QuadraticField.this.square((Pair) a, this);
      return this;
    }

    @Override
    public Pack hadamard() {
      real.hadamard();
      imaginary.hadamard();
      return this;
    }

    @Override
    public Pack mix(Mix mix, Pack first, Pack second) {
      real.mix(mix, ((Pair) first).real, ((Pair) second).real);
      imaginary.mix(mix, ((Pair) first).imaginary, ((Pair) second).imaginary);
      return this;
    }

    @Override
    public Pack swapPairs(int secretBits) {
      real.swapPairs(secretBits);
      imaginary.swapPairs(secretBits);
      return this;
    }

    @Override
    public long zeroBit(int lane) {
      return real.zeroBit(lane) & imaginary.zeroBit(lane);
    }
  }
}
