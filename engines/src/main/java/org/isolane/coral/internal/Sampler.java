package org.isolane.coral.internal;

import java.math.BigInteger;
import java.nio.LongBuffer;
import java.security.InvalidKeyException;
import java.security.ProviderException;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import org.isolane.bigint.internal.fixed.Arena;
import org.isolane.bigint.internal.fixed.Int;
import org.isolane.bigint.internal.words.FixedWidth;
import org.isolane.lattice.internal.Gaussian;
import org.jspecify.annotations.Nullable;

/**
 * Draws y until M = 4^(e - 1) - p y^2 can be written as a^2 + x^2 with x = 4 modulo 8. Then q is
 * 2^(e - 1) - a, and v is 1, so the action runs the same operations for every key.
 *
 * <p>Each y is drawn afresh, so the rejected ones say nothing about the key. Only a rejection
 * shows: every y that is accepted takes the same path.
 */
public final class Sampler {
  /**
   * A key takes at most about 1000 on average, so a sound source fails with a chance below 2^-300.
   */
  private static final int MAX_DRAWS = 1 << 18;

  private final CoralSet set;

  /** The count of odd y for which M is positive. */
  private final long[] choices;

  private final int choiceBits;

  Sampler(CoralSet set) {
    this.set = set;
    BigInteger most = BigInteger.ONE.shiftLeft(2 * set.e() - 2).divide(set.prime().value).sqrt();
    BigInteger count = most.add(BigInteger.ONE).shiftRight(1);
    choiceBits = count.bitLength();
    choices = FixedWidth.from(count, FixedWidth.wordsFor(choiceBits));
  }

  /** Returns the encoding of a new private key, with its public key. The caller wipes it. */
  public static byte[] generateVarTime(CoralSet set, SecureRandom random) {
    Sampler sampler = new Sampler(set);
    try {
      try {
        return sampler.keyVarTime(random);
      } catch (Action.Failure e) {
        // Chance does not strike twice, so a second failure is a fault.
        return sampler.keyVarTime(random);
      }
    } catch (InvalidKeyException e) {
      throw new ProviderException("A new " + set + " key failed its own check", e);
    }
  }

  private byte[] keyVarTime(SecureRandom random) throws InvalidKeyException {
    try (Ideal ideal = sampleVarTime(random);
        KernelScalars scalars = ideal.scalars(set.e())) {
      byte[] publicKey = Action.apply(scalars, Curve.start(set));
      byte[] encoded = new byte[Ideal.length(set) + publicKey.length];
      ideal.encode(encoded);
      System.arraycopy(publicKey, 0, encoded, Ideal.length(set), publicKey.length);
      return encoded;
    }
  }

  Ideal sampleVarTime(SecureRandom random) {
    // Eight more bytes keep the bias below 2^-56. One of their bits is the sign.
    byte[] bytes = new byte[choiceBits / 8 + 9];
    Set<LongBuffer> rejected = new HashSet<>();
    while (rejected.size() < MAX_DRAWS) {
      random.nextBytes(bytes);
      try (Arena arena = new Arena()) {
        Int drawn = arena.of(arena.adopt(FixedWidth.fromBytes(bytes)), 8 * bytes.length);
        Arrays.fill(bytes, (byte) 0);
        Int y = drawn.shiftRight(1).mod(arena.of(choices, choiceBits)).shiftLeft(1).plus(1);
        Gaussian found = solveVarTime(y);
        if (found != null && arena.isSound()) {
          Int q = arena.powerOfTwo(set.e() - 1).minus(found.real().abs());
          return Ideal.of(set, q, found.imaginary().abs(), y.negatedIf(drawn.oddMask()));
        } else if (!rejected.add(LongBuffer.wrap(y.toWords().clone()))) {
          break;
        }
      }
    }
    throw new ProviderException("No " + set + " key was found; the SecureRandom is not random");
  }

  /**
   * M may have small factors that are sums of two squares, if what remains is prime. Conjugating
   * one that is 5 modulo 8 changes x by 4 modulo 8, so with such a factor no prime is wasted.
   */
  private @Nullable Gaussian solveVarTime(Int y) {
    SmallFactors factors = NormSieve.of(set).factorsVarTime(y);
    if (factors == null) {
      return null;
    }
    Arena arena = y.arena();
    int bits = 2 * set.e() - 2;
    Int p = arena.of(set.prime().modulus(), set.prime().bits());
    Int m = arena.powerOfTwo(bits).minus(p.times(y.squared())).narrowed(bits);
    Gaussian prime = Cornacchia.of(factors.divide(m));
    if (prime == null) {
      return null;
    }
    Gaussian product = factors.multiply(prime, set.e());
    return (product.imaginary().lowWord() & 7) == 4 ? product : null;
  }
}
