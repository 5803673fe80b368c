package org.isolane.rsa.internal;

import java.security.InvalidKeyException;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** EME-OAEP (RFC 8017, section 7.1): 0, a seed, and DB = lHash, zeros, 1, the message. */
public final class Oaep extends RsaPadding {
  private final byte[] labelHash;
  private final Mgf1 mgf;
  private final @Nullable SecureRandom random;

  /** Where the seed ends and DB starts. */
  private final int db;

  public Oaep(
      RsaFunction key, byte[] labelHash, MessageDigest maskHash, @Nullable SecureRandom random)
      throws InvalidKeyException {
    super(key, 2 * labelHash.length + 2);
    if (maxMessageLength() <= 0) {
      throw new InvalidKeyException(
          "RSA modulus of "
              + key.bits()
              + " bits is too short for OAEP with a hash of "
              + labelHash.length
              + " bytes");
    }
    this.labelHash = labelHash.clone();
    this.random = random;
    mgf = new Mgf1(maskHash);
    db = 1 + labelHash.length;
  }

  @Override
  void pad(byte[] block, byte[] message) {
    byte[] seed = new byte[labelHash.length];
    Randomness.orDefault(random).nextBytes(seed);
    System.arraycopy(seed, 0, block, 1, seed.length);
    Arrays.fill(seed, (byte) 0);
    System.arraycopy(labelHash, 0, block, db, labelHash.length);
    block[block.length - message.length - 1] = 1;
    putLast(block, message);
    mgf.mask(block, db, block.length, 1, db);
    mgf.mask(block, 1, db, db, block.length);
  }

  @Override
  int messageStart(byte[] block) {
    mgf.mask(block, 1, db, db, block.length);
    mgf.mask(block, db, block.length, 1, db);
    int valid = is(block[0], 0);
    for (int i = 0; i < labelHash.length; i++) {
      valid &= is(block[db + i], labelHash[i]);
    }
    int inZeros = -1;
    int start = 0;
    for (int i = db + labelHash.length; i < block.length; i++) {
      int first = inZeros & ~is(block[i], 0);
      valid &= ~first | is(block[i], 1);
      start |= first & (i + 1);
      inZeros &= ~first;
    }
    return start | ~valid | inZeros;
  }
}
