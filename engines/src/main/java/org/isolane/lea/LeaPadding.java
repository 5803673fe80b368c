package org.isolane.lea;

/** A padding for {@link LeaCipher}. Later releases may add more. */
public enum LeaPadding {
  /** None. ECB and CBC then take only multiples of 16 bytes. */
  NONE,
  /** From 1 to 16 bytes that each hold their count; also called PKCS #7. Not for GCM. */
  PKCS5
}
