package org.isolane.isogeny.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.isolane.bigint.internal.kernel.FixedWidth;
import org.isolane.isogeny.internal.kernel.Pack;
import org.isolane.isogeny.internal.kernel.Prime;
import org.isolane.isogeny.internal.kernel.ScalarField;
import org.isolane.isogeny.internal.kernel.ScalarQuadratic;

/**
 * Makes {@link Element}s for one thread, and moves them into and out of packs. It remembers every
 * secret one, and whatever is computed from that, and wipes them all when it is closed.
 */
public final class Fp implements AutoCloseable {
  final Prime prime;
  final ScalarField field;
  final ScalarQuadratic quadratic;

  /** The imaginary part of an element of Fp. */
  final long[] noLimbs;

  private final boolean allSecret;
  private final List<long[]> secrets = new ArrayList<>();

  public Fp(Prime prime) {
    this(prime, false);
  }

  /** With {@code allSecret}, no element outlives this. */
  public Fp(Prime prime, boolean allSecret) {
    this.prime = prime;
    this.allSecret = allSecret;
    field = new ScalarField(prime);
    quadratic = new ScalarQuadratic(prime, field);
    noLimbs = field.element();
  }

  /** Takes the words of a public number below p, or of the two parts of one in Fp2. Wipes them. */
  public Element of(long[] words) {
    return load(words, false);
  }

  /** Takes a public number that is not negative. */
  public Element of(long value) {
    long[] words = new long[prime.words()];
    words[0] = value;
    return of(words);
  }

  /** Takes a public constant, which another thread may have made and may be using. */
  public Element of(Element constant) {
    return new Element(this, constant.parts, false);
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
    int size = prime.words();
    Element x = zero(words.length / size, secret);
    for (int i = 0; i < x.parts.length; i++) {
      long[] part = Arrays.copyOfRange(words, i * size, (i + 1) * size);
      field.load(part, x.parts[i]);
      FixedWidth.wipe(part);
    }
    FixedWidth.wipe(words);
    return x;
  }

  Element zero(int degree, boolean secret) {
    long[][] parts = new long[degree][];
    for (int i = 0; i < degree; i++) {
      parts[i] = field.element();
      if (secret || allSecret) {
        secrets.add(parts[i]);
      }
    }
    return new Element(this, parts, secret);
  }

  @Override
  public void close() {
    quadratic.close();
    for (long[] limbs : secrets) {
      FixedWidth.wipe(limbs);
    }
  }
}
