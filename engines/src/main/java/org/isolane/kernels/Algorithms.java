package org.isolane.kernels;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.isolane.bigint.internal.modular.kernel.PowFamily;
import org.isolane.bigint.internal.natural.kernel.MultiplyFamily;
import org.isolane.bigint.internal.words.kernel.AddFamily;
import org.isolane.internal.dispatch.KernelChooser;
import org.isolane.isogeny.internal.kernel.FieldFamily;
import org.isolane.isogeny.internal.kernel.Prime;
import org.isolane.lea.internal.kernel.FoldFamily;
import org.isolane.lea.internal.kernel.GhashFamily;
import org.isolane.lea.internal.kernel.LeaFamily;
import org.isolane.lsh.internal.kernel.LshFamily;

/** Which kernels each algorithm runs on, by its JCA names. */
final class Algorithms {
  private static final String ON_LSH = "(Hmac|HMAC-|PBKDF2WithHmac|KBKDF-HMAC-|HKDF-)?LSH-";
  private static final String DIGEST = "(NONE|SHA[-/0-9]*)with";

  private record Use(Pattern names, List<KernelChooser<?>> choosers) {}

  private static final List<Use> USES =
      List.of(
          use(ON_LSH + "(224|256|256-224|256-256)", LshFamily.CHOOSER_256),
          use(ON_LSH + "(384|512|512-224|512-256|512-384|512-512)", LshFamily.CHOOSER_512),
          use(
              "LEA(-?(GCM|CCM|CMAC|GMAC|SIV|KWP?|Wrap(Pad)?)|/\\w+/\\w+)?|KBKDF-CMAC-LEA|GCM",
              LeaFamily.CHOOSER),
          use("LEA(-?(GCM|GMAC)|/GCM/\\w+)?|GCM", GhashFamily.CHOOSER, FoldFamily.CHOOSER),
          use(
              "(" + DIGEST + ")?(RSA|DSA(inP1363Format)?)|RSA/.+|RSASSA-PSS|OAEP|DiffieHellman|DH",
              PowFamily.LOOPED,
              PowFamily.TILED),
          use("(Ed25519-)?SQIsign(-p324-3)?", FieldFamily.chooser(Prime.P326, 2)),
          use("(Ed25519-)?SQIsign-p500-27", FieldFamily.chooser(Prime.P505, 2)),
          use("(Ed25519-)?SQIsign-p664-17", FieldFamily.chooser(Prime.P669, 2)),
          use("CORAL-505", FieldFamily.chooser(Prime.P505, 1)),
          use("CORAL-500", FieldFamily.chooser(Prime.P509, 1)),
          use("CORAL-1000", FieldFamily.chooser(Prime.P1008, 1)),
          use("(X25519-)?CORAL(-2000)?", FieldFamily.chooser(Prime.P2032, 1)),
          use("(X25519-)?CORAL-4000", FieldFamily.chooser(Prime.P4090, 1)),
          use("DotInteger", AddFamily.CHOOSER, MultiplyFamily.CHOOSER, PowFamily.LOOPED));

  private Algorithms() {}

  private static Use use(String names, KernelChooser<?>... choosers) {
    return new Use(Pattern.compile(names, Pattern.CASE_INSENSITIVE), List.of(choosers));
  }

  /** Returns none for an unknown name. */
  static List<KernelChooser<?>> choosersOf(String algorithm) {
    List<KernelChooser<?>> choosers = new ArrayList<>();
    for (Use use : USES) {
      if (use.names.matcher(algorithm).matches()) {
        choosers.addAll(use.choosers);
      }
    }
    return choosers;
  }
}
