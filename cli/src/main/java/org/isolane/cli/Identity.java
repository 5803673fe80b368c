package org.isolane.cli;

import java.io.IOException;
import java.math.BigInteger;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.KeyStore;
import java.security.PrivateKey;
import java.security.SecureRandom;
import java.security.Signature;
import java.security.cert.X509Certificate;
import java.security.interfaces.RSAKey;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.Date;
import java.util.List;
import javax.net.ssl.KeyManager;
import javax.net.ssl.KeyManagerFactory;
import org.bouncycastle.asn1.ASN1Encodable;
import org.bouncycastle.asn1.ASN1Integer;
import org.bouncycastle.asn1.DERBitString;
import org.bouncycastle.asn1.DERSequence;
import org.bouncycastle.asn1.x500.X500Name;
import org.bouncycastle.asn1.x509.Extension;
import org.bouncycastle.asn1.x509.ExtensionsGenerator;
import org.bouncycastle.asn1.x509.GeneralName;
import org.bouncycastle.asn1.x509.GeneralNames;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.bouncycastle.asn1.x509.Time;
import org.bouncycastle.asn1.x509.V3TBSCertificateGenerator;
import org.bouncycastle.util.IPAddress;
import org.isolane.sqisign.SqiSignParameters;

/** A private key and its chain of certificates, its own first. */
record Identity(PrivateKey key, List<X509Certificate> chain) {
  private static final Duration LIFE = Duration.ofDays(30);

  /** Makes a key, and signs its certificate for these hosts with it. */
  static Identity selfSigned(SqiSignParameters level, Collection<String> hosts)
      throws GeneralSecurityException, IOException {
    KeyPair pair = KeyPairGenerator.getInstance(level.algorithm()).generateKeyPair();
    SubjectPublicKeyInfo subjectKey =
        SubjectPublicKeyInfo.getInstance(pair.getPublic().getEncoded());
    GeneralName[] names =
        hosts.stream()
            .map(
                host ->
                    new GeneralName(
                        IPAddress.isValid(host) ? GeneralName.iPAddress : GeneralName.dNSName,
                        host))
            .toArray(GeneralName[]::new);
    ExtensionsGenerator extensions = new ExtensionsGenerator();
    extensions.addExtension(Extension.subjectAlternativeName, false, new GeneralNames(names));
    X500Name name = new X500Name("CN=isolane tls serve");
    V3TBSCertificateGenerator fields = new V3TBSCertificateGenerator();
    fields.setSerialNumber(new ASN1Integer(new BigInteger(127, new SecureRandom()).setBit(0)));
    fields.setSignature(subjectKey.getAlgorithm());
    fields.setIssuer(name);
    fields.setSubject(name);
    // A client's clock may be behind.
    fields.setStartDate(new Time(Date.from(Instant.now().minus(Duration.ofDays(1)))));
    fields.setEndDate(new Time(Date.from(Instant.now().plus(LIFE))));
    fields.setSubjectPublicKeyInfo(subjectKey);
    fields.setExtensions(extensions.generate());
    ASN1Encodable signed = fields.generateTBSCertificate();
    Signature signer = Signature.getInstance(level.algorithm());
    signer.initSign(pair.getPrivate());
    signer.update(signed.toASN1Primitive().getEncoded("DER"));
    ASN1Encodable[] parts = {signed, subjectKey.getAlgorithm(), new DERBitString(signer.sign())};
    return new Identity(
        pair.getPrivate(), List.of(KeyFiles.certificate(new DERSequence(parts).getEncoded())));
  }

  /** A mismatch would otherwise show only at the peer, as a wrong signature. */
  boolean keyMatchesCertificate() throws GeneralSecurityException {
    if (key instanceof RSAKey own) { // A PSS key may forbid other parameters.
      return chain.get(0).getPublicKey() instanceof RSAKey stated
          && own.getModulus().equals(stated.getModulus());
    }
    String algorithm = key.getAlgorithm();
    Signature signature =
        Signature.getInstance(algorithm.equals("EC") ? "SHA256withECDSA" : algorithm);
    signature.initSign(key);
    signature.update((byte) 0); // JDK 17's EdDSA verifies no empty message.
    byte[] signed = signature.sign();
    signature.initVerify(chain.get(0).getPublicKey());
    signature.update((byte) 0);
    return signature.verify(signed);
  }

  KeyManager[] keyManagers() throws GeneralSecurityException, IOException {
    char[] password = {}; // The store never leaves memory.
    KeyStore store = KeyStore.getInstance("JKS");
    store.load(null, null);
    store.setKeyEntry("own", key, password, chain.toArray(X509Certificate[]::new));
    KeyManagerFactory factory = KeyManagerFactory.getInstance("SunX509");
    factory.init(store, password);
    return factory.getKeyManagers();
  }
}
