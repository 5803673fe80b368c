package org.isolane.libraries;

import static org.isolane.libraries.Served.assertIsolaneServes;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.nimbusds.jose.EncryptionMethod;
import com.nimbusds.jose.JWEAlgorithm;
import com.nimbusds.jose.JWEHeader;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.crypto.RSADecrypter;
import com.nimbusds.jose.crypto.RSAEncrypter;
import com.nimbusds.jose.crypto.RSASSASigner;
import com.nimbusds.jose.crypto.RSASSAVerifier;
import com.nimbusds.jose.jwk.RSAKey;
import com.nimbusds.jose.jwk.gen.RSAKeyGenerator;
import com.nimbusds.jwt.EncryptedJWT;
import com.nimbusds.jwt.JWTClaimsSet;
import com.nimbusds.jwt.SignedJWT;
import java.security.Provider;
import java.util.ArrayList;
import java.util.List;
import org.isolane.provider.IsolaneProvider;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each run opens all tokens so far, so Isolane opens the JDK's, and then the JDK Isolane's. */
class NimbusIT {
  private static final JWTClaimsSet CLAIMS = new JWTClaimsSet.Builder().subject("someone").build();

  private final List<String> tokens = new ArrayList<>();

  @ParameterizedTest
  @CsvSource({"RS256, SHA256withRSA", "PS256, RSASSA-PSS"})
  void signedTokens(String algorithm, String service) throws Throwable {
    RSAKey key = new RSAKeyGenerator(2048).generate();
    Executable work =
        () -> {
          SignedJWT token = new SignedJWT(new JWSHeader(JWSAlgorithm.parse(algorithm)), CLAIMS);
          token.sign(new RSASSASigner(key));
          tokens.add(token.serialize());
          for (String each : tokens) {
            assertTrue(SignedJWT.parse(each).verify(new RSASSAVerifier(key)));
            assertFalse(
                SignedJWT.parse(each.replaceFirst("\\.ey", ".ez")).verify(new RSASSAVerifier(key)));
          }
        };
    assertIsolaneServes(work, "Signature." + service);
    work.execute();
  }

  @ParameterizedTest
  @ValueSource(strings = {"RSA-OAEP", "RSA-OAEP-256"})
  void isolaneMayBeNamedForTheKeys(String algorithm) throws Exception {
    Provider isolane = new IsolaneProvider();
    RSAKey key = new RSAKeyGenerator(2048).provider(isolane).generate();
    JWEHeader header = new JWEHeader(JWEAlgorithm.parse(algorithm), EncryptionMethod.A256GCM);
    EncryptedJWT token = new EncryptedJWT(header, CLAIMS);
    RSAEncrypter encrypter = new RSAEncrypter(key);
    encrypter.getJCAContext().setKeyEncryptionProvider(isolane);
    token.encrypt(encrypter);
    EncryptedJWT received = EncryptedJWT.parse(token.serialize());
    RSADecrypter decrypter = new RSADecrypter(key);
    decrypter.getJCAContext().setKeyEncryptionProvider(isolane);
    received.decrypt(decrypter);
    assertEquals(CLAIMS, received.getJWTClaimsSet());
  }

  @ParameterizedTest
  @ValueSource(strings = {"RSA-OAEP", "RSA-OAEP-256"})
  void encryptedTokens(String algorithm) throws Throwable {
    RSAKey key = new RSAKeyGenerator(2048).generate();
    Executable work =
        () -> {
          JWEHeader header = new JWEHeader(JWEAlgorithm.parse(algorithm), EncryptionMethod.A256GCM);
          EncryptedJWT token = new EncryptedJWT(header, CLAIMS);
          token.encrypt(new RSAEncrypter(key));
          tokens.add(token.serialize());
          for (String each : tokens) {
            EncryptedJWT received = EncryptedJWT.parse(each);
            received.decrypt(new RSADecrypter(key));
            assertEquals(CLAIMS, received.getJWTClaimsSet());
          }
        };
    assertIsolaneServes(work, "Cipher.RSA");
    work.execute();
  }
}
