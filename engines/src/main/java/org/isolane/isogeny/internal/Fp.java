package org.isolane.isogeny.internal;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.isolane.bigint.internal.kernel.FixedWidth;
import org.isolane.isogeny.internal.kernel.Pack;
import org.isolane.isogeny.internal.kernel.Prime;
import org.isolane.isogeny.internal.kernel.ScalarField;

/**
 * Makes {@link Element}s for one thread, and moves them into and out of packs. It remembers every
 * secret one, and whatever is computed from that, and wipes them all when it is closed.
 */
public final class Fp implements AutoCloseable {
  final Prime prime;
  final ScalarField field;
  private final List<long[]> secrets = new ArrayList<>();

  public Fp(Prime prime) {
    this.prime = prime;
    field = new ScalarField(prime);
  }

  /** Takes a public number, of any size or sign. */
  public Element of(BigInteger value) {
    return load(prime.wordsOf(value), false);
  }

  /** Takes a public number. */
  public Element of(long value) {
    return of(BigInteger.valueOf(value));
  }

  public Element publicLane(Pack pack, int lane) {
    return load(pack.words(lane), false);
  }

  public Element secretLane(Pack pack, int lane) {
    return load(pack.words(lane), true);
  }

  /** Fills each lane of a pack. */
  public static Pack load(Pack pack, Element... lanes) {
    long[][] words = new long[lanes.length][];
    for (int i = 0; i < lanes.length; i++) {
      words[i] = lanes[i].words();
    }
    pack.load(words);
    FixedWidth.wipe(words);
    return pack;
  }

  private Element load(long[] words, boolean secret) {
    Element x = zero(secret);
    field.load(words, x.limbs);
    FixedWidth.wipe(words);
    return x;
  }

  Element zero(boolean secret) {
    long[] limbs = field.element();
    if (secret) {
      secrets.add(limbs);
    }
    return new Element(this, limbs, secret);
  }

  @Override
  public void close() {
    field.close();
    for (long[] limbs : secrets) {
      FixedWidth.wipe(limbs);
    }
  }
}
