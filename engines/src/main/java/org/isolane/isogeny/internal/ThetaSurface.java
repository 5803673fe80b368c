package org.isolane.isogeny.internal;

import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.isolane.isogeny.internal.kernel.Field;
import org.isolane.isogeny.internal.kernel.Mix;
import org.isolane.isogeny.internal.kernel.Pack;

/**
 * An abelian surface in level-2 theta coordinates, which moves along (2,2)-isogenies. A pack holds
 * a pair of points, one in each quad. H is the Hadamard transform, and inv the projective inverse
 * (b cd, a cd, d ab, c ab).
 *
 * <p>A doubling, an image and a codomain all start from H(R^2). So the stack holds that for each R.
 */
public final class ThetaSurface {
  /** Measured, in tenths of a layer of products. */
  private static final Strategy STRATEGY = new Strategy(32, 17, 38);

  /** What a pair costs that a {@link Descent} keeps. */
  private static final int GLUED = 100;

  private static final Map<Integer, int[]> HEIGHTS = new ConcurrentHashMap<>();

  // The codomain. u holds s in lanes 0 to 3 and t in lanes 4 to 7.
  /** m = (s0 t1, s1 t0, t2 t3, s2 t3, s3 t2). */
  private static final Mix M_LEFT = Mix.of("u", "u0 u1 u6 u2 u3");

  private static final Mix M_RIGHT = Mix.of("u", "u5 u4 u7 u7 u6");

  /** D = (m0 t0, m1 t1, m0 t2, m1 t3), then m2 s1 and m2 s0, then s2 D3 and s3 D2. */
  private static final Mix D_LEFT = Mix.of("m", "m0 m1 m0 m1 m2 m2 m1 m0");

  private static final Mix D_RIGHT = Mix.of("um", "u4 u5 u6 u7 u1 u0 m3 m4");

  /** The same, without the last two lanes of each, which only the check needs. */
  private static final Mix D_RIGHT_UNCHECKED = Mix.of("u", "u4 u5 u6 u7 u1 u0");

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
  private final Pack shortD;
  private final Pack shortM;
  private final Pack shortRight;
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
    shortD = field.pack(6);
    shortM = field.pack(3);
    shortRight = field.pack(6);
    left = field.pack(4);
    right = field.pack(4);
    isotropy = field.pack(1);
  }

  /** The heights of the pairs that a chain of this length best starts with. Nobody changes them. */
  static int[] heights(int steps) {
    return HEIGHTS.computeIfAbsent(steps, unused -> STRATEGY.heights(steps, GLUED));
  }

  /** Moves along all steps that a pair of generators drives, which is lost. */
  public void walk(Pack generators, int steps) {
    walk(new Pack[] {generators}, new int[] {steps});
  }

  /** The same from the pair's multiples at the {@link #heights}, and with passengers. */
  public void walk(Pack[] multiples, int steps, Pack... passengers) {
    walk(multiples, heights(steps), passengers);
  }

  private void walk(Pack[] multiples, int[] heights, Pack... passengers) {
    Pack[] stack = new Pack[STRATEGY.depth(heights)];
    Arrays.setAll(
        stack, i -> i < multiples.length ? multiples[i].square().hadamard() : field.pack(8));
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
              evaluate(stack[i]).square().hadamard();
            }
            for (Pack passenger : passengers) {
              evaluate(passenger.square().hadamard());
            }
          }
        };
    STRATEGY.walk(chain, heights);
  }

  /** R becomes H(H(R^2)^2 * inv(H(null^2))) * inv(null), so many times. */
  private void doubleInto(Pack pair, Pack from, int times) {
    if (!canDouble) {
      prepareDoubling();
    }
    for (int i = 0; i < times; i++) {
      pair.square(i == 0 ? from : pair).multiply(inverseDualSquares).hadamard();
      pair.multiply(inverseNull).square().hadamard();
    }
  }

  private void prepareDoubling() {
    Pack both = d.mix(JOINED, nullPoint, left.square(nullPoint).hadamard());
    Pack pairs = left.mix(EVEN, both).multiply(right.mix(ODD, both));
    for (int i = 0; checksLeft > 0 && i < 4; i++) {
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
  private void moveToCodomain(Pack u) {
    Pack dual;
    if (checksLeft-- > 0) {
      m.mix(M_LEFT, u).multiply(mRight.mix(M_RIGHT, u));
      dual = d.mix(D_LEFT, m).multiply(u.mix(D_RIGHT, u, m));
      failed |= m.zeroBit(0) | m.zeroBit(1) | m.zeroBit(2);
      failed |= isotropy.mix(ISOTROPY, d).zeroBit(0) ^ ((1L << field.slots()) - 1);
    } else {
      shortM.mix(M_LEFT, u).multiply(right.mix(M_RIGHT, u));
      dual = shortD.mix(D_LEFT, shortM).multiply(shortRight.mix(D_RIGHT_UNCHECKED, u));
    }
    nullPoint.set(dual).hadamard();
    inverseD.mix(INVERSE_D, dual);
    canDouble = false;
  }

  /** Sends a pair through the last step: H(R^2) becomes H(H(R^2) * inv(D)). */
  private Pack evaluate(Pack pair) {
    return pair.multiply(inverseD).hadamard();
  }

  /** Returns 1 if a constant has vanished or a kernel was not isotropic, else 0. */
  public long failedBit() {
    return failed;
  }
}
