package org.isolane.isogeny.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.isolane.bigint.internal.words.FixedWidth;
import org.isolane.isogeny.internal.kernel.Pack;
import org.isolane.isogeny.internal.kernel.Prime;
import org.isolane.isogeny.internal.kernel.ScalarField;
import org.isolane.isogeny.internal.kernel.ScalarQuadratic;

/**
 * Elements with one slot, on the scalar kernel. No branch and no address depends on a value. It
 * remembers every secret one, and whatever is computed from that, and wipes them all when it is
 * closed.
 */
public final class ScalarFp extends Fp {
  private final ScalarField field;
  private final ScalarQuadratic quadratic;

  /** The imaginary part of an element of Fp. */
  private final long[] noLimbs;

  private final boolean allSecret;
  private final List<long[]> secrets = new ArrayList<>();

  /** The secrets from here on are wiped, and free. */
  private int used;

  public ScalarFp(Prime prime) {
    this(prime, false);
  }

  /** With {@code allSecret}, no element outlives this. */
  public ScalarFp(Prime prime, boolean allSecret) {
    super(prime, 1);
    this.allSecret = allSecret;
    field = new ScalarField(prime);
    quadratic = new ScalarQuadratic(field);
    noLimbs = field.element();
  }

  @Override
  public Element of(long[]... words) {
    return load(words[0], false);
  }

  @Override
  public Element publicLane(Pack pack, int lane) {
    return load(pack.words(lane), false);
  }

  @Override
  public Element secretLane(Pack pack, int lane) {
    return load(pack.words(lane), true);
  }

  @Override
  void fill(Pack pack, Element[] lanes) {
    long[][] words = new long[lanes.length][];
    Arrays.setAll(words, i -> lanes[i].words());
    pack.load(words);
    FixedWidth.wipe(words);
  }

  private Element load(long[] words, boolean secret) {
    Value x = zero(words.length / prime.words(), secret);
    for (int i = 0; i < x.parts.length; i++) {
      field.load(words, i, x.parts[i]);
    }
    FixedWidth.wipe(words);
    return x;
  }

  private Value zero(int degree, boolean secret) {
    long[][] parts = new long[degree][];
    for (int i = 0; i < degree; i++) {
      parts[i] = secret || allSecret ? secretLimbs() : field.element();
    }
    return new Value(parts, secret);
  }

  private long[] secretLimbs() {
    if (used == secrets.size()) {
      secrets.add(field.element());
    }
    return secrets.get(used++);
  }

  @Override
  public int mark() {
    return used;
  }

  @Override
  public void keep(int mark, Element... kept) {
    List<long[]> recent = secrets.subList(mark, used);
    int count = 0;
    for (Element x : kept) {
      for (long[] limbs : ((Value) x).parts) {
        int at = recent.indexOf(limbs);
        if (at >= count) {
          Collections.swap(recent, at, count++);
        }
      }
    }
    for (int i = count; i < recent.size(); i++) {
      Arrays.fill(recent.get(i), 0);
    }
    used = mark + count;
  }

  @Override
  public void close() {
    quadratic.close();
    for (long[] limbs : secrets) {
      FixedWidth.wipe(limbs);
    }
  }

  final class Value extends Element {
    /** The limbs of the real part, and of the imaginary one unless the formulas keep this in Fp. */
    final long[][] parts;

    private final boolean secret;

    private Value(long[][] parts, boolean secret) {
      super(ScalarFp.this);
      this.parts = parts;
      this.secret = secret;
    }

    private long[] limbs(int i) {
      return i < parts.length ? parts[i] : noLimbs;
    }

    private Value resultWith(Value other) {
      return zero(Math.max(parts.length, other.parts.length), secret || other.secret);
    }

    private Value copy(int degree, boolean asSecret) {
      Value r = zero(degree, asSecret);
      for (int i = 0; i < parts.length; i++) {
        System.arraycopy(parts[i], 0, r.parts[i], 0, parts[i].length);
      }
      return r;
    }

    @Override
    Element add(long sign, Element other) {
      Value r = resultWith((Value) other);
      for (int i = 0; i < r.parts.length; i++) {
        field.add(limbs(i), sign, ((Value) other).limbs(i), r.parts[i]);
      }
      return r;
    }

    @Override
    public Element negated() {
      return zero(1, false).minus(this);
    }

    @Override
    public Element times(Element other) {
      long[][] b = ((Value) other).parts;
      Value r = resultWith((Value) other);
      if (parts.length == 2 && b.length == 2) {
        quadratic.multiply(parts[0], parts[1], b[0], b[1], r.parts[0], r.parts[1]);
        return r;
      }
      for (int i = 0; i < r.parts.length; i++) {
        field.multiply(parts[i % parts.length], b[i % b.length], r.parts[i]);
      }
      return r;
    }

    @Override
    public Element squared(int times) {
      Value r = copy(parts.length, secret);
      for (int i = 0; i < times; i++) {
        if (parts.length == 1) {
          field.square(r.parts[0], r.parts[0]);
        } else {
          quadratic.square(r.parts[0], r.parts[1], r.parts[0], r.parts[1]);
        }
      }
      return r;
    }

    @Override
    public Element replacedIf(long bit, Element other) {
      int degree = Math.max(parts.length, ((Value) other).parts.length);
      Value r = copy(degree, true);
      for (int i = 0; i < degree; i++) {
        ScalarField.replace(bit, r.parts[i], ((Value) other).limbs(i));
      }
      return r;
    }

    @Override
    Element part(int part) {
      return new Value(new long[][] {limbs(part)}, secret);
    }

    @Override
    public Element withImaginary(Element y) {
      Value other = (Value) y;
      return new Value(new long[][] {parts[0], other.parts[0]}, secret || other.secret);
    }

    @Override
    public long zeroBit() {
      return field.zeroBit(limbs(0)) & field.zeroBit(limbs(1));
    }

    @Override
    public long[] words(int slot) {
      return field.words(parts);
    }
  }
}
