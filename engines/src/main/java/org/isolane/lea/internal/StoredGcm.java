package org.isolane.lea.internal;

import static org.isolane.lea.internal.Lea.BLOCK;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.nio.channels.WritableByteChannel;
import java.security.MessageDigest;
import java.util.Arrays;
import javax.crypto.AEADBadTagException;

/**
 * Decrypts one GCM message in two passes over a channel. The first checks the tag, and notes the
 * hash after each piece. The second releases a piece only if it gives the same hash, since the
 * channel may have changed meanwhile.
 */
public final class StoredGcm {
  /** Whole blocks. The longest message then has 1 MiB of notes. */
  private static final int PIECE_BYTES = 1 << 20;

  private final Gcm gcm;
  private final InputStream in;
  private final long textBytes;
  private final int pieces;
  private final byte[] piece;

  /** The hash before each piece, and after the last. They would give the hash key away. */
  private final byte[] notes;

  private StoredGcm(Gcm gcm, InputStream in, long textBytes) {
    this.gcm = gcm;
    this.in = in;
    this.textBytes = textBytes;
    pieces = (int) ((textBytes + PIECE_BYTES - 1) / PIECE_BYTES);
    piece = new byte[(int) Math.min(PIECE_BYTES, textBytes + BLOCK)];
    notes = new byte[BLOCK * (pieces + 1)];
  }

  /** Returns the length of the plaintext. The engine holds no ciphertext yet. */
  public static long decrypt(
      GcmDecryptor gcm, SeekableByteChannel input, WritableByteChannel output)
      throws IOException, AEADBadTagException {
    long start = input.position();
    long length = input.size() - start;
    long textBytes = length - gcm.tagBytes;
    if (textBytes < 0 || textBytes > GcmEncryptor.MAX_PLAINTEXT_BYTES) {
      throw new AEADBadTagException("No GCM message with its tag has " + length + " bytes");
    }
    StoredGcm stored = new StoredGcm(gcm, Channels.newInputStream(input), textBytes);
    try {
      stored.checkTag();
      input.position(start);
      stored.release(Channels.newOutputStream(output));
      input.position(start + length);
      return textBytes;
    } finally {
      Arrays.fill(stored.piece, (byte) 0);
      Arrays.fill(stored.notes, (byte) 0);
    }
  }

  private void checkTag() throws IOException, AEADBadTagException {
    gcm.ghash.save(notes, 0);
    for (int i = 0; i < pieces; i++) {
      gcm.authenticate(piece, 0, readPiece(i));
      gcm.ghash.save(notes, BLOCK * (i + 1));
    }
    read(gcm.tagBytes);
    gcm.computeTag();
    Tags.check("GCM", gcm.tag, piece, 0, gcm.tagBytes);
  }

  private void release(OutputStream out) throws IOException, AEADBadTagException {
    byte[] expected = new byte[BLOCK];
    gcm.ghash.restore(notes, 0);
    for (int i = 0; i < pieces; i++) {
      int length = readPiece(i);
      gcm.ghash.update(piece, 0, length);
      gcm.ghash.save(gcm.tag, 0);
      Lea.copyBlock(notes, BLOCK * (i + 1), expected, 0);
      boolean same = MessageDigest.isEqual(expected, gcm.tag);
      Lea.wipeBlock(expected);
      if (!same) {
        throw new AEADBadTagException("The ciphertext changed after its tag was checked");
      }
      gcm.gctr.update(piece, 0, length, piece, 0);
      out.write(piece, 0, length);
    }
  }

  private int readPiece(int index) throws IOException, AEADBadTagException {
    return read((int) Math.min(PIECE_BYTES, textBytes - (long) index * PIECE_BYTES));
  }

  private int read(int length) throws IOException, AEADBadTagException {
    if (in.readNBytes(piece, 0, length) < length) {
      throw new AEADBadTagException("The ciphertext was cut short while it was read");
    }
    return length;
  }
}
