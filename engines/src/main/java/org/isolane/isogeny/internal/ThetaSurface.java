package org.isolane.isogeny.internal;

import java.util.Arrays;
import org.isolane.isogeny.internal.kernel.Field;
import org.isolane.isogeny.internal.kernel.Mix;
import org.isolane.isogeny.internal.kernel.Pack;

/**
 * An abelian surface in level-2 theta coordinates, which moves along (2,2)-isogenies. A pack holds
 * a pair of points, one in each quad. H is the Hadamard transform, and inv the projective inverse
 * (b cd, a cd, d ab, c ab).
 */
public final class ThetaSurface {
  /** Measured, in tenths of a layer of products. */
  private static final Strategy STRATEGY = new Strategy(32, 17, 38);

  // The codomain. u holds s in lanes 0 to 3 and t in lanes 4 to 7.
  /** m = (s0 t1, s1 t0, t2 t3, s2 t3, s3 t2). */
  private static final Mix M_LEFT = Mix.of("u", "u0 u1 u6 u2 u3");

  private static final Mix M_RIGHT = Mix.of("u", "u5 u4 u7 u7 u6");

  /** D = (m0 t0, m1 t1, m0 t2, m1 t3), then m2 s1 and m2 s0, then s2 D3 and s3 D2. */
  private static final Mix D_LEFT = Mix.of("m", "m0 m1 m0 m1 m2 m2 m1 m0");

  private static final Mix D_RIGHT = Mix.of("um", "u4 u5 u6 u7 u1 u0 m3 m4");
  private static final Mix INVERSE_D = Mix.of("d", "d4 d5 d3 d2 d4 d5 d3 d2");
  private static final Mix ISOTROPY = Mix.of("d", "d6-d7");

  // The inverses of two quads at once.
  private static final Mix JOINED = Mix.of("ab", "a0 a1 a2 a3 b0 b1 b2 b3");
  private static final Mix EVEN = Mix.of("x", "x0 x2 x4 x6");
  private static final Mix ODD = Mix.of("x", "x1 x3 x5 x7");
  private static final Mix NEIGHBOURS = Mix.inBothQuads("x", "x1 x0 x3 x2");
  private static final Mix OTHER_PAIR = Mix.of("y", "y1 y1 y0 y0 y3 y3 y2 y2");
  private static final Mix FIRST_TWICE = Mix.of("x", "x0 x1 x2 x3 x0 x1 x2 x3");
  private static final Mix SECOND_TWICE = Mix.of("x", "x4 x5 x6 x7 x4 x5 x6 x7");

  private final Field field;
  private final Pack nullPoint;
  private final Pack inverseNull;
  private final Pack inverseDualSquares;
  private final Pack inverseD;
  private final Pack d;
  private final Pack m;
  private final Pack mRight;
  private final Pack left;
  private final Pack right;
  private final Pack isotropy;
  private boolean canDouble;
  private int checksLeft;
  private long failed;

  /** Takes the null point, and changes it with each step. Checks the first so many steps. */
  public ThetaSurface(Field field, Pack nullPoint, int checkedSteps) {
    this.field = field;
    checksLeft = checkedSteps;
    this.nullPoint = nullPoint;
    inverseNull = field.pack(8);
    inverseDualSquares = field.pack(8);
    inverseD = field.pack(8);
    d = field.pack(8);
    m = field.pack(5);
    mRight = field.pack(5);
    left = field.pack(4);
    right = field.pack(4);
    isotropy = field.pack(1);
  }

  /** Moves along all steps that a pair of generators drives, which is lost, with the passengers. */
  public void walk(Pack generators, int steps, Pack... passengers) {
    Pack[] stack = new Pack[STRATEGY.depth(steps)];
    Arrays.setAll(stack, i -> i == 0 ? generators : field.pack(8));
    Chain chain =
        new Chain() {
          @Override
          public void descend(int entry, int times) {
            doubleInto(stack[entry + 1], stack[entry], times);
          }

          @Override
          public void step(int top) {
            moveToCodomain(stack[top]);
            for (int i = 0; i < top; i++) {
              evaluate(stack[i]);
            }
            for (Pack passenger : passengers) {
              evaluate(passenger);
            }
          }
        };
    STRATEGY.walk(chain, steps);
  }

  /** R becomes H(H(R^2)^2 * inv(H(null^2))) * inv(null), so many times. */
  private void doubleInto(Pack pair, Pack from, int times) {
    if (!canDouble) {
      prepareDoubling();
    }
    for (int i = 0; i < times; i++) {
      pair.square(i == 0 ? from : pair).hadamard().square().multiply(inverseDualSquares);
      pair.hadamard().multiply(inverseNull);
    }
  }

  private void prepareDoubling() {
    Pack both = d.mix(JOINED, nullPoint, left.square(nullPoint).hadamard());
    Pack pairs = left.mix(EVEN, both).multiply(right.mix(ODD, both));
    for (int i = 0; i < 4; i++) {
      failed |= pairs.zeroBit(i);
    }
    both.mix(NEIGHBOURS).multiply(inverseNull.mix(OTHER_PAIR, pairs));
    inverseNull.mix(FIRST_TWICE, both);
    inverseDualSquares.mix(SECOND_TWICE, both);
    canDouble = true;
  }

  /**
   * Moves to the codomain of the isogeny whose kernel lies below a pair of order 8, which is lost.
   * With s and t as H(T^2) of the two points, the dual null point is D = (s0 t1 t0, s1 t0 t1, s0 t1
   * t2, s1 t0 t3), and its inverse is (t2 t3 s1, t2 t3 s0, D3, D2).
   */
  private void moveToCodomain(Pack kernel) {
    Pack u = kernel.square().hadamard();
    m.mix(M_LEFT, u).multiply(mRight.mix(M_RIGHT, u));
    d.mix(D_LEFT, m).multiply(u.mix(D_RIGHT, u, m));
    nullPoint.set(d).hadamard();
    inverseD.mix(INVERSE_D, d);
    canDouble = false;
    if (checksLeft-- > 0) {
      failed |= m.zeroBit(0) | m.zeroBit(1) | m.zeroBit(2);
      failed |= isotropy.mix(ISOTROPY, d).zeroBit(0) ^ ((1L << field.slots()) - 1);
    }
  }

  /** Sends a pair through the last step: R becomes H(H(R^2) * inv(D)). */
  private void evaluate(Pack pair) {
    pair.square().hadamard().multiply(inverseD).hadamard();
  }

  /** Returns 1 if a constant has vanished or a kernel was not isotropic, else 0. */
  public long failedBit() {
    return failed;
  }
}
