package org.isolane.provider.internal;

import java.io.IOException;
import java.math.BigInteger;
import javax.crypto.spec.GCMParameterSpec;
import org.bouncycastle.asn1.ASN1Encodable;
import org.bouncycastle.asn1.ASN1Encoding;
import org.bouncycastle.asn1.ASN1Integer;
import org.bouncycastle.asn1.ASN1OctetString;
import org.bouncycastle.asn1.ASN1Primitive;
import org.bouncycastle.asn1.ASN1Sequence;
import org.bouncycastle.asn1.DEROctetString;
import org.bouncycastle.asn1.DERSequence;
import org.jspecify.annotations.Nullable;

/** Cipher parameters in ASN.1. Apart, because loading Bouncy Castle is slow and seldom needed. */
final class ParametersDer {
  /** It also bounds how deep a parser can be made to recurse. */
  private static final int MAX_BYTES = 1024;

  private static final int DEFAULT_TAG_BYTES = 12;

  private ParametersDer() {}

  static void checkFormat(@Nullable String format) throws IOException {
    if (format != null && !format.equalsIgnoreCase("ASN.1")) {
      throw new IOException("Parameter format " + format + " is unknown; use ASN.1");
    }
  }

  static byte[] encodeIv(byte[] iv) throws IOException {
    return new DEROctetString(iv).getEncoded(ASN1Encoding.DER);
  }

  static byte[] decodeIv(byte[] encoded) throws IOException {
    if (parse(encoded) instanceof ASN1OctetString iv) {
      return iv.getOctets();
    }
    throw new IOException("LEA parameters must be an OCTET STRING");
  }

  /**
   * GCMParameters and CCMParameters of RFC 5084: the nonce, then the tag's bytes unless they are
   * 12.
   */
  static byte[] encodeGcm(GCMParameterSpec spec) throws IOException {
    ASN1Encodable nonce = new DEROctetString(spec.getIV());
    int tagBytes = spec.getTLen() / 8;
    // An application's own, older Bouncy Castle has no ASN1Integer(int).
    ASN1Encodable[] fields =
        tagBytes == DEFAULT_TAG_BYTES
            ? new ASN1Encodable[] {nonce}
            : new ASN1Encodable[] {nonce, new ASN1Integer(BigInteger.valueOf(tagBytes))};
    return checkSize(new DERSequence(fields).getEncoded(ASN1Encoding.DER));
  }

  static GCMParameterSpec decodeGcm(byte[] encoded) throws IOException {
    if (parse(encoded) instanceof ASN1Sequence fields
        && fields.size() > 0
        && fields.getObjectAt(0) instanceof ASN1OctetString nonce) {
      if (fields.size() == 1) {
        return new GCMParameterSpec(8 * DEFAULT_TAG_BYTES, nonce.getOctets());
      }
      if (fields.size() == 2
          && fields.getObjectAt(1) instanceof ASN1Integer tag
          && tag.getValue().signum() > 0
          && tag.getValue().bitLength() < 8) {
        return new GCMParameterSpec(8 * tag.getValue().intValue(), nonce.getOctets());
      }
    }
    throw new IOException("GCM and CCM parameters must be a SEQUENCE of a nonce and a tag length");
  }

  private static @Nullable ASN1Primitive parse(byte[] encoded) throws IOException {
    checkSize(encoded);
    try {
      return ASN1Primitive.fromByteArray(encoded);
    } catch (IOException | RuntimeException e) {
      throw new IOException("Parameters are not valid ASN.1", e);
    }
  }

  private static byte[] checkSize(byte[] encoded) throws IOException {
    if (encoded.length > MAX_BYTES) {
      throw new IOException(
          "Encoded parameters are " + encoded.length + " bytes; the limit is " + MAX_BYTES);
    }
    return encoded;
  }
}
