package org.isolane.coral.internal;

import static org.isolane.coral.internal.Basis.P;
import static org.isolane.coral.internal.Basis.Q;

import java.security.InvalidKeyException;
import java.security.ProviderException;
import java.util.List;
import org.isolane.bigint.internal.words.FixedWidth;
import org.isolane.bigint.internal.words.LittleEndian;
import org.isolane.isogeny.internal.Element;
import org.isolane.isogeny.internal.Fp;
import org.isolane.isogeny.internal.Gluing;
import org.isolane.isogeny.internal.Gluing.Factor;
import org.isolane.isogeny.internal.Gluing.Generator;
import org.isolane.isogeny.internal.Gluing.Share;
import org.isolane.isogeny.internal.Ladders;
import org.isolane.isogeny.internal.ScalarFp;
import org.isolane.isogeny.internal.ThetaSurface;
import org.isolane.isogeny.internal.XPoint;
import org.isolane.isogeny.internal.kernel.Field;
import org.isolane.isogeny.internal.kernel.FieldFamily;
import org.isolane.isogeny.internal.kernel.Pack;

/**
 * The group action, as one chain of 2-isogenies in dimension 2, in the steps of
 * docs/internals/coral.md. The sequence of operations depends on the input curve and on e and v,
 * and on nothing else in the key. With several slots, all keys have the same e and v.
 */
public final class Action {
  /** About so many for each unit of e. */
  static final int PRODUCTS = 300;

  /** The chain degenerated, or a self-check failed. Nothing says which, or where. */
  static final class Failure extends ProviderException {
    private static final long serialVersionUID = 1;

    Failure() {
      super("The CORAL action failed");
    }
  }

  private final Fp fp;
  private final Field field;
  private final Basis basis;
  private final int e;
  private final int v;

  /** The alpha of each slot, and then each beta. */
  private final long[][] scalars;

  /** The count of steps from the gluing on. */
  private final int n;

  private Action(Fp fp, Field field, List<KernelScalars> keys, List<Curve> curves)
      throws InvalidKeyException {
    this.fp = fp;
    this.field = field;
    e = keys.get(0).e;
    v = keys.get(0).v;
    n = e - 1 - v;
    basis = Basis.find(fp, field, curves, e, n - 1);
    scalars = new long[2 * fp.slots][];
    for (int slot = 0; slot < fp.slots; slot++) {
      // No secret may meet an invalid curve.
      scalars[slot] = isValid(slot) ? keys.get(slot).alpha : new long[] {1};
      scalars[fp.slots + slot] = isValid(slot) ? keys.get(slot).beta : new long[] {1};
    }
  }

  private boolean isValid(int slot) {
    return ((basis.valid >>> slot) & 1) != 0;
  }

  /**
   * Returns the encoding of the curve that the key leads to. The caller wipes it.
   *
   * @throws InvalidKeyException if the curve is not supersingular, before any secret is used
   * @throws ProviderException if the action fails, which takes a fault or a chance below 2^-230
   */
  public static byte[] apply(KernelScalars key, Curve curve) throws InvalidKeyException {
    return apply(key, curve, FieldFamily.open(curve.set.prime(), PRODUCTS * key.e));
  }

  /** Closes the field. */
  static byte[] apply(KernelScalars key, Curve curve, Field field) throws InvalidKeyException {
    try (field;
        Fp fp = new ScalarFp(curve.set.prime())) {
      return apply(List.of(key), List.of(curve), fp, field)[0];
    }
  }

  /**
   * Takes a key and a curve for each slot. Where only some curves are invalid, those get no bytes.
   */
  static byte[][] apply(List<KernelScalars> keys, List<Curve> curves, Fp fp, Field field)
      throws InvalidKeyException {
    Action action = new Action(fp, field, keys, curves);
    Element results = action.run();
    byte[][] encoded = new byte[fp.slots][];
    for (int slot = 0; slot < fp.slots; slot++) {
      encoded[slot] = new byte[action.isValid(slot) ? curves.get(slot).set.length() : 0];
      long[] words = results.words(slot);
      LittleEndian.put(words, encoded[slot], 0, encoded[slot].length);
      FixedWidth.wipe(words);
    }
    return encoded;
  }

