package org.isolane.sqisign.internal;

import org.isolane.bigint.internal.words.FixedWidth;
import org.isolane.isogeny.internal.AffinePoint;
import org.isolane.isogeny.internal.Element;
import org.isolane.isogeny.internal.Fp2;

/**
 * ChangeOfBasis, against an image of the basis of E0. An isogeny raises a pairing to its degree, so
 * all logarithms have one base: the pairing of P0 and Q0.
 */
final class Coordinates {
  /** That pairing to the powers -2^i. They are public, and shared by all threads. */
  private final Element[] powers;

  Coordinates(Element pairing, int f) {
    powers = new Element[f];
    powers[0] = Fp2.conjugate(pairing);
    for (int i = 1; i < f; i++) {
      powers[i] = powers[i - 1].squared();
    }
  }

  /**
   * Returns dM, where (R, S) = [2^(f - e)](P, Q) M.
   *
   * @param pairings against (P, Q), which is the image of (P0, Q0) by an isogeny of an odd degree d
   * @param points R and S, of order 2^e
   */
  Matrix of(Workspace space, Pairings pairings, AffinePoint[] points, int e) {
    Element[] r = pairings.of(points[0], e);
    Element[] s = pairings.of(points[1], e);
    return Matrix.of(
        space.residues(),
        e,
        log(space, r[1], e),
        log(space, s[1], e),
        log(space, Fp2.conjugate(r[0]), e),
        log(space, Fp2.conjugate(s[0]), e));
  }

  private long[] log(Workspace space, Element x, int e) {
    long[] words = space.residues().zero(e);
    log(x, e, words, 0, space.fp().of(1));
    return words;
  }

  /** Pohlig and Hellman, by halves. The order of x divides 2^e, and its bits go from at upwards. */
  private void log(Element x, int e, long[] words, int at, Element one) {
    if (e == 1) {
      words[at >>> 6] |= (x.minus(one).zeroBit() ^ 1) << at;
      return;
    }
    int low = e / 2;
    log(x.squared(e - low), low, words, at, one);
    Element rest = x;
    for (int i = 0; i < low; i++) {
      Element product = rest.times(powers[powers.length - e + i]);
      rest = rest.replacedIf(FixedWidth.bits(words, at + i, 1), product);
    }
    log(rest, e - low, words, at + low, one);
  }
}
