package org.isolane.boot;

import java.io.IOException;
import java.security.AlgorithmParameters;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.MessageDigest;
import java.security.Security;
import java.security.Signature;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.Map;
import javax.crypto.Cipher;
import javax.crypto.KeyGenerator;
import javax.crypto.spec.GCMParameterSpec;
import org.isolane.kernels.KernelStatus;
import org.isolane.kernels.Kernels;
import org.isolane.provider.IsolaneProvider;
import org.isolane.tripwire.Tripwire;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;

/** A web service whose only change is the provider. Its pages tell who does its TLS. */
@SpringBootApplication
@RestController
public class Application {
  private static final Tripwire TRIPWIRE = new Tripwire(new IsolaneProvider());

  /** Takes Spring's options. */
  public static void main(String[] args) {
    Security.insertProviderAt(TRIPWIRE, 1);
    Security.insertProviderAt(new IsolaneProvider(), 1);
    SpringApplication.run(Application.class, args);
  }

  @GetMapping("/asked")
  String asked() {
    return TRIPWIRE.asked().toString();
  }

  @PostMapping("/remove")
  String remove() {
    Security.removeProvider(IsolaneProvider.NAME);
    return "removed";
  }

  @GetMapping("/kernels")
  String kernels() {
    return Kernels.report();
  }

  /** As a health check would give it. */
  @GetMapping("/status")
  Map<String, KernelStatus.State> status() {
    Map<String, KernelStatus.State> states = new LinkedHashMap<>();
    Kernels.status().forEach((name, status) -> states.put(name, status.state()));
    return states;
  }

  /** The service's ordinary job: it encrypts an upload, and names it by its digest. */
  @PostMapping("/upload")
  String upload(@RequestBody byte[] content) throws GeneralSecurityException {
    Cipher cipher = Cipher.getInstance("LEA/GCM/NoPadding");
    cipher.init(Cipher.ENCRYPT_MODE, KeyGenerator.getInstance("LEA").generateKey());
    byte[] digest = MessageDigest.getInstance("LSH-256-256").digest(content);
    return HexFormat.of().formatHex(digest) + " " + cipher.doFinal(content).length;
  }

  /** Goes through each use of ASN.1, and says which Bouncy Castle is there, if any. */
  @GetMapping("/asn1")
  String asn1() throws GeneralSecurityException, IOException {
    KeyPair pair = KeyPairGenerator.getInstance("SQIsign").generateKeyPair();
    KeyFactory factory = KeyFactory.getInstance("SQIsign");
    GCMParameterSpec gcm = new GCMParameterSpec(128, new byte[12]);
    AlgorithmParameters written = AlgorithmParameters.getInstance("LEA-GCM");
    written.init(gcm);
    AlgorithmParameters read = AlgorithmParameters.getInstance("LEA-GCM");
    read.init(written.getEncoded());
    KeyPair dsa = KeyPairGenerator.getInstance("DSA").generateKeyPair();
    Signature signature = Signature.getInstance("SHA256withDSA");
    signature.initSign(dsa.getPrivate());
    byte[] signed = signature.sign();
    signature.initVerify(dsa.getPublic());
    boolean right =
        signature.verify(signed)
            && read.getParameterSpec(GCMParameterSpec.class).getTLen() == gcm.getTLen()
            && factory
                .generatePublic(new X509EncodedKeySpec(pair.getPublic().getEncoded()))
                .equals(pair.getPublic())
            && factory
                .generatePrivate(new PKCS8EncodedKeySpec(pair.getPrivate().getEncoded()))
                .equals(pair.getPrivate());
    return right + " " + getClass().getResource("/org/bouncycastle/asn1/ASN1Object.class");
  }
}
