package org.isolane.evidence;

import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;
import static org.isolane.fuzz.Checks.checkSame;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.security.Provider;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.zip.CRC32;
import java.util.zip.CheckedOutputStream;
import javax.crypto.Cipher;
import javax.crypto.Mac;
import javax.crypto.SecretKey;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import org.bouncycastle.jce.provider.BouncyCastleProvider;
import org.isolane.fuzz.Checks;
import org.isolane.lea.LeaCipher;
import org.isolane.lea.LeaMode;
import org.isolane.lea.LeaPadding;
import org.isolane.provider.IsolaneProvider;
import org.isolane.sqisign.SqiSignParameters;
import org.isolane.sqisign.SqiSignPrivateKey;
import org.isolane.sqisign.SqiSignSigner;
import org.isolane.sqisign.SqiSignVerifier;

/** Messages whose length fits in no 32 bits, in a small heap, beside the peers. */
public final class Streams {
  /** Byte i is i modulo 251. No block size divides the piece. */
  private static final byte[] PIECE = new byte[251 * 4001];

  /** 4,298,194,280 bytes, which is 3 MB more than 4 GiB. */
  private static final int PIECES = 4280;

  /** By Crypto++ 8.7. */
  private static final Map<String, String> DIGESTS =
      Map.of(
          "LSH-256-256", "f20d1cb8ce5ccea4f8ee5fa1a2db668f3b370d4d22f96a35005dbc41fa8885b3",
          "LSH-512-256", "61a91c6a7f3f6c3b767fea836f52f36a4b7a4faa562c5b2ed055c35634b1f947");

  private static final SecretKey KEY = new SecretKeySpec(new byte[16], "LEA");
  private static final Provider ISOLANE = new IsolaneProvider();

  static {
    for (int i = 0; i < PIECE.length; i++) {
      PIECE[i] = (byte) (i % 251);
    }
  }

  private Streams() {}

  /** Prints each algorithm as it passes. */
  public static void main(String[] args) throws GeneralSecurityException, IOException {
    for (Map.Entry<String, String> known : new TreeMap<>(DIGESTS).entrySet()) {
      MessageDigest digest = MessageDigest.getInstance(known.getKey(), ISOLANE);
      feed(digest::update);
      pass(known.getKey(), known.getValue(), HexFormat.of().formatHex(digest.digest()));
    }
    Provider peer = new BouncyCastleProvider();
    for (String name : List.of("LEA/CTR/NoPadding", "LEA/CBC/PKCS5Padding")) {
      pass(name, encrypt(name, peer), encrypt(name, ISOLANE));
    }
    storeAndOpen(encrypt("LEA/GCM/NoPadding", peer));
    pass("LEA-GMAC", authenticate(peer), authenticate(ISOLANE));
    signAndVerify();
  }

  private static void feed(Consumer<byte[]> update) {
    for (int i = 0; i < PIECES; i++) {
      update.accept(PIECE);
    }
  }

  private static void pass(String name, Object expected, Object actual) {
    checkSame(expected, actual, name);
    System.out.println(name + ": right");
  }

  /** Returns a checksum of the ciphertext, with its tag. */
  private static long encrypt(String name, Provider provider) throws GeneralSecurityException {
    Cipher cipher = Cipher.getInstance(name, provider);
    cipher.init(Cipher.ENCRYPT_MODE, KEY, new IvParameterSpec(PIECE, 0, 16));
    CRC32 checksum = new CRC32();
    feed(piece -> checksum.update(cipher.update(piece)));
    checksum.update(cipher.doFinal());
    return checksum.getValue();
  }

  /** So much is for the direct API alone, and goes through a temporary file. */
  private static void storeAndOpen(long expected) throws GeneralSecurityException, IOException {
    byte[] iv = Arrays.copyOf(PIECE, 16);
    Path path = Files.createTempFile("isolane", null);
    try (FileChannel file = FileChannel.open(path, READ, WRITE, DELETE_ON_CLOSE);
        LeaCipher gcm = new LeaCipher(LeaMode.GCM, LeaPadding.NONE)) {
      CheckedOutputStream sealed =
          new CheckedOutputStream(Channels.newOutputStream(file), new CRC32());
      gcm.initEncrypt(KEY.getEncoded(), iv);
      for (int i = 0; i < PIECES; i++) {
        sealed.write(gcm.update(PIECE, 0, PIECE.length));
      }
      sealed.write(gcm.doFinal(new byte[0]));
      pass("GCM encryption", expected, sealed.getChecksum().getValue());

      CRC32 plain = new CRC32();
      feed(plain::update);
      CheckedOutputStream opened =
          new CheckedOutputStream(OutputStream.nullOutputStream(), new CRC32());
      gcm.initDecrypt(KEY.getEncoded(), iv).doFinal(file.position(0), Channels.newChannel(opened));
      pass("GCM decryption", plain.getValue(), opened.getChecksum().getValue());
    }
  }

  private static byte[] authenticate(Provider provider) throws GeneralSecurityException {
    Mac mac = Mac.getInstance("LEA-GMAC", provider);
    mac.init(KEY, new IvParameterSpec(PIECE, 0, 12));
    feed(mac::update);
    return mac.doFinal();
  }

  /** No peer has round 3, so this shows only that the last byte counts. */
  private static void signAndVerify() throws GeneralSecurityException {
    SecureRandom random = Checks.seeded();
    SqiSignPrivateKey key = SqiSignPrivateKey.generate(SqiSignParameters.P324_3, random);
    byte[] signature;
    try (SqiSignSigner signer = key.newSigner(random)) {
      feed(signer::update);
      signature = signer.update(new byte[] {1}).sign();
    }
    for (byte last : new byte[] {1, 2}) {
      SqiSignVerifier verifier = key.publicKey().newVerifier(signature);
      feed(verifier::update);
      pass("SQIsign, ending in " + last, last == 1, verifier.update(new byte[] {last}).verify());
    }
  }
}
