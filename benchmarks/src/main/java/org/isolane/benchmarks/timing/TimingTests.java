package org.isolane.benchmarks.timing;

import static org.isolane.benchmarks.timing.TimingTest.bytes;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.PrivateKey;
import java.security.Provider;
import java.security.SecureRandom;
import java.security.Signature;
import java.security.interfaces.DSAKey;
import java.security.interfaces.DSAParams;
import java.security.interfaces.RSAPrivateCrtKey;
import java.security.spec.DSAPrivateKeySpec;
import java.security.spec.RSAPrivateCrtKeySpec;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import javax.crypto.BadPaddingException;
import javax.crypto.Cipher;
import javax.crypto.KeyAgreement;
import javax.crypto.Mac;
import javax.crypto.interfaces.DHPublicKey;
import javax.crypto.spec.DHParameterSpec;
import javax.crypto.spec.DHPrivateKeySpec;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import org.isolane.benchmarks.jmh.PublicKeyWork;
import org.isolane.benchmarks.jmh.Work;
import org.isolane.bigint.Modulus;
import org.isolane.coral.CoralParameters;
import org.isolane.coral.CoralPrivateKey;
import org.isolane.coral.CoralPublicKey;
import org.isolane.lea.LeaCipher;
import org.isolane.lea.LeaMode;
import org.isolane.lea.LeaPadding;
import org.isolane.provider.IsolaneProvider;

/** The operations that {@link Timing} measures. Both classes of a check are refused. */
final class TimingTests {
  private static final List<String> OWN_NAMES =
      List.of(
          "control-tag",
          "control-pow",
          "processor-zeros",
          "LEA-key",
          "LEA-data",
          "GHASH-key",
          "GHASH-fold",
          "GHASH-data",
          "GHASH-zeros",
          "GCM-tag",
          "CCM-tag",
          "PKCS5",
          "ISO7816",
          "pow",
          "RSA-OAEP",
          "RSA-OAEP-bad",
          "RSA-PKCS1-bad",
          "RSA-key",
          "DSA-key",
          "DH-key",
          "CORAL",
          "CORAL-key");

  static final List<String> NAMES =
      Stream.of(OWN_NAMES, FixedWidthTests.NAMES, CurveTests.NAMES, SqiSignTests.NAMES)
          .flatMap(List::stream)
          .toList();

  private static final byte[] KEY = bytes(16, new SplittableRandom(1));
  private static final byte[] NONE = {};
  private static final byte[] NONCE = new byte[12];
  private static final int LONG = 4096;
  private static final BigInteger ODD = new BigInteger(2048, new Random(1)).setBit(2047).setBit(0);

  private TimingTests() {}

  static TimingTest named(String name) throws GeneralSecurityException {
    if (FixedWidthTests.NAMES.contains(name)) {
      return FixedWidthTests.named(name);
    } else if (CurveTests.NAMES.contains(name)) {
      return CurveTests.named(name);
    } else if (SqiSignTests.NAMES.contains(name)) {
      return SqiSignTests.named(name);
    }
    return switch (name) {
      case "control-tag" -> tag(LeaMode.GCM, true);
      case "control-pow" -> leakyPower();
      case "LEA-key" -> underKey(LeaMode.CTR, LONG);
      case "LEA-data" -> leaData();
      case "GHASH-key" -> underKey(LeaMode.GCM, LONG);
      case "GHASH-fold" -> underKey(LeaMode.GCM, 384 << 10);
      case "GHASH-data" -> ghashData(bytes(LONG, new SplittableRandom(5)));
      case "GHASH-zeros" -> ghashData(new byte[LONG]);
      case "processor-zeros" -> bareProducts();
      case "GCM-tag" -> tag(LeaMode.GCM, false);
      case "CCM-tag" -> tag(LeaMode.CCM, false);
      case "PKCS5" -> padding(LeaPadding.PKCS5, 16);
      case "ISO7816" -> padding(LeaPadding.ISO7816_4, 0);
      case "pow" -> power();
      case "RSA-key" -> rsaKey();
      case "DSA-key" -> dsaKey();
      case "DH-key" -> dhKey();
      case "RSA-OAEP" -> rsa("OAEPPadding", true);
      case "RSA-OAEP-bad" -> rsa("OAEPPadding", false);
      case "RSA-PKCS1-bad" -> rsa("PKCS1Padding", false);
      case "CORAL" -> coral();
      case "CORAL-key" -> CoralKeys.test();
      default -> throw new IllegalArgumentException(name + " is not one of " + NAMES);
    };
  }

  /** The key schedule, GHASH's table and a message. Another key goes first, so none is cached. */
  private static TimingTest underKey(LeaMode mode, int length) {
    LeaCipher cipher = new LeaCipher(mode, LeaPadding.NONE);
    byte[] data = bytes(length, new SplittableRandom(2));
    byte[] output = new byte[length + 16];
    return TimingTest.ofBytes(
        16,
        key -> {
          cipher.initEncrypt(KEY, NONCE);
          return () -> cipher.initEncrypt(key, NONCE).doFinal(data, 0, length, output, 0);
        });
  }

