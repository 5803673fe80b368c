package org.isolane.sqisign.internal;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.isolane.bigint.internal.fixed.Arena;
import org.isolane.isogeny.internal.AffinePoint;
import org.isolane.isogeny.internal.Element;
import org.isolane.isogeny.internal.Fp2;
import org.isolane.isogeny.internal.kernel.Prime;
import org.isolane.quaternion.internal.Algebra;
import org.isolane.quaternion.internal.AuxiliarySampler;
import org.isolane.quaternion.internal.ClassSampler;

/** What signers of one set share. It is derived at the first key pair or signature. */
final class Constants {
  private static final Map<Prime, Constants> DERIVED = new ConcurrentHashMap<>();

  final Algebra algebra;
  final ClassSampler classes;
  final AuxiliarySampler auxiliaries;
  final Coordinates coordinates;
  final StartingCurve start;

  private final int f;

  /** For each entry in row order, that of the action of each of 1, i, g and ig. */
  private final long[][][] actions = new long[4][4][];

  private Constants(SqiSet set) {
    f = set.prime().f;
    algebra = new Algebra(set.prime().value, set.lambda(), set.cofactorBits());
    classes = new ClassSampler(algebra);
    auxiliaries = new AuxiliarySampler(algebra, set.responseBits());
    try (Workspace space = Workspace.forPublic(set.prime())) {
      Element curve = space.fp().of(0);
      AffinePoint[] basis = StartingBasis.derive(space);
      AffinePoint p = basis[0];
      AffinePoint q = basis[1];
      start = new StartingCurve(space, p, q);
      // P0 + Q0 has the pairing with Q0 that P0 has.
      AffinePoint both = p.plus(curve, q);
      coordinates = new Coordinates(space, Pairings.of(space, curve, basis, both, both)[0]);
      Halving halving = new Halving(space);
      AffinePoint[] images = {halving.generatorAt(p), halving.generatorAt(q)};
      // These may have lower orders, which a pairing does not take, so the basis is added.
      AffinePoint[] shifted = {images[0].plus(curve, p), images[1].plus(curve, q)};
      Matrix[] found =
          coordinates.of(
              space,
              f,
              Pairings.of(space, curve, basis, timesI(p), timesI(q)),
              Pairings.of(space, curve, basis, shifted));
      Matrix ofI = found[0];
      Matrix sum = found[1];
      Arena arena = space.arena();
      long[] one = {1};
      Matrix ofG =
          Matrix.of(
              arena,
              f,
              LowBits.subtract(arena, f, sum.entry(0, 0), one),
              sum.entry(0, 1),
              sum.entry(1, 0),
              LowBits.subtract(arena, f, sum.entry(1, 1), one));
      Matrix[] all = {
        Matrix.of(arena, f, one, LowBits.zero(arena, f), LowBits.zero(arena, f), one),
        ofI,
        ofG,
        ofI.times(ofG)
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

  /**
   * The matrix by which an element of O0 acts on (P0, Q0). Takes its coordinates in the basis 1, i,
   * g and ig, where g = (i + j) / 2. Only their residues modulo 2^f count.
   */
  Matrix action(Arena arena, long[]... x) {
    long[][] entries = new long[4][];
    for (int i = 0; i < 4; i++) {
      long[][] m = actions[i];
      entries[i] = LowBits.multiply(arena, f, x[0], m[0], x[1], m[1], x[2], m[2], x[3], m[3]);
    }
    return Matrix.of(arena, f, entries);
  }
}
