package org.isolane.lsh.internal;

import java.util.Arrays;
import org.isolane.internal.Drbg;
import org.isolane.lsh.HmacLsh;
import org.isolane.lsh.LshVariant;

/** HMAC_DRBG of SP 800-90A, 10.1.2. */
public final class HmacDrbg implements Drbg {
  private final LshVariant variant;
  private final byte[] v;
  private HmacLsh hmac;

  public HmacDrbg(LshVariant variant) {
    this.variant = variant;
    v = new byte[variant.digestLength()];
    hmac = new HmacLsh(variant, v);
    Arrays.fill(v, (byte) 1);
  }

  @Override
  public int strength() {
    return HashDrbg.strength(variant);
  }

  @Override
  public String name() {
    return "HMAC_DRBG-" + variant.algorithm();
  }

  @Override
  public void instantiate(byte[] entropy, byte[] nonce, byte[] personalization) {
    update(entropy, nonce, personalization);
  }

  @Override
  public void reseed(byte[] entropy, byte[] additional) {
    update(entropy, additional);
  }

  @Override
  public void generate(byte[] out, int offset, int length, byte[] additional) {
    if (additional.length > 0) {
      update(additional);
    }
    for (int at = 0; at < length; at += v.length) {
      advance();
      System.arraycopy(v, 0, out, offset + at, Math.min(v.length, length - at));
    }
    update(additional);
  }

  /** HMAC_DRBG_Update of the parts in a row. The first is empty only if all are. */
  private void update(byte[]... provided) {
    for (int round = 0; round < (provided[0].length == 0 ? 1 : 2); round++) {
      hmac.update(v).update(new byte[] {(byte) round});
      for (byte[] part : provided) {
        hmac.update(part);
      }
      byte[] key = hmac.doFinal();
      hmac.close();
      hmac = new HmacLsh(variant, key);
      Arrays.fill(key, (byte) 0);
      advance();
    }
  }

  private void advance() {
    byte[] next = hmac.update(v).doFinal();
    System.arraycopy(next, 0, v, 0, v.length);
    Arrays.fill(next, (byte) 0);
  }
}
