package org.isolane.isogeny.internal.kernel;

import static org.isolane.isogeny.internal.kernel.ScalarPack.lane;

import org.isolane.bigint.internal.words.FixedWidth;

/** Fp2 on the scalar form: three products in Fp for a product, and two for a square. */
public final class ScalarQuadratic implements Field {
  private final ScalarField field;
  private final long[] x;
  private final long[] y;

  public ScalarQuadratic(ScalarField field) {
    this.field = field;
    x = field.element();
    y = field.element();
  }

  /** (a + bi)(c + di). A result may be the same part of an operand. */
  public void multiply(long[] a, long[] b, long[] c, long[] d, long[] real, long[] imaginary) {
    field.add(a, 1, b, x);
    field.add(c, 1, d, y);
    field.multiply(x, y, x);
    field.multiply(b, d, y);
    field.multiply(a, c, real);
    field.add(x, -1, y, x);
    field.add(x, -1, real, imaginary);
    field.add(real, -1, y, real);
  }

  public void square(long[] a, long[] b, long[] real, long[] imaginary) {
    field.add(a, 1, b, x);
    field.add(a, -1, b, y);
    field.multiply(a, b, imaginary);
    field.add(imaginary, 1, imaginary, imaginary);
    field.multiply(x, y, real);
  }

  @Override
  public Pack pack(int lanes) {
    return new Pair(lanes);
  }

  @Override
  public void recycle() {
    field.recycle();
  }

  @Override
  public void close() {
    FixedWidth.wipe(x, y);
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
    public Pack load(long[]... both) {
      for (int i = 0; i < lanes; i++) {
        field.load(both[i], 0, lane(real, i));
        field.load(both[i], 1, lane(imaginary, i));
      }
      return this;
    }

    @Override
    public long[] words(int lane) {
      return field.words(lane(real, lane), lane(imaginary, lane));
    }

    @Override
    public Pack set(Pack a) {
      real.set(((Pair) a).real);
      imaginary.set(((Pair) a).imaginary);
      return this;
    }

    @Override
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