  /** Does only step 1, and so proves the curve supersingular. */
  public static void validate(Curve curve) throws InvalidKeyException {
    int e = curve.set.e();
    try (Fp fp = new ScalarFp(curve.set.prime());
        Field field = FieldFamily.open(curve.set.prime(), PRODUCTS * e / 10)) {
      Basis.find(fp, field, List.of(curve), e, e);
    }
  }

  private Element run() {
    Pack generators = field.pack(8);
    Gluing gluing = glue(generators);
    Pack theta = gluing.nullPoint(fp, field.pack(4));
    ThetaSurface surface = new ThetaSurface(field, theta, n - 1);
    surface.walk(generators, n - 1); // Step 5.
    return split(theta, gluing.failedBit() | surface.failedBit());
  }

  /**
   * Steps 3 and 4, which leave the images of the generators in a pack. Side 1 starts from ([2^v
   * alpha]P, Q), and side 2 from (P, [2^v beta]Q).
   */
  private Gluing glue(Pack generators) {
    Ladders ladders = basis.ladders;
    // [2^(n - 1)][2^v alpha]P is alpha times a public point of order 8.
    ladders.start(basis.multiple(P, e - 2).point(), basis.multiple(Q, e - 2).point());
    ladders.appendSecret(3, scalars);
    XPoint[] order8 = {ladders.point(P), ladders.point(Q)};
    ladders.start(basis.point(P), basis.point(Q));
    ladders.appendSecret(e + 1 - v, scalars);
    ladders.append(0, v);

    Side first = Side.alongQ(basis, e, v);
    Side second = Side.alongP(basis, e, v);
    XPoint t2 = new XPoint(fp.of(0), fp.of(1)); // Below P, on every canonical curve.
    Gluing gluing =
        new Gluing(
            new Factor(
                secretShare(P, order8[P]).mapped(first::map),
                publicShare(Q).mapped(first::map),
                t2),
            new Factor(
                publicShare(P).mapped(second::map),
                secretShare(Q, order8[Q]).mapped(second::map),
                t2));
    gluing.generators(
        generators,
        secretGenerator(P, ladders.signedPoint(P)).mapped(first::map),
        publicGenerator(Q).mapped(first::map),
        publicGenerator(P).mapped(second::map),
        secretGenerator(Q, ladders.signedPoint(Q)).mapped(second::map));
    return gluing;
  }

  private Share publicShare(int which) {
    return new Share(basis.multiple(which, n - 1).point(), basis.multiple(which, n).point());
  }

  private Generator publicGenerator(int which) {
    return new Generator(basis.point(which), basis.multiple(which, n).plusBase());
  }

  private Share secretShare(int which, XPoint t8) {
    return new Share(t8, basis.multiple(which, e - 1).point());
  }

  /** T4 is a public point if the scalar is 1 modulo 4, and its negative if that is 3. */
  private Generator secretGenerator(int which, XPoint.Signed r) {
    XPoint.Signed t4 = basis.multiple(which, e - 1);
    long negative = 0;
    for (int slot = 0; slot < fp.slots; slot++) {
      negative |= ((scalars[which * fp.slots + slot][0] >>> 1) & 1) << slot;
    }
    XPoint shifted = XPoint.sum(basis.curve, basis.point(which), r, t4, negative);
    return new Generator(r.point(), shifted);
  }

  /**
   * Step 6: A = 2(a^4 + b^4) / (a^4 - b^4). Then A + 2 and A - 2 are 4a^4 and 4b^4 over the same
   * denominator, so one power both inverts that and shows A to be canonical.
   */
  private Element split(Pack theta, long chainFailed) {
    Element a = fp.secretLane(theta, 0);
    Element b = fp.secretLane(theta, 1);
    Element c = fp.secretLane(theta, 2);
    Element d = fp.secretLane(theta, 3);
    Element a4 = a.squared().squared();
    Element b4 = b.squared().squared();
    Element denominator = a4.minus(b4);
    Element inverse = denominator.inverseRoot().squared();
    long isProduct = a.times(d).plus(b.times(c)).zeroBit();
    long isSquare = inverse.times(denominator).minus(fp.of(1)).zeroBit();
    if (((chainFailed | a.times(b).zeroBit() | ~(isProduct & isSquare)) & basis.valid) != 0) {
      throw new Failure();
    }
    return a4.plus(b4).twice().times(inverse);
  }
}
