package org.isolane.isogeny.internal;

import java.util.Arrays;
import org.isolane.bigint.internal.words.FixedWidth;
import org.isolane.isogeny.internal.kernel.BatchField;
import org.isolane.isogeny.internal.kernel.Pack;
import org.isolane.isogeny.internal.kernel.Prime;

/** Elements with a value in each slot of a {@link BatchField}, which wipes them all. */
public final class BatchFp extends Fp {
  private final BatchField field;

  public BatchFp(Prime prime, BatchField field) {
    super(prime, field.slots());
    this.field = field;
  }

  @Override
  public Element of(long[]... words) {
    double[] slice = field.element();
    field.load(words, slice);
    return new Value(slice, words[0].length == prime.words(), 1);
  }

  @Override
  public Element publicLane(Pack pack, int lane) {
    return new Value(field.get(pack, lane), false, Pack.MAX_WEIGHT).reduced();
  }

  @Override
  public Element secretLane(Pack pack, int lane) {
    return publicLane(pack, lane);
  }

  @Override
  void fill(Pack pack, Element[] lanes) {
    for (int i = 0; i < lanes.length; i++) {
      field.put(((Value) lanes[i]).reduced().slice, pack, i);
    }
  }

  @Override
  public void close() {
    // They go with the field.
  }

  private final class Value extends Element {
    private final double[] slice;
    private final boolean isReal;

    /** At most half of what a product takes, so that any two may be added. */
    private final int weight;

    Value(double[] slice, boolean isReal, int weight) {
      super(BatchFp.this);
      this.slice = slice;
      this.isReal = isReal;
      this.weight = weight;
    }

    private Value reduced() {
      if (weight == 1) {
        return this;
      }
      Value r = new Value(field.element(), isReal, 1);
      field.reduce(slice, r.slice);
      return r;
    }

    @Override
    Element add(long sign, Element other) {
      Value b = (Value) other;
      Value r = new Value(field.element(), isReal && b.isReal, weight + b.weight);
      field.add(slice, sign, b.slice, r.slice);
      return 2 * r.weight > Pack.MAX_WEIGHT ? r.reduced() : r;
    }

    @Override
    public Element negated() {
      Value r = new Value(field.element(), isReal, weight);
      field.add(r.slice, -1, slice, r.slice);
      return r;
    }

    @Override
    public Element times(Element other) {
      Value r = new Value(field.element(), isReal && ((Value) other).isReal, 1);
      r.setProduct(slice, ((Value) other).slice);
      return r;
    }

    @Override
    public Element squared(int times) {
      Value r = new Value(field.copy(slice), isReal, times == 0 ? weight : 1);
      for (int i = 0; i < times; i++) {
        r.setProduct(r.slice, r.slice);
      }
      return r;
    }

    private void setProduct(double[] a, double[] b) {
      if (isReal) {
        field.multiplyReal(a, b, slice);
      } else {
        field.multiply(a, b, slice);
      }
    }

    @Override
    public Element replacedIf(long bit, Element other) {
      Value b = (Value) other;
      Value r = new Value(field.copy(slice), isReal && b.isReal, Math.max(weight, b.weight));
      field.replace(bit, r.slice, b.slice);
      return r;
    }

    @Override
    Element part(int part) {
      Value r = new Value(field.element(), true, weight);
      field.copyPart(slice, part, r.slice, 0);
      return r;
    }

    @Override
    public Element withImaginary(Element y) {
      Value r = new Value(field.copy(slice), false, Math.max(weight, ((Value) y).weight));
      field.copyPart(((Value) y).slice, 0, r.slice, 1);
      return r;
    }

    @Override
    public long zeroBit() {
      return field.zeroBits(slice);
    }

    @Override
    public long[] words(int slot) {
      long[] both = field.words(slice, slot);
      long[] words = Arrays.copyOf(both, isReal ? prime.words() : both.length);
      FixedWidth.wipe(both);
      return words;
    }
  }
}
