package org.isolane.sqisign.internal;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.isolane.isogeny.internal.AffinePoint;
import org.isolane.isogeny.internal.Element;
import org.isolane.isogeny.internal.Fp;
import org.isolane.isogeny.internal.Fp2;
import org.isolane.isogeny.internal.TorsionBasis;
import org.isolane.isogeny.internal.XPoint;
import org.isolane.isogeny.internal.kernel.Prime;
import org.isolane.quaternion.internal.Algebra;
import org.isolane.quaternion.internal.AuxiliarySampler;
import org.isolane.quaternion.internal.ClassSampler;
import org.isolane.sqisign.internal.ProductChain.Image;
import org.isolane.sqisign.internal.ProductChain.Target;

/** What signers of one set share. It is derived at the first key pair or signature. */
final class Constants {
  private static final Map<Prime, Constants> DERIVED = new ConcurrentHashMap<>();

  final Algebra algebra;
  final ClassSampler classes;
  final AuxiliarySampler auxiliaries;
  final Coordinates coordinates;

  /** The words of x of P0, Q0 and P0 - Q0. */
  private final long[][] abscissas;

  private final int f;

  /** For each entry in row order, that of the action of each of 1, i, g and ig. */
  private final long[][][] actions = new long[4][4][];

  private Constants(SqiSet set) {
    f = set.prime().f;
    algebra = new Algebra(set.prime().value, set.lambda(), set.cofactorBits());
    classes = new ClassSampler(algebra);
    auxiliaries = new AuxiliarySampler(algebra, set.responseBits());
    // Closing wipes whatever has passed a mask, so the pairing is copied through its words.
    try (Workspace space = Workspace.forPublic(set.prime())) {
      Fp fp = space.fp();
      Element curve = fp.of(0);
      AffinePoint[] basis = StartingBasis.derive(space);
      AffinePoint p = basis[0];
      AffinePoint q = basis[1];
      abscissas =
          new long[][] {p.x().words(), q.x().words(), p.plus(curve, q.negated()).x().words()};
      Pairings pairings = new Pairings(space, curve, basis);
      coordinates = new Coordinates(fp.of(pairings.of(p, f)[1].words()), f);
      Matrix ofI = coordinates.of(space, pairings, new AffinePoint[] {timesI(p), timesI(q)}, f);
      Halving halving = new Halving(space);
      AffinePoint[] images = {halving.generatorAt(p), halving.generatorAt(q)};
      // These may have lower orders, which a pairing does not take, so the basis is added.
      AffinePoint[] shifted = {images[0].plus(curve, p), images[1].plus(curve, q)};
      Matrix sum = coordinates.of(space, pairings, shifted, f);
      Residues ring = space.residues();
      long[] one = {1};
      Matrix ofG =
          Matrix.of(
              ring,
              f,
              ring.subtract(f, sum.entry(0, 0), one),
              sum.entry(0, 1),
              sum.entry(1, 0),
              ring.subtract(f, sum.entry(1, 1), one));
      Matrix[] all = {
        Matrix.of(ring, f, one, ring.zero(f), ring.zero(f), one), ofI, ofG, ofI.times(ofG)
      };
      for (int i = 0; i < 16; i++) {
        actions[i / 4][i % 4] = all[i % 4].entry(i / 8, i / 4 % 2).clone();
      }
    }
  }

  static Constants of(SqiSet set) {
    return DERIVED.computeIfAbsent(set.prime(), unused -> new Constants(set));
  }

  private static AffinePoint timesI(AffinePoint point) {
    return new AffinePoint(point.x().negated(), Fp2.timesI(point.y()));
  }

  /** (P0, Q0). */
  TorsionBasis basis(Fp fp) {
    Element one = fp.of(1);
    return new TorsionBasis(
        new XPoint(fp.of(abscissas[0].clone()), one),
        new XPoint(fp.of(abscissas[1].clone()), one),
        new XPoint(fp.of(abscissas[2].clone()), one));
  }

  /**
   * The matrix by which an element of O0 acts on (P0, Q0). Takes its coordinates in the basis 1, i,
   * g and ig, where g = (i + j) / 2. Only their residues modulo 2^f count.
   */
  Matrix action(Residues ring, long[]... x) {
    long[][] entries = new long[4][];
    for (int i = 0; i < 4; i++) {
      long[][] m = actions[i];
      entries[i] = ring.multiply(f, x[0], m[0], x[1], m[1], x[2], m[2], x[3], m[3]);
    }
    return Matrix.of(ring, f, entries);
  }

  /** Sends (P0, Q0) along the chain from E0 x E0 whose kernel lies below all (theta R, R). */
  Image image(Workspace space, Matrix theta) throws Degenerate {
    Element e0 = space.fp().of(0);
    TorsionBasis start = basis(space.fp());
    Side first = Matrix.apply(space, e0, start, theta);
    return new ProductChain(space, first, new Side(e0, start.p(), start.q()), f - 2, start)
        .image(Target.B);
  }
}
