package org.isolane.provider.internal;

import java.math.BigInteger;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.security.SignatureException;
import java.util.Arrays;
import javax.crypto.spec.DHParameterSpec;
import org.isolane.dlog.internal.DsaSignature;

/** The DER that every DSA signature and new DH key needs, without opening Bouncy Castle's jar. */
final class DlogDer {
  private static final int INTEGER = 0x02;
  private static final int BIT_STRING = 0x03;
  private static final int OCTET_STRING = 0x04;
  private static final int OBJECT_IDENTIFIER = 0x06;
  private static final int SEQUENCE = 0x30;

  /** 1.2.840.113549.1.3.1, PKCS #3's dhKeyAgreement. */
  private static final byte[] DH_OID = {
    0x2a, (byte) 0x86, 0x48, (byte) 0x86, (byte) 0xf7, 0x0d, 0x01, 0x03, 0x01
  };

  private DlogDer() {}

  /** Dss-Sig-Value of RFC 3279. */
  static byte[] encode(DsaSignature signature) {
    return element(SEQUENCE, integer(signature.r()), integer(signature.s()));
  }

  /** Reads only the values. Tags, lengths and signs are right if encoding gives the same bytes. */
  static DsaSignature decode(byte[] encoded) throws SignatureException {
    String malformed = "Signature is not the DER of two positive integers";
    DsaSignature signature;
    try {
      ByteBuffer in = ByteBuffer.wrap(encoded);
      readHeader(in);
      signature = new DsaSignature(readInteger(in), readInteger(in));
    } catch (BufferUnderflowException e) {
      throw new SignatureException(malformed, e);
    }
    if (!Arrays.equals(encoded, encode(signature))) {
      throw new SignatureException(malformed);
    }
    return signature;
  }

  /** Returns the length. Within the limit on q, no part of a signature reaches 256 bytes. */
  private static int readHeader(ByteBuffer in) {
    int length = in.getShort() & 0xff;
    return length == 0x81 ? in.get() & 0xff : length;
  }

  private static BigInteger readInteger(ByteBuffer in) {
    byte[] content = new byte[readHeader(in)];
    in.get(content);
    return new BigInteger(1, content);
  }

  /** SubjectPublicKeyInfo of X.509. */
  static byte[] publicKey(DHParameterSpec parameters, BigInteger y) {
    return element(SEQUENCE, algorithm(parameters), element(BIT_STRING, new byte[1], integer(y)));
  }

  /** PrivateKeyInfo of PKCS #8. */
  static byte[] privateKey(DHParameterSpec parameters, BigInteger x) {
    byte[] version = integer(BigInteger.ZERO);
    return element(SEQUENCE, version, algorithm(parameters), element(OCTET_STRING, integer(x)));
  }

  private static byte[] algorithm(DHParameterSpec parameters) {
    byte[] l = integer(BigInteger.valueOf(parameters.getL()));
    return element(
        SEQUENCE,
        element(OBJECT_IDENTIFIER, DH_OID.clone()),
        element(SEQUENCE, integer(parameters.getP()), integer(parameters.getG()), l));
  }

  private static byte[] integer(BigInteger value) {
    return element(INTEGER, value.toByteArray());
  }

  /** Wipes the parts, which may hold a private value. Together they are below 64 KiB. */
  private static byte[] element(int tag, byte[]... parts) {
    int length = 0;
    for (byte[] part : parts) {
      length += part.length;
    }
    int lengthBytes = length < 0x80 ? 0 : length < 0x100 ? 1 : 2;
    byte[] element = new byte[2 + lengthBytes + length];
    element[0] = (byte) tag;
    element[1] = (byte) (lengthBytes == 0 ? length : 0x80 | lengthBytes);
    int at = 2;
    for (int i = lengthBytes - 1; i >= 0; i--) {
      element[at++] = (byte) (length >>> (8 * i));
    }
    for (byte[] part : parts) {
      System.arraycopy(part, 0, element, at, part.length);
      at += part.length;
      SecretKeys.wipe(part);
    }
    return element;
  }
}