  /** Whole groups of blocks on lanes, and three blocks one by one. */
  private static TimingTest leaData() throws GeneralSecurityException {
    LeaCipher cipher = new LeaCipher(LeaMode.ECB, LeaPadding.NONE).initEncrypt(KEY, NONE);
    byte[] output = new byte[LONG];
    return TimingTest.ofBytes(
        LONG,
        data ->
            () ->
                cipher.doFinal(data, 0, LONG, output, 0) + cipher.doFinal(data, 0, 48, output, 0));
  }

  private static TimingTest ghashData(byte[] fixed) throws GeneralSecurityException {
    Mac mac = Mac.getInstance("LEA-GMAC", new IsolaneProvider());
    byte[] nonce = NONCE.clone();
    return new TimingTest(
        fixed,
        random -> bytes(LONG, random),
        data -> {
          nonce[0]++; // GMAC refuses the last one.
          mac.init(new SecretKeySpec(KEY, "LEA"), new IvParameterSpec(nonce));
          return () -> mac.doFinal(data);
        });
  }

  /** No code of Isolane, and no branch on data: what shows here is the processor's doing. */
  private static TimingTest bareProducts() {
    long[] x = new long[LONG / Long.BYTES];
    long[] h = new SplittableRandom(6).longs(x.length).toArray();
    return TimingTest.ofBytes(
        LONG,
        data -> {
          ByteBuffer.wrap(data).asLongBuffer().get(x);
          return () -> {
            long sum = 0;
            for (int shift = 0; shift < 27; shift++) {
              sum ^= sumOfProducts(x, h, shift);
            }
            return new long[] {sum};
          };
        });
  }

  private static long sumOfProducts(long[] x, long[] h, int shift) {
    long sum = 0;
    for (int i = 0; i < x.length; i++) {
      sum ^= x[i] * (h[i] >>> shift);
    }
    return sum;
  }

  /** A tag that is wrong only in its last bit. The control also compares up to a difference. */
  private static TimingTest tag(LeaMode mode, boolean control) throws GeneralSecurityException {
    LeaCipher cipher = new LeaCipher(mode, LeaPadding.NONE);
    byte[] right = cipher.initEncrypt(KEY, NONCE, 128).doFinal(NONE);
    byte[] almost = right.clone();
    almost[15] ^= 1;
    cipher.initDecrypt(KEY, NONCE, 128);
    return new TimingTest(
        almost,
        random -> bytes(16, random),
        tag ->
            () -> {
              int same = 0;
              while (control && same < tag.length && tag[same] == right[same]) {
                same++;
              }
              return same < tag.length ? refusal(() -> cipher.doFinal(tag)) : tag;
            });
  }

  /** A block of padding that is wrong only in its first byte, against random bad ones. */
  private static TimingTest padding(LeaPadding padding, int filler)
      throws GeneralSecurityException {
    LeaCipher plain = new LeaCipher(LeaMode.ECB, LeaPadding.NONE).initEncrypt(KEY, NONE);
    LeaCipher cipher = new LeaCipher(LeaMode.ECB, padding).initDecrypt(KEY, NONE);
    byte[] almost = new byte[16];
    Arrays.fill(almost, (byte) filler);
    almost[0] = 1;
    return new TimingTest(
        plain.doFinal(almost),
        random -> {
          byte[] block = bytes(16, random);
          block[15] = (byte) random.nextInt(17, 0x80);
          return plain.doFinal(block);
        },
        block -> () -> refusal(() -> cipher.doFinal(block)));
  }

  private static Object refusal(Work work) throws GeneralSecurityException {
    try {
      return work.run();
    } catch (BadPaddingException e) {
      return e;
    }
  }

  /** The secret is the base, and its first 32 bytes are the exponent. */
  private static TimingTest power() {
    Modulus modulus = Modulus.of(ODD);
    return TimingTest.ofBytes(
        256,
        base -> {
          byte[] exponent = Arrays.copyOf(base, 32);
          return () -> modulus.pow(base, exponent);
        });
  }

  /** {@code BigInteger} skips the products for the 32 bits that are zero in the fixed exponent. */
  private static TimingTest leakyPower() {
    byte[] fixed = bytes(32, new SplittableRandom(3));
    Arrays.fill(fixed, 8, 12, (byte) 0);
    BigInteger base = ODD.shiftRight(1);
    return new TimingTest(
        fixed,
        random -> bytes(32, random),
        secret -> {
          BigInteger exponent = new BigInteger(1, secret).setBit(255);
          return () -> base.modPow(exponent, ODD);
        });
  }

