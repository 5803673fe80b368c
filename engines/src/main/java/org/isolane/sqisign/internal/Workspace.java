package org.isolane.sqisign.internal;

import org.isolane.bigint.internal.fixed.Arena;
import org.isolane.isogeny.internal.BatchFp;
import org.isolane.isogeny.internal.Edwards;
import org.isolane.isogeny.internal.Element;
import org.isolane.isogeny.internal.Fp;
import org.isolane.isogeny.internal.Ladders;
import org.isolane.isogeny.internal.ScalarFp;
import org.isolane.isogeny.internal.kernel.BatchField;
import org.isolane.isogeny.internal.kernel.Field;
import org.isolane.isogeny.internal.kernel.FieldFamily;
import org.isolane.isogeny.internal.kernel.Prime;
import org.jspecify.annotations.Nullable;

/** The elements, packs and integers of one operation, or of one in each slot, on one thread. */
final class Workspace implements AutoCloseable {
  /** About so many products in Fp for each bit of p, in one chain and what goes with it. */
  private static final int PRODUCTS = 600;

  private final Prime prime;
  private final Fp fp;
  private final Field field;
  private final Arena arena = new Arena();

  /** The slots that no check has stopped. The others go on with values that nobody reads. */
  private long sound;

  Workspace(Prime prime, Fp fp, Field field) {
    this.prime = prime;
    this.fp = fp;
    this.field = field;
    sound = (1L << fp.slots) - 1;
  }

  static Workspace forPublic(Prime prime) {
    return open(prime, false);
  }

  /** Closing wipes every element. */
  static Workspace forSecrets(Prime prime) {
    return open(prime, true);
  }

  private static Workspace open(Prime prime, boolean secret) {
    return new Workspace(
        prime, new ScalarFp(prime, secret), FieldFamily.openQuadratic(prime, PRODUCTS * prime.f));
  }

  /** Returns null while the kernel has no lanes. */
  static @Nullable Workspace forBatch(Prime prime) {
    BatchField field = FieldFamily.openBatch(prime, 2, PRODUCTS * prime.f);
    return field == null ? null : new Workspace(prime, new BatchFp(prime, field), field);
  }

  Prime prime() {
    return prime;
  }

  Fp fp() {
    return fp;
  }

  Field field() {
    return field;
  }

  Arena arena() {
    return arena;
  }

  Edwards edwards(Element curve) {
    return new Edwards(fp, field, curve);
  }

  Ladders ladders(Element curve) {
    return new Ladders(fp, field, curve, 2);
  }

  /** Stops the slots whose bits are set, and throws if that would leave none. */
  void refuse(long bits, String cause) throws Degenerate {
    Degenerate.check((sound & ~bits) != 0, cause);
    sound &= ~bits;
  }

  /** Stops the slots whose bits are not set. */
  void require(long bits, String otherwise) throws Degenerate {
    refuse(~bits, otherwise);
  }

  boolean isSound(int slot) {
    return ((sound >>> slot) & 1) != 0;
  }

  @Override
  public void close() {
    field.close();
    fp.close();
    arena.close();
  }
}
