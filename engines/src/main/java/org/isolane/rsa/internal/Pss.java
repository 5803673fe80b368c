package org.isolane.rsa.internal;

import java.security.InvalidKeyException;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.Arrays;
import javax.crypto.BadPaddingException;
import org.jspecify.annotations.Nullable;

/**
 * RSASSA-PSS (RFC 8017, sections 8.1 and 9.1), from the message's digest on. The encoding has one
 * bit less than the modulus: DB = zeros, 1, salt, under a mask; then H; then 0xbc. An object serves
 * one thread, and takes only keys that passed {@link #checkFits}.
 */
public final class Pss {
  private static final byte TRAILER = (byte) 0xbc;

  private final MessageDigest hash;
  private final Mgf1 mgf;
  private final int saltLength;

  /** The digests hold no input between calls, so the caller may use them meanwhile. */
  public Pss(MessageDigest hash, MessageDigest maskHash, int saltLength) {
    this.hash = hash;
    this.saltLength = saltLength;
    mgf = new Mgf1(maskHash);
  }

  public void checkFits(RsaFunction key) throws InvalidKeyException {
    if (saltLength > encodedLength(key) - hash.getDigestLength() - 2) {
      throw new InvalidKeyException(
          "RSA modulus of "
              + key.bits()
              + " bits is too short for PSS with "
              + hash.getAlgorithm()
              + " and a salt of "
              + saltLength
              + " bytes");
    }
  }

  public byte[] sign(RsaFunction key, byte[] digest, @Nullable SecureRandom random)
      throws BadPaddingException {
    byte[] salt = new byte[saltLength];
    if (saltLength > 0) {
      Randomness.orDefault(random).nextBytes(salt);
    }
    byte[] em = new byte[encodedLength(key)];
    int end = em.length - 1;
    int h = end - digest.length;
    em[h - saltLength - 1] = 1;
    System.arraycopy(salt, 0, em, h - saltLength, saltLength);
    System.arraycopy(saltedHash(digest, salt), 0, em, h, digest.length);
    em[end] = TRAILER;
    mgf.mask(em, 0, h, h, end);
    em[0] &= topMask(key);
    return key.apply(em);
  }

  public boolean verify(RsaFunction key, byte[] digest, byte[] signature)
      throws BadPaddingException {
    byte[] block = key.apply(signature);
    int end = block.length - 1;
    if ((block[0] & 0xff) >> ((key.bits() - 1) % 8) != 0 || block[end] != TRAILER) {
      return false;
    }
    int db = block.length - encodedLength(key);
    int h = end - digest.length;
    int one = h - saltLength - 1;
    mgf.mask(block, db, h, h, end);
    block[db] &= topMask(key);
    int stray = block[one] ^ 1;
    for (int i = db; i < one; i++) {
      stray |= block[i];
    }
    byte[] expected = saltedHash(digest, Arrays.copyOfRange(block, one + 1, h));
    return stray == 0 && MessageDigest.isEqual(expected, Arrays.copyOfRange(block, h, end));
  }

  /** H = Hash(eight zeros, mHash, salt). */
  private byte[] saltedHash(byte[] digest, byte[] salt) {
    hash.update(new byte[8]);
    hash.update(digest);
    return hash.digest(salt);
  }

  private static int encodedLength(RsaFunction key) {
    return (key.bits() + 6) / 8;
  }

  /** The bits of the encoding's first byte that are in use. */
  private static byte topMask(RsaFunction key) {
    return (byte) (0xff >> (8 * encodedLength(key) - (key.bits() - 1)));
  }
}
