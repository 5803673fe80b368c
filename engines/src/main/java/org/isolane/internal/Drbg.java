package org.isolane.internal;

/** A mechanism of SP 800-90A. It is deterministic, and for one thread at a time. */
public interface Drbg {
  /** The most that one request may give. */
  int MAX_REQUEST_BYTES = 1 << 16;

  int MAX_INPUT_BYTES = 1 << 29;

  String name();

  /** In bits. */
  int strength();

  default int entropyBytes() {
    return strength() / 8;
  }

  /** The limit on a personalization string and on additional input. */
  default int maxInputBytes() {
    return MAX_INPUT_BYTES;
  }

  /** Comes first, and once. */
  void instantiate(byte[] entropy, byte[] nonce, byte[] personalization);

  void reseed(byte[] entropy, byte[] additional);

  void generate(byte[] out, int offset, int length, byte[] additional);
}