  /** A bad fixed block has eight zeros in front, as an attack on the padding would seek. */
  private static TimingTest rsa(String padding, boolean valid) throws GeneralSecurityException {
    KeyPair pair = PublicKeyWork.seededPair("RSA", 2048);
    Cipher sender = Cipher.getInstance("RSA/ECB/" + (valid ? padding : "NoPadding"), "SunJCE");
    sender.init(Cipher.ENCRYPT_MODE, pair.getPublic());
    Cipher cipher = Cipher.getInstance("RSA/ECB/" + padding, new IsolaneProvider());
    cipher.init(Cipher.DECRYPT_MODE, pair.getPrivate());
    return new TimingTest(
        sender.doFinal(valid ? new byte[32] : bytes(248, new SplittableRandom(4))),
        random -> {
          byte[] block = bytes(valid ? 32 : 256, random);
          block[0] = (byte) random.nextInt(1, 0x80);
          return sender.doFinal(block);
        },
        block -> () -> refusal(() -> cipher.doFinal(block)));
  }

  /**
   * One key against a pool of others. Where a key's set-up lies in memory moves its time, so every
   * sample gets a new one: a twin pushes the last out of the provider's cache.
   */
  private static TimingTest rsaKey() throws GeneralSecurityException {
    Provider isolane = new IsolaneProvider();
    KeyPairGenerator generator = KeyPairGenerator.getInstance("RSA", isolane);
    generator.initialize(2048, PublicKeyWork.seeded(1));
    PrivateKey[] pool = new PrivateKey[17];
    PrivateKey[] twins = new PrivateKey[pool.length];
    for (int i = 0; i < pool.length; i++) {
      pool[i] = generator.generateKeyPair().getPrivate();
      twins[i] = withPrimesSwapped((RSAPrivateCrtKey) pool[i]);
    }
    Signature signer = Signature.getInstance("SHA256withRSA", isolane);
    return new TimingTest(
        new byte[1],
        random -> new byte[] {(byte) random.nextInt(1, pool.length)},
        index -> {
          signer.initSign(twins[index[0]]);
          signer.initSign(pool[index[0]]);
          signer.sign();
          return signer::sign;
        });
  }

  private static PrivateKey withPrimesSwapped(RSAPrivateCrtKey key)
      throws GeneralSecurityException {
    return KeyFactory.getInstance("RSA")
        .generatePrivate(
            new RSAPrivateCrtKeySpec(
                key.getModulus(),
                key.getPublicExponent(),
                key.getPrivateExponent(),
                key.getPrimeQ(),
                key.getPrimeP(),
                key.getPrimeExponentQ(),
                key.getPrimeExponentP(),
                key.getPrimeP().modInverse(key.getPrimeQ())));
  }

  /** The fixed private value has two bits set. */
  private static BigInteger privateValue(byte[] secret) {
    return new BigInteger(1, secret).setBit(8 * secret.length).setBit(0);
  }

  private static TimingTest dsaKey() throws GeneralSecurityException {
    DSAParams domain = ((DSAKey) PublicKeyWork.seededPair("DSA", 2048).getPublic()).getParams();
    KeyFactory keys = KeyFactory.getInstance("DSA");
    Signature signer = Signature.getInstance("SHA256withDSA", new IsolaneProvider());
    return TimingTest.ofBytes(
        27,
        secret -> {
          signer.initSign(
              keys.generatePrivate(
                  new DSAPrivateKeySpec(
                      privateValue(secret), domain.getP(), domain.getQ(), domain.getG())));
          return signer::sign;
        });
  }

  private static TimingTest dhKey() throws GeneralSecurityException {
    DHPublicKey peer = (DHPublicKey) PublicKeyWork.seededPair("DH", 2048).getPublic();
    DHParameterSpec group = peer.getParams();
    KeyFactory keys = KeyFactory.getInstance("DH");
    KeyAgreement agreement = KeyAgreement.getInstance("DH", new IsolaneProvider());
    return TimingTest.ofBytes(
        28,
        secret -> {
          agreement.init(
              keys.generatePrivate(
                  new DHPrivateKeySpec(privateValue(secret), group.getP(), group.getG())));
          agreement.doPhase(peer, true);
          return agreement::generateSecret;
        });
  }

  /** One private key against a pool of others, with one peer. */
  private static TimingTest coral() throws GeneralSecurityException {
    CoralParameters set = CoralParameters.CORAL_500;
    SecureRandom source = PublicKeyWork.seeded(1);
    CoralPublicKey peer = CoralPrivateKey.generate(set, source).publicKey();
    byte[][] pool = new byte[256][];
    Arrays.setAll(pool, i -> CoralPrivateKey.generate(set, source).encoded());
    return new TimingTest(
        CoralPrivateKey.generate(set, source).encoded(),
        random -> pool[random.nextInt(pool.length)],
        encoded -> {
          CoralPrivateKey key = CoralPrivateKey.decode(set, encoded);
          key.validate();
          return () -> key.agree(peer);
        });
  }
}
