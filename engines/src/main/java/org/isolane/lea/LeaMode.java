package org.isolane.lea;

/** A mode of operation for {@link LeaCipher}. Later releases may add more. */
public enum LeaMode {
  /** Each block alone, with an empty IV. Equal blocks give equal ciphertext. */
  ECB,
  /** Chained blocks, with an unpredictable IV of 16 bytes. It does not detect changes. */
  CBC,
  /**
   * A key stream from a counter. The IV is the first counter block of 16 bytes, or a nonce of 8 to
   * 15 bytes before a counter that starts at zero. It does not detect changes.
   */
  CTR,
  /** Authenticated encryption, with an IV of any length, best 12 bytes, that never repeats. */
  GCM,
  /**
   * Authenticated encryption, with a nonce of 7 to 13 bytes that never repeats. Both directions
   * keep the whole message, which has fewer than 256^(15 - nonce bytes) bytes.
   */
  CCM,
  /**
   * Cipher feedback of whole blocks, with an unpredictable IV of 16 bytes. It detects no change.
   */
  CFB,
  /** Cipher feedback of single bytes, which is 16 times the work of CFB. It takes no padding. */
  CFB8,
  /** Output feedback, with an IV of 16 bytes that never repeats. It does not detect changes. */
  OFB
}
