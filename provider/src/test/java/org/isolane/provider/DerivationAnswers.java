package org.isolane.provider;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.isolane.provider.Fixtures.ISOLANE;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.security.DrbgParameters;
import java.security.DrbgParameters.Capability;
import java.security.GeneralSecurityException;
import java.security.SecureRandom;
import java.util.Iterator;
import java.util.List;
import javax.crypto.SecretKeyFactory;
import javax.crypto.spec.PBEKeySpec;
import javax.crypto.spec.SecretKeySpec;
import org.isolane.internal.Drbg;
import org.isolane.internal.DrbgRandom;
import org.isolane.lea.LeaCmac;
import org.isolane.lea.internal.CtrDrbg;
import org.isolane.lsh.HmacLsh;
import org.isolane.lsh.Kbkdf;
import org.isolane.lsh.LshVariant;
import org.isolane.lsh.internal.HashDrbg;
import org.isolane.lsh.internal.HmacDrbg;
import org.isolane.provider.VectorFile.Entry;
import org.isolane.provider.spec.KbkdfParameterSpec;

/** The records of known answers for key derivation and for the random bit generators. */
final class DerivationAnswers {
  private DerivationAnswers() {}

  private static LshVariant variant(String name) {
    return LshVariant.valueOf(name.substring(name.indexOf("LSH")).replace('-', '_'));
  }

  static void pbkdf2(String name, Entry entry) throws GeneralSecurityException {
    PBEKeySpec spec =
        new PBEKeySpec(
            new String(entry.bytes("Password"), US_ASCII).toCharArray(),
            entry.bytes("Salt"),
            Integer.parseInt(entry.text("Iterations", "")),
            8 * entry.bytes("DK").length);
    SecretKeyFactory factory =
        SecretKeyFactory.getInstance("PBKDF2WithHmac" + variant(name).algorithm(), ISOLANE);
    assertArrayEquals(entry.bytes("DK"), factory.generateSecret(spec).getEncoded());
  }

  static void kbkdf(String name, String test, Entry entry) throws GeneralSecurityException {
    int bits = Integer.parseInt(entry.text("CounterBits", ""));
    Kbkdf mode =
        switch (test) {
          case "KBKDF-Counter" -> Kbkdf.counter(bits);
          case "KBKDF-Feedback" -> Kbkdf.feedback(bits, entry.bytes("IV"));
          default -> Kbkdf.doublePipeline(bits);
        };
    Kbkdf kdf = mode.withLabel(entry.bytes("Label"), entry.bytes("Context"));
    byte[] key = entry.bytes("KI");
    byte[] expected = entry.bytes("KO");
    assertArrayEquals(
        expected,
        name.endsWith("LEA")
            ? kdf.derive(new LeaCmac(key), expected.length)
            : kdf.derive(new HmacLsh(variant(name), key), expected.length));
    if (JdkKdf.EXISTS) {
      KbkdfParameterSpec spec =
          new KbkdfParameterSpec(new SecretKeySpec(key, "any"), kdf, expected.length);
      assertArrayEquals(expected, new JdkKdf(name).deriveData(spec));
    }
  }

  static void drbg(String name, Entry entry) {
    Drbg drbg =
        switch (name.substring(0, name.indexOf('_'))) {
          case "Hash" -> new HashDrbg(variant(name));
          case "HMAC" -> new HmacDrbg(variant(name));
          default ->
              new CtrDrbg(
                  Integer.parseInt(name.substring(name.length() - 3)) / 8,
                  entry.text("DF", "").equals("1"));
        };
    Iterator<String> source = List.of("Entropy", "Nonce", "Entropy1", "Entropy2").iterator();
    SecureRandom random =
        new DrbgRandom(
            drbg,
            DrbgParameters.instantiation(
                -1, Capability.PR_AND_RESEED, entry.bytes("Personalization")),
            bytes -> entry.bytes(source.next()));
    String steps = entry.text("Steps", "");
    boolean fresh = steps.equals("PR");
    byte[] out = new byte[entry.bytes("Out2").length];
    random.nextBytes(out, DrbgParameters.nextBytes(-1, fresh, entry.bytes("Additional1")));
    if (entry.fields().containsKey("Out1")) {
      assertArrayEquals(entry.bytes("Out1"), out);
    }
    byte[] additional = entry.bytes("Additional2");
    switch (steps) {
      case "Reseed" -> random.reseed(DrbgParameters.reseed(false, entry.bytes("AdditionalReseed")));
      case "Interval1" -> {
        random.reseed(DrbgParameters.reseed(false, additional));
        additional = null;
      }
      default -> assertTrue(fresh || steps.equals("Plain"), steps);
    }
    random.nextBytes(out, DrbgParameters.nextBytes(-1, fresh, additional));
    assertTrue(out.length > 0);
    assertArrayEquals(entry.bytes("Out2"), out);
  }
}
