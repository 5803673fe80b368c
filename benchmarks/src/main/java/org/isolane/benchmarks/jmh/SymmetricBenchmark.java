package org.isolane.benchmarks.jmh;

import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.security.Provider;
import java.util.SplittableRandom;
import javax.crypto.Cipher;
import javax.crypto.Mac;
import javax.crypto.SecretKey;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import org.isolane.provider.IsolaneProvider;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** One whole message through the JCA. A cipher gets an init with a fresh IV and a 128-bit key. */
@State(Scope.Thread)
@Fork(1)
@SuppressWarnings("NullAway.Init") // JMH sets the parameters, then calls setUp.
public class SymmetricBenchmark {
  private static final SecretKey KEY = new SecretKeySpec(new byte[16], "LEA");

  @Param({"LSH-256-256", "LSH-512-512", "LEA-CTR", "LEA-GCM-encrypt", "LEA-GCM-decrypt"})
  public String operation;

  @Param({"64", "4096", "1048576"})
  public int bytes;

  private Message work;
  private byte[] input;
  private byte[] output;
  private long messages;

  private interface Message {
    int run() throws GeneralSecurityException;
  }

  @Setup
  public void setUp() throws GeneralSecurityException, InterruptedException {
    input = new byte[bytes];
    output = new byte[bytes + 64];
    new SplittableRandom(1).nextBytes(input);
    Provider from = new IsolaneProvider();
    WarmUp.run();
    work =
        switch (operation) {
          case "LEA-CTR" -> ctr(Cipher.getInstance("LEA/CTR/NoPadding", from));
          case "LEA-GCM-encrypt" -> seal(Cipher.getInstance("LEA/GCM/NoPadding", from));
          case "LEA-GCM-decrypt" -> open(Cipher.getInstance("LEA/GCM/NoPadding", from));
          case "HmacLSH-256-256" -> mac(Mac.getInstance(operation, from));
          default -> hash(MessageDigest.getInstance(operation, from));
        };
  }

  @Benchmark
  public int message() throws GeneralSecurityException {
    return work.run();
  }

  private Message hash(MessageDigest digest) {
    return () -> {
      digest.update(input);
      return digest.digest(output, 0, output.length);
    };
  }

  private Message mac(Mac mac) throws GeneralSecurityException {
    mac.init(KEY);
    return () -> mac.doFinal(input).length;
  }

  private Message ctr(Cipher cipher) {
    byte[] iv = new byte[16];
    return () -> {
      cipher.init(Cipher.ENCRYPT_MODE, KEY, new IvParameterSpec(next(iv)));
      return cipher.doFinal(input, 0, bytes, output);
    };
  }

  private Message seal(Cipher cipher) {
    byte[] iv = new byte[12];
    return () -> {
      cipher.init(Cipher.ENCRYPT_MODE, KEY, new GCMParameterSpec(128, next(iv)));
      return cipher.doFinal(input, 0, bytes, output);
    };
  }

  /** Two messages take turns, so that each IV differs from the last. */
  private Message open(Cipher cipher) throws GeneralSecurityException {
    byte[][] ivs = new byte[2][];
    byte[][] sealed = new byte[2][];
    for (int i = 0; i < 2; i++) {
      ivs[i] = next(new byte[12]);
      cipher.init(Cipher.ENCRYPT_MODE, KEY, new GCMParameterSpec(128, ivs[i]));
      sealed[i] = cipher.doFinal(input);
    }
    return () -> {
      int i = (int) (messages++ & 1);
      cipher.init(Cipher.DECRYPT_MODE, KEY, new GCMParameterSpec(128, ivs[i]));
      return cipher.doFinal(sealed[i], 0, sealed[i].length, output);
    };
  }

  private byte[] next(byte[] iv) {
    ByteBuffer.wrap(iv).putLong(++messages);
    return iv;
  }
}
