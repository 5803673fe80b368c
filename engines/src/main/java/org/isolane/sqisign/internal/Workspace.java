package org.isolane.sqisign.internal;

import org.isolane.isogeny.internal.Element;
import org.isolane.isogeny.internal.Fp;
import org.isolane.isogeny.internal.Ladders;
import org.isolane.isogeny.internal.kernel.Field;
import org.isolane.isogeny.internal.kernel.FieldFamily;
import org.isolane.isogeny.internal.kernel.Prime;

/** The elements and packs of one operation, on one thread. */
record Workspace(Prime prime, Fp fp, Field field) implements AutoCloseable {
  /** About so many products in Fp for each bit of p, in one chain and what goes with it. */
  private static final int PRODUCTS = 600;

  static Workspace forPublic(Prime prime) {
    return open(prime, false);
  }

  /** Closing wipes every element. */
  static Workspace forSecrets(Prime prime) {
    return open(prime, true);
  }

  private static Workspace open(Prime prime, boolean secret) {
    return new Workspace(
        prime, new Fp(prime, secret), FieldFamily.openQuadratic(prime, PRODUCTS * prime.f));
  }

  Ladders ladders(Element curve) {
    return new Ladders(fp, field, curve, curve);
  }

  @Override
  public void close() {
    field.close();
    fp.close();
  }
}
