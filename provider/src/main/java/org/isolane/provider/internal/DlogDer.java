package org.isolane.provider.internal;

import static org.isolane.provider.internal.Der.BIT_STRING;
import static org.isolane.provider.internal.Der.INTEGER;
import static org.isolane.provider.internal.Der.OBJECT_IDENTIFIER;
import static org.isolane.provider.internal.Der.OCTET_STRING;
import static org.isolane.provider.internal.Der.SEQUENCE;
import static org.isolane.provider.internal.Der.element;

import java.math.BigInteger;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.security.SignatureException;
import java.util.Arrays;
import javax.crypto.spec.DHParameterSpec;
import org.isolane.dlog.internal.DsaSignature;

/** The DER that every DSA signature and new DH key needs, without opening Bouncy Castle's jar. */
final class DlogDer {
  /** PKCS #3's dhKeyAgreement. */
  private static final String DH_OID = "1.2.840.113549.1.3.1";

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
        element(OBJECT_IDENTIFIER, Der.oid(DH_OID)),
        element(SEQUENCE, integer(parameters.getP()), integer(parameters.getG()), l));
  }

  private static byte[] integer(BigInteger value) {
    return element(INTEGER, value.toByteArray());
  }
}
