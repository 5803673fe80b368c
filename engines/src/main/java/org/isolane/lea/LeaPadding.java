package org.isolane.lea;

/**
 * A padding for {@link LeaCipher}, which GCM, CCM and CFB8 do not take. Later releases may add
 * more.
 */
public enum LeaPadding {
  /** None. ECB and CBC then take only multiples of 16 bytes. */
  NONE,
  /** From 1 to 16 bytes that each hold their count; also called PKCS #7. */
  PKCS5,
  /** From 1 to 16 bytes: random ones, and then their count. */
  ISO10126,
  /** From 1 to 16 bytes: 0x80, and then zeros. */
  ISO7816_4,
  /** From 1 to 16 bytes: zeros, and then their count. Decryption takes any bytes for the zeros. */
  X9_23,
  /**
   * From 1 to 16 zeros. Decryption removes all zeros from the end of the last block, so encryption
   * refuses a message that would lose its own.
   */
  ZERO_BYTE
}
