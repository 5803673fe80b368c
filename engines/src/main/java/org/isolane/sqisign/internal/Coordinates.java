package org.isolane.sqisign.internal;

import java.util.Arrays;
import org.isolane.bigint.internal.words.FixedWidth;
import org.isolane.internal.ConstantTime;
import org.isolane.isogeny.internal.Chain;
import org.isolane.isogeny.internal.Element;
import org.isolane.isogeny.internal.Fp;
import org.isolane.isogeny.internal.Fp2;
import org.isolane.isogeny.internal.Strategy;
import org.isolane.isogeny.internal.kernel.Pack;

/**
 * ChangeOfBasis, against an image of the basis of E0. An isogeny raises a pairing to its degree, so
 * all logarithms have one base g: the reduced pairing of P0 and Q0. They are taken side by side in
 * one pack, and every digit reads a whole row of the table.
 */
final class Coordinates {
  /** The bits of a digit. They divide f. */
  private static final int DIGIT = 4;

  private static final int RADIX = 1 << DIGIT;

  /** Four squares cost about as much as a product with an entry of the table. */
  private static final Strategy STRATEGY = new Strategy(1, 1, 0);

  /** The words of g^(-d 16^i), at [i][d]. They are public, and shared by all threads. */
  private final long[][][] table;

  /** Takes the pairing of P0 and Q0, as {@link Pairings} gives it. */
  Coordinates(Workspace space, Element pairing) {
    table = new long[space.prime().f / DIGIT][RADIX][];
    Element one = space.fp().of(1).withImaginary(space.fp().of(0));
    Element base = Fp2.conjugate(Fp2.powerVarTime(unitary(pairing)[0], space.prime().c));
    for (long[][] row : table) {
      Element power = one;
      for (int d = 0; d < RADIX; d++) {
        row[d] = power.words();
        power = power.times(base);
      }
      base = power;
    }
  }

  /** The power p - 1 is the conjugate over the value. */
  private static Element[] unitary(Element... pairings) {
    Element[] r = Fp2.inverses(pairings);
    Arrays.setAll(r, i -> r[i].times(Fp2.conjugate(pairings[i])));
    return r;
  }

  /**
   * Returns dM for each of one or two curves, where (R, S) = [2^(f - e)](P, Q) M.
   *
   * @param pairings four for each curve, against the image (P, Q) of (P0, Q0) by an isogeny of an
   *     odd degree d
   */
  Matrix[] of(Workspace space, int e, Element[]... pairings) {
    Element[] all = Arrays.stream(pairings).flatMap(Arrays::stream).toArray(Element[]::new);
    int digits = (e + DIGIT - 1) / DIGIT;
    Logarithms logarithms = new Logarithms(space, unitary(all), digits);
    STRATEGY.walk(logarithms, digits);
    Matrix[] matrices = new Matrix[pairings.length];
    Arrays.setAll(
        matrices,
        i -> Matrix.of(space.arena(), e, Arrays.copyOfRange(logarithms.logs, 4 * i, 4 * i + 4)));
    return matrices;
  }

  /** Pohlig and Hellman's method. An entry of height h has an order that divides 16^h. */
  private final class Logarithms implements Chain {
    final long[][] logs;

    private final Pack[] stack;
    private final int[] heights;
    private final Pack factors;
    private final long[][] words;
    private int position;

    /** Ends the reduction of the pairings, as far as so many digits need it. */
    Logarithms(Workspace space, Element[] unitary, int digits) {
      logs = new long[unitary.length][];
      Arrays.setAll(logs, i -> LowBits.zero(space.arena(), DIGIT * digits));
      words = new long[unitary.length][table[0][0].length];
      stack = new Pack[STRATEGY.depth(digits)];
      Arrays.setAll(stack, i -> space.field().pack(unitary.length));
      heights = new int[stack.length];
      heights[0] = digits;
      factors = Fp.load(space.field().pack(unitary.length), unitary);
      Pack x = stack[0].set(factors);
      int c = space.prime().c;
      for (int bit = Integer.highestOneBit(c) >> 1; bit > 0; bit >>= 1) {
        x.square();
        if ((c & bit) != 0) {
          x.multiply(factors);
        }
      }
      raise(x, table.length - digits);
    }

    private void raise(Pack x, int digits) {
      for (int i = 0; i < DIGIT * digits; i++) {
        x.square();
      }
    }

    @Override
    public void descend(int entry, int steps) {
      raise(stack[entry + 1].set(stack[entry]), steps);
      heights[entry + 1] = heights[entry] - steps;
    }

    @Override
    public void step(int top) {
      for (int lane = 0; lane < logs.length; lane++) {
        logs[lane][position >>> 6] |= digit(stack[top].words(lane, words[lane])) << position;
      }
      for (int i = 0; i < top; i++) {
        long[][] row = table[table.length - heights[i]--];
        for (int lane = 0; lane < logs.length; lane++) {
          select(row, FixedWidth.bits(logs[lane], position, DIGIT), words[lane]);
        }
        stack[i].multiply(factors.load(words));
      }
      FixedWidth.wipe(words);
      position += DIGIT;
    }

    /** Takes the words of a root of order 16, and wipes them. */
    private long digit(long[] root) {
      long digit = 0;
      for (int d = 1; d < RADIX; d++) {
        long[] candidate = table[table.length - 1][RADIX - d];
        long difference = 0;
        for (int i = 0; i < root.length; i++) {
          difference |= root[i] ^ candidate[i];
        }
        digit |= d & ConstantTime.zeroMask(difference);
      }
      Arrays.fill(root, 0);
      return digit;
    }

    private static void select(long[][] row, long digit, long[] chosen) {
      Arrays.fill(chosen, 0);
      for (int d = 0; d < RADIX; d++) {
        long mask = ConstantTime.equalMask(d, digit);
        for (int i = 0; i < chosen.length; i++) {
          chosen[i] |= row[d][i] & mask;
        }
      }
    }
  }
}
