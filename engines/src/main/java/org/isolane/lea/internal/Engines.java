package org.isolane.lea.internal;

import org.isolane.lea.LeaMode;
import org.isolane.lea.LeaPadding;

/** What each mode takes, and the engine that runs it. */
public final class Engines {
  private Engines() {}

  public static boolean takesPadding(LeaMode mode) {
    return defaultTagBits(mode) == 0 && mode != LeaMode.CFB8;
  }

  /** In these modes, a second message under one key and IV would meet the same key stream. */
  public static boolean hasKeyStream(LeaMode mode) {
    return mode != LeaMode.ECB && mode != LeaMode.CBC;
  }

  /** These are Bouncy Castle's. A mode without a tag has 0. */
  public static int defaultTagBits(LeaMode mode) {
    return mode == LeaMode.GCM ? 128 : mode == LeaMode.CCM ? 64 : 0;
  }

  public static CipherEngine create(LeaMode mode, LeaPadding padding, boolean encrypting) {
    return switch (mode) {
      case ECB -> new BlockEngine(new Ecb(), encrypting, padding);
      case CBC -> new BlockEngine(new Cbc(), encrypting, padding);
      case CTR -> stream(new Ctr(), padding, encrypting);
      case CFB -> stream(new Cfb(), padding, encrypting);
      case OFB -> stream(new Ofb(), padding, encrypting);
      case CFB8 -> new Cfb8Engine(encrypting);
      case GCM -> encrypting ? new GcmEncryptor() : new GcmDecryptor();
      case CCM -> new Ccm(encrypting);
    };
  }

  private static CipherEngine stream(BlockMode mode, LeaPadding padding, boolean encrypting) {
    return padding == LeaPadding.NONE
        ? new StreamEngine(mode, encrypting)
        : new BlockEngine(mode, encrypting, padding);
  }
}
