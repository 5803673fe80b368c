package org.isolane.sqisign.internal;

import java.util.Arrays;
import org.isolane.bigint.internal.fixed.Arena;
import org.isolane.isogeny.internal.Element;
import org.isolane.isogeny.internal.Fp;
import org.isolane.isogeny.internal.Fp2;

/** A signature: A_aux, M_chl, the challenge, and the hints of E_aux and E_chl. */
@SuppressWarnings("ArrayRecordComponent") // Never changed, and never compared.
record SignatureFields(
    Element auxiliary, Matrix matrix, byte[] challenge, int auxiliaryHint, int challengeHint) {
  /** Takes only the one encoding of these fields. */
  static SignatureFields decode(SqiSet set, Fp fp, byte[] bytes) throws Degenerate {
    Degenerate.check(bytes.length == set.signatureLength(), "the length is wrong");
    int hints = bytes.length - 2;
    SignatureFields fields =
        new SignatureFields(
            PublicCurve.readCurve(fp, bytes),
            Matrix.decode(new Arena(), set.e(), bytes, set.curveBytes(), set.entryBytes())
                .normalised(),
            Arrays.copyOfRange(bytes, hints - set.challengeBytes(), hints),
            bytes[hints] & 0xff,
            bytes[hints + 1] & 0xff);
    Degenerate.check(
        Arrays.equals(bytes, fields.encode(set)), "the matrix is not reduced and normalised");
    return fields;
  }

  byte[] encode(SqiSet set) {
    byte[] bytes = new byte[set.signatureLength()];
    int hints = bytes.length - 2;
    Fp2.encode(auxiliary, 0, bytes);
    matrix.encode(bytes, set.curveBytes(), set.entryBytes());
    System.arraycopy(challenge, 0, bytes, hints - challenge.length, challenge.length);
    bytes[hints] = (byte) auxiliaryHint;
    bytes[hints + 1] = (byte) challengeHint;
    return bytes;
  }
}
