package org.isolane.sqisign.internal;

import java.io.IOException;
import java.io.OutputStream;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.security.SignatureException;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.Supplier;
import org.isolane.internal.Shake256;
import org.isolane.sqisign.MessageSource;
import org.jspecify.annotations.Nullable;

/**
 * The attempts at one signature. The seed depends on the message, and the challenge hashes the
 * commitment before the message, so the message is needed twice.
 */
public final class Signing implements AutoCloseable {
  private final PublicCurve key;
  private final Supplier<byte[]> secret;
  private final Hedge hedge;

  /**
   * The supplier gives copies of the encoded key, which are wiped here. It is asked at each
   * response, and the key may be gone by then.
   */
  public Signing(PublicCurve key, Supplier<byte[]> secret, SecureRandom random) {
    this.key = key;
    this.secret = secret;
    byte[] encoded = secret.get();
    hedge = new Hedge(key.set, encoded, random);
    Arrays.fill(encoded, (byte) 0);
  }

  /** The message is the start of an array that nobody else can change. */
  public byte[] signHeld(byte[] held, int length) throws SignatureException {
    byte[] digest = hash(held, length);
    for (int attempt = 0; ; attempt++) {
      try (Commitment commitment = commit(attempt, digest, true)) {
        commitment.update(held, 0, length);
        return respond(commitment);
      } catch (SignatureException e) {
        failIfLast(attempt, e);
      }
    }
  }

  /** A message that changed between the passes would get a second response to one commitment. */
  public byte[] sign(MessageSource message) throws IOException, SignatureException {
    byte[] digest = Pass.over(message, null);
    for (int attempt = 0; ; attempt++) {
      try (Commitment commitment = commit(attempt, digest, true)) {
        if (!MessageDigest.isEqual(digest, Pass.over(message, commitment))) {
          throw new IOException("the message changed while it was being signed");
        }
        return respond(commitment);
      } catch (SignatureException e) {
        failIfLast(attempt, e);
      }
    }
  }

  /** Commits for a message of which only the start is known, and feeds it that start. */
  public Commitment commitToStream(byte[] start) throws SignatureException {
    byte[] digest = hash(start, start.length);
    for (int attempt = 0; ; attempt++) {
      try {
        Commitment commitment = commit(attempt, digest, false);
        commitment.update(start, 0, start.length);
        return commitment;
      } catch (SignatureException e) {
        failIfLast(attempt, e);
      }
    }
  }

  public byte[] respond(Commitment commitment) throws SignatureException {
    return commitment.respond(secret.get());
  }

  private Commitment commit(int attempt, byte[] digest, boolean wholeMessage)
      throws SignatureException {
    return Commitment.of(key, hedge.seed(attempt, digest, wholeMessage));
  }

  private static void failIfLast(int attempt, SignatureException e) throws SignatureException {
    if (attempt == SecretIdeal.ATTEMPTS - 1) {
      throw e;
    }
  }

  private static byte[] hash(byte[] message, int length) {
    try (Shake256 hash = Hedge.messageHash()) {
      return hash.absorb(message, 0, length).squeeze(Hedge.HASH_BYTES);
    }
  }

  @Override
  public void close() {
    hedge.close();
  }

  /** One reading. Both hashes take the same copy, which no other thread can reach. */
  private static final class Pass extends OutputStream {
    private final Shake256 hash = Hedge.messageHash();
    private final byte[] copy = new byte[4096];
    private final @Nullable Commitment commitment;
    private boolean ended;

    private Pass(@Nullable Commitment commitment) {
      this.commitment = commitment;
    }

    /** Returns D. */
    static byte[] over(MessageSource message, @Nullable Commitment commitment) throws IOException {
      Pass pass = new Pass(commitment);
      try {
        message.writeTo(pass);
        return pass.end();
      } finally {
        pass.hash.close();
        Arrays.fill(pass.copy, (byte) 0);
      }
    }

    private synchronized byte[] end() {
      ended = true;
      return hash.squeeze(Hedge.HASH_BYTES);
    }

    @Override
    public void write(int b) throws IOException {
      write(new byte[] {(byte) b}, 0, 1);
    }

    @Override
    public synchronized void write(byte[] bytes, int offset, int length) throws IOException {
      Objects.checkFromIndexSize(offset, length, bytes.length);
      if (ended) {
        throw new IOException("The message has ended");
      }
      for (int done = 0; done < length; ) {
        int count = Math.min(copy.length, length - done);
        System.arraycopy(bytes, offset + done, copy, 0, count);
        hash.absorb(copy, 0, count);
        if (commitment != null) {
          commitment.update(copy, 0, count);
        }
        done += count;
      }
    }
  }
}
