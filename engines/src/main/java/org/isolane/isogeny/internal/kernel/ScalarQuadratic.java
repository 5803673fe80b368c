package org.isolane.isogeny.internal.kernel;

import static org.isolane.isogeny.internal.kernel.ScalarPack.lane;
import static org.isolane.isogeny.internal.kernel.ScalarSteps.BITS;
import static org.isolane.isogeny.internal.kernel.ScalarSteps.MASK;

import org.isolane.bigint.internal.words.FixedWidth;
import org.isolane.internal.NotInlined;

/**
 * Fp2 on the scalar form: three products in Fp for a product, and two for a square. Sums on the way
 * are not reduced, and each part is reduced once. That suits the primes of SQIsign, where an
 * element is one tile, R is above 32p, and c is below 32.
 */
public final class ScalarQuadratic implements Field {
  private final ScalarField field;
  private final ScalarSteps steps;
  private final int last;
  private final long top;

  private final long[] x;
  private final long[] y;
  private final long[] z;

  // Columns.
  private final long[] first;
  private final long[] second;
  private final long[] third;

  public ScalarQuadratic(ScalarField field) {
    this.field = field;
    steps = field.steps;
    last = steps.format.limbs - 1;
    top = steps.format.top;
    x = field.element();
    y = field.element();
    z = field.element();
    first = new long[2 * x.length];
    second = new long[first.length];
    third = new long[first.length];
  }

  /** (a + bi)(c + di). A result may be the same part of an operand. */
  @NotInlined
  public void multiply(long[] a, long[] b, long[] c, long[] d, long[] real, long[] imaginary) {
    long left = 0;
    long right = 0;
    for (int i = 0; i <= last; i++) {
      left = (left >> BITS) + a[i] + b[i];
      right = (right >> BITS) + c[i] + d[i];
      x[i] = left & MASK;
      y[i] = right & MASK;
    }
    steps.multiplyTile(a, c, first);
    steps.multiplyTile(b, d, second);
    steps.multiplyTile(x, y, third);
    for (int i = 0; i < first.length; i++) {
      third[i] -= first[i] + second[i];
      first[i] -= second[i];
    }
    reduceSigned(first, real);
    reduceSigned(third, imaginary);
  }

  /** Takes columns within 2^58 of a number within 8p^2. Adding pR / 2 keeps the result positive. */
  private void reduceSigned(long[] columns, long[] r) {
    columns[last] -= 1L << (BITS - 1);
    columns[2 * last + 1] += top >> 1;
    steps.reduce(columns, r);
  }

  /** (a + b)(a - b + 2p) + 2abi. */
  @NotInlined
  public void square(long[] a, long[] b, long[] real, long[] imaginary) {
    long sum = 0;
    long difference = -2L << BITS;
    long twice = 0;
    for (int i = 0; i <= last; i++) {
      sum = (sum >> BITS) + a[i] + b[i];
      difference = (difference >> BITS) + a[i] - b[i];
      twice = (twice >> BITS) + 2 * b[i];
      x[i] = sum & MASK;
      y[i] = difference & MASK;
      z[i] = twice & MASK;
    }
    y[last] = difference + 2 * top;
    steps.multiplyTile(x, y, first);
    steps.multiplyTile(a, z, second);
    steps.reduce(first, real);
    steps.reduce(second, imaginary);
  }

  @Override
  public Pack pack(int lanes) {
    return new Pair(lanes);
  }

  @Override
  public int mark() {
    return field.mark();
  }

  @Override
  public void recycle(int mark) {
    field.recycle(mark);
  }

  @Override
  public void close() {
    FixedWidth.wipe(x, y, z, first, second, third);
    field.close();
  }

  /** The weight of an element is that of each of its parts. */
  private final class Pair implements Pack {
    private final int lanes;
    private final Pack real;
    private final Pack imaginary;

    Pair(int lanes) {
      this.lanes = lanes;
      real = field.pack(lanes);
      imaginary = field.pack(lanes);
    }

    @Override
    @NotInlined
    public Pack load(long[]... both) {
      for (int i = 0; i < lanes; i++) {
        field.load(both[i], 0, lane(real, i));
        field.load(both[i], 1, lane(imaginary, i));
      }
      return this;
    }

    @Override
    @NotInlined
    public long[] words(int lane, long[] room) {
      long[] words = field.words(lane(real, lane), 0, field.room(room, 2));
      return field.words(lane(imaginary, lane), 1, words);
    }

    @Override
    public Pack set(Pack a) {
      real.set(((Pair) a).real);
      imaginary.set(((Pair) a).imaginary);
      return this;
    }

    @Override
    @NotInlined
    public Pack product(Pack a, Pack b) {
      for (int i = 0; i < lanes; i++) {
        ScalarQuadratic.this.multiply(
            lane(((Pair) a).real, i),
            lane(((Pair) a).imaginary, i),
            lane(((Pair) b).real, i),
            lane(((Pair) b).imaginary, i),
            lane(real, i),
            lane(imaginary, i));
      }
      return this;
    }

    @Override
    @NotInlined
    public Pack square(Pack a) {
      for (int i = 0; i < lanes; i++) {
        ScalarQuadratic.this.square(
            lane(((Pair) a).real, i),
            lane(((Pair) a).imaginary, i),
            lane(real, i),
            lane(imaginary, i));
      }
      return this;
    }

    @Override
    public Pack hadamard() {
      real.hadamard();
      imaginary.hadamard();
      return this;
    }

    @Override
    @NotInlined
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
    public Pack replaceIf(int secretBits, Pack a) {
      real.replaceIf(secretBits, ((Pair) a).real);
      imaginary.replaceIf(secretBits, ((Pair) a).imaginary);
      return this;
    }

    @Override
    public long zeroBit(int lane) {
      return real.zeroBit(lane) & imaginary.zeroBit(lane);
    }
  }
}
