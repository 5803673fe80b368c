package org.isolane.bigint.internal.fixed;

import static org.isolane.bigint.internal.words.Limbs.BITS;
import static org.isolane.bigint.internal.words.Limbs.MASK;

import java.util.Arrays;
import org.isolane.bigint.internal.words.FixedWidth;

/**
 * The gcd of Bernstein and Yang, with the count of steps that they prove. A batch of steps reads
 * only the lowest limbs, and gives a matrix (u v; q r) that then acts on the whole numbers.
 */
public final class Divsteps {
  private final Int f;
  private final Int g;
  private final Int nextF;
  private final Int nextG;
  private final int batches;
  private long delta = 1;
  private long u;
  private long v;
  private long q;
  private long r;

  private Divsteps(Int odd, Int other) {
    int bits = Math.max(odd.bits(), other.bits()) + 1;
    batches = ((49 * bits + 80) / 17 + BITS - 1) / BITS;
    // The cofactors of an inverse grow by the modulus in each batch.
    int width = bits + Integer.SIZE - Integer.numberOfLeadingZeros(batches);
    f = odd.wrapped(width);
    g = other.wrapped(width);
    nextF = odd.arena.take(width + BITS);
    nextG = odd.arena.take(width + BITS);
  }

  /** Whether the gcd is 1. Takes any two numbers. */
  public static long coprimeMask(Int a, Int b) {
    int mark = a.arena.mark();
    long swap = ~a.oddMask();
    Divsteps steps = new Divsteps(a.replacedIf(swap, b), b.replacedIf(swap, a));
    for (int i = 0; i < steps.batches; i++) {
      steps.batch();
    }
    long coprime = (a.oddMask() | b.oddMask()) & steps.f.abs().oneMask();
    a.arena.release(mark);
    return coprime;
  }

  /** Returns 1 / x modulo a positive odd number. If x is no unit, that spoils the arena. */
  public static Int inverse(Int x, Int odd) {
    Arena arena = x.arena;
    int mark = arena.mark();
    Divsteps steps = new Divsteps(odd, x);
    // Modulo the odd number, f is dx and g is ex.
    Int d = arena.zero(steps.f.bits());
    Int e = arena.of(1, steps.f.bits());
    long clearing = -FixedWidth.inverse(odd.lowWord());
    for (int i = 0; i < steps.batches; i++) {
      steps.batch();
      steps.multiply(d, e);
      steps.nextF.addMultiple((steps.nextF.limbs[0] * clearing) & MASK, odd);
      steps.nextG.addMultiple((steps.nextG.limbs[0] * clearing) & MASK, odd);
      steps.shiftInto(d, e);
    }
    arena.require(odd.oddMask() & steps.f.abs().oneMask());
    return arena.keep(mark, d.negatedIf(steps.f.negativeMask()).mod(odd));
  }

  private void batch() {
    long lowF = f.limbs[0];
    long lowG = g.limbs[0];
    u = 1;
    v = 0;
    q = 0;
    r = 1;
    for (int i = 0; i < BITS; i++) {
      long positive = -delta >> 63;
      long odd = -(lowG & 1);
      long swap = positive & odd;
      // An odd g gains f, or loses it in a swap. Adding the result to f then gives the old g.
      lowG += ((lowF ^ positive) - positive) & odd;
      q += ((u ^ positive) - positive) & odd;
      r += ((v ^ positive) - positive) & odd;
      lowF += lowG & swap;
      u = (u + (q & swap)) << 1;
      v = (v + (r & swap)) << 1;
      lowG >>= 1;
      delta = (delta ^ swap) - swap + 1;
    }
    multiply(f, g);
    shiftInto(f, g);
  }

  private void multiply(Int first, Int second) {
    Arrays.fill(nextF.limbs, 0, nextF.size, 0);
    Arrays.fill(nextG.limbs, 0, nextG.size, 0);
    nextF.addMultiple(u, first);
    nextF.addMultiple(v, second);
    nextG.addMultiple(q, first);
    nextG.addMultiple(r, second);
  }

  private void shiftInto(Int first, Int second) {
    System.arraycopy(nextF.limbs, 1, first.limbs, 0, first.size);
    System.arraycopy(nextG.limbs, 1, second.limbs, 0, second.size);
  }
}
