package org.isolane.isogeny.internal.kernel;

/**
 * Up to eight elements of Fp or of Fp2, one in each lane. Four lanes in a row, from lane 0 or 4,
 * are a quad.
 *
 * <p>An operation works on the lanes of this pack, overwrites it and returns it. Operands come from
 * the same {@link Field}, have at least as many lanes, and may be this pack. Only {@link #words}
 * allocates. No branch and no address depends on an element.
 *
 * <p>Sums need not be reduced. A product or a loaded value has weight 1, the weights of a sum's
 * terms add up, and no weight may pass {@link #MAX_WEIGHT}.
 */
public interface Pack {
  int MAX_LANES = 8;
  int MAX_WEIGHT = 16;

  /** Takes the words of a number below p for each lane. In Fp2, an imaginary part may follow. */
  Pack load(long[]... words);

  /** Returns the words of one lane, below p. In Fp2, the imaginary part follows. */
  default long[] words(int lane) {
    return words(lane, new long[0]);
  }

  /** The same, but it may fill and return the given array, if that has just their length. */
  long[] words(int lane, long[] room);

  Pack set(Pack a);

  /** Sets this to a * b, lane by lane. */
  Pack product(Pack a, Pack b);

  default Pack multiply(Pack b) {
    return product(this, b);
  }

  /** Sets this to a * a, lane by lane. */
  Pack square(Pack a);

  default Pack square() {
    return square(this);
  }

  /** In each quad, (a, b, c, d) becomes (a+b+c+d, a-b+c-d, a+b-c-d, a-b-c+d). */
  Pack hadamard();

  /** Sets this to the lanes that the mix takes from its two sources. */
  Pack mix(Mix mix, Pack first, Pack second);

  default Pack mix(Mix mix, Pack source) {
    return mix(mix, source, source);
  }

  default Pack mix(Mix mix) {
    return mix(mix, this, this);
  }

  /**
   * In each quad, (a, b, c, d) becomes (c, d, a, b) if its bit of a secret is set. The first quad's
   * slots have the lowest bits, and the second's follow.
   */
  Pack swapPairs(int secretBits);

  /** Each quad becomes that of a if its bit of a secret is set. The bits are as above. */
  Pack replaceIf(int secretBits, Pack a);

  /** Returns 1 if a lane is zero modulo p, else 0, as one bit for each slot. */
  long zeroBit(int lane);
}
