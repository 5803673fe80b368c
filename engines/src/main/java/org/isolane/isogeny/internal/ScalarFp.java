package org.isolane.isogeny.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.isolane.bigint.internal.words.FixedWidth;
import org.isolane.internal.NotInlined;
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

  private final Value zero;
  private final boolean allSecret;
  private final List<long[]> secrets = new ArrayList<>();

  /** The secrets from here on are wiped, and free. */
  private int used;

  // Words on their way. They are zero between calls.
  private final long[][] toPack;
  private long[] fromPack = {};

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
    zero = new Value(noLimbs, noLimbs, false);
    toPack = new long[Pack.MAX_LANES][2 * prime.words()];
  }

  @Override
  public Element of(long[]... words) {
    return load(words[0], false);
  }

  @Override
  public Element publicLane(Pack pack, int lane) {
    return load(pack, lane, false);
  }

  @Override
  public Element secretLane(Pack pack, int lane) {
    return load(pack, lane, true);
  }

  @Override
  @NotInlined
  void fill(Pack pack, Element[] lanes) {
    for (int i = 0; i < lanes.length; i++) {
      ((Value) lanes[i]).write(toPack[i]);
    }
    pack.load(toPack);
    FixedWidth.wipe(toPack);
  }

  private Element load(Pack pack, int lane, boolean secret) {
    fromPack = pack.words(lane, fromPack);
    return load(fromPack, secret);
  }

  @NotInlined
  private Element load(long[] words, boolean secret) {
    Value x = zero(words.length / prime.words(), secret);
    for (int i = 0; i < x.degree(); i++) {
      field.load(words, i, x.limbs(i));
    }
    Arrays.fill(words, 0);
    return x;
  }

  private Value zero(int degree, boolean secret) {
    return new Value(newLimbs(secret), degree == 2 ? newLimbs(secret) : noLimbs, secret);
  }

  @NotInlined
  private long[] newLimbs(boolean secret) {
    if (!secret && !allSecret) {
      return field.element();
    } else if (used == secrets.size()) {
      secrets.add(field.element());
    }
    return secrets.get(used++);
  }

  @Override
  public int mark() {
    return used;
  }

  @Override
  @NotInlined
  public void keep(int mark, Element... kept) {
    List<long[]> recent = secrets.subList(mark, used);
    int count = 0;
    for (Element x : kept) {
      for (int part = 0; part < 2; part++) {
        int at = recent.indexOf(((Value) x).limbs(part));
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
      Arrays.fill(limbs, 0);
    }
  }

  final class Value extends Element {
    private final long[] real;

    /** It is {@link #noLimbs} where the formulas keep this in Fp. */
    private final long[] imaginary;

    private final boolean secret;

    private Value(long[] real, long[] imaginary, boolean secret) {
      super(ScalarFp.this);
      this.real = real;
      this.imaginary = imaginary;
      this.secret = secret;
    }

    private int degree() {
      return imaginary == noLimbs ? 1 : 2;
    }

    long[] limbs(int part) {
      return part == 0 ? real : imaginary;
    }

    private Value resultWith(Value other) {
      return zero(Math.max(degree(), other.degree()), secret || other.secret);
    }

    private Value copy(int degree, boolean asSecret) {
      Value r = zero(degree, asSecret);
      for (int i = 0; i < degree(); i++) {
        System.arraycopy(limbs(i), 0, r.limbs(i), 0, real.length);
      }
      return r;
    }

    @Override
    @NotInlined
    Element add(long sign, Element other) {
      Value r = resultWith((Value) other);
      for (int i = 0; i < r.degree(); i++) {
        field.add(limbs(i), sign, ((Value) other).limbs(i), r.limbs(i));
      }
      return r;
    }

    @Override
    public Element negated() {
      return zero.minus(this);
    }

    @Override
    @NotInlined
    public Element times(Element other) {
      Value b = (Value) other;
      Value r = resultWith(b);
      if (degree() == 2 && b.degree() == 2) {
        quadratic.multiply(real, imaginary, b.real, b.imaginary, r.real, r.imaginary);
        return r;
      }
      for (int i = 0; i < r.degree(); i++) {
        field.multiply(limbs(i % degree()), b.limbs(i % b.degree()), r.limbs(i));
      }
      return r;
    }

    @Override
    @NotInlined
    public Element squared(int times) {
      Value r = copy(degree(), secret);
      for (int i = 0; i < times; i++) {
        if (degree() == 1) {
          field.square(r.real, r.real);
        } else {
          quadratic.square(r.real, r.imaginary, r.real, r.imaginary);
        }
      }
      return r;
    }

    @Override
    @NotInlined
    public Element replacedIf(long bit, Element other) {
      Value r = copy(Math.max(degree(), ((Value) other).degree()), true);
      for (int i = 0; i < r.degree(); i++) {
        ScalarField.replace(bit, r.limbs(i), ((Value) other).limbs(i));
      }
      return r;
    }

    @Override
    Element part(int part) {
      return new Value(limbs(part), noLimbs, secret);
    }

    @Override
    public Element withImaginary(Element y) {
      Value other = (Value) y;
      // The zero that stands for no part must not become one.
      long[] limbs = other.real == noLimbs ? newLimbs(false) : other.real;
      return new Value(real, limbs, secret || other.secret);
    }

    @Override
    public long zeroBit() {
      return field.zeroBit(real) & field.zeroBit(imaginary);
    }

    @Override
    public long[] words(int slot) {
      return write(new long[degree() * prime.words()]);
    }

    private long[] write(long[] words) {
      for (int i = 0; i < degree(); i++) {
        field.words(limbs(i), i, words);
      }
      return words;
    }
  }
}
