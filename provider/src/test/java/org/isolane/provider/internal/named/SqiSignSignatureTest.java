package org.isolane.provider.internal.named;

import static org.isolane.provider.Fixtures.ISOLANE;
import static org.isolane.provider.internal.named.NamedFixtures.assertRefused;
import static org.isolane.provider.internal.named.NamedFixtures.deserialise;
import static org.isolane.provider.internal.named.NamedFixtures.factory;
import static org.isolane.provider.internal.named.NamedFixtures.pair;
import static org.isolane.provider.internal.named.NamedFixtures.serialise;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.PrivateKey;
import java.security.Provider;
import java.security.PublicKey;
import java.security.SecureRandom;
import java.security.Security;
import java.security.Signature;
import java.security.SignatureException;
import java.security.spec.InvalidKeySpecException;
import java.security.spec.NamedParameterSpec;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import org.bouncycastle.asn1.pkcs.PrivateKeyInfo;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.bouncycastle.pqc.jcajce.provider.BouncyCastlePQCProvider;
import org.isolane.provider.Fixtures;
import org.isolane.provider.Fixtures.BufferKind;
import org.isolane.provider.internal.named.NamedFixtures.ForeignPrivate;
import org.isolane.provider.internal.named.NamedFixtures.ForeignPublic;
import org.isolane.provider.spec.RawKeySpec;
import org.isolane.testing.Allocation;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The contract of {@code Signature.SQIsign}, and its keys in the JCA. */
class SqiSignSignatureTest {
  private static final String ARC = "2.25.136280252079361503472534647967818212959.1.";
  private static final byte[] MESSAGE = Fixtures.bytes(700_000, 1);

  private final KeyPair pair = pair("SQIsign");
  private final NistDrbg random = new NistDrbg(new byte[48]);
  private Signature scheme;

  @BeforeEach
  void start() throws Exception {
    scheme = Signature.getInstance("SQIsign", ISOLANE);
    scheme.initSign(pair.getPrivate(), random);
  }

  @AfterEach
  void uninstall() {
    Security.removeProvider(ISOLANE.getName());
    Security.removeProvider("BCPQC");
  }

  private static byte[] sign(Signature signer, PrivateKey key) throws GeneralSecurityException {
    signer.initSign(key, new NistDrbg(new byte[48]));
    signer.update(MESSAGE);
    return signer.sign();
  }

  private static boolean verify(Signature verifier, PublicKey key, byte[] signature)
      throws GeneralSecurityException {
    verifier.initVerify(key);
    verifier.update(MESSAGE);
    return verifier.verify(signature);
  }

  /** The largest set, in code that need not be compiled yet. */
  @Test
  void aSignatureAllocatesLessThanAMegabyte() throws Exception {
    scheme.initSign(pair("SQIsign-p664-17").getPrivate(), random);
    Allocation.assertFallsTo(900_000, 8, "A signature", scheme::sign);
  }

  @ParameterizedTest
  @CsvSource({"SQIsign-p324-3, 1, 200", "SQIsign-p500-27, 2, 306", "SQIsign-p664-17, 3, 406"})
  void eachSetHasItsNameItsOidAndItsEncodings(String set, int number, int length) throws Exception {
    KeyPairGenerator generator = KeyPairGenerator.getInstance("SQIsign", ISOLANE);
    generator.initialize(new NamedParameterSpec(set));
    for (KeyPair made : List.of(generator.generateKeyPair(), pair("OID." + ARC + number))) {
      assertEquals(set, made.getPublic().getAlgorithm());
      assertEquals(set, made.getPrivate().getAlgorithm());
    }
    KeyPair made = pair(set);
    KeyFactory factory = factory("SQIsign");
    SubjectPublicKeyInfo open = SubjectPublicKeyInfo.getInstance(made.getPublic().getEncoded());
    PrivateKeyInfo secret = PrivateKeyInfo.getInstance(made.getPrivate().getEncoded());
    assertEquals(ARC + number, open.getAlgorithm().getAlgorithm().getId());
    assertEquals(open.getAlgorithm(), secret.getPrivateKeyAlgorithm());
    assertNull(open.getAlgorithm().getParameters());
    assertEquals(
        made.getPublic(),
        factory.generatePublic(new RawKeySpec(open.getPublicKeyData().getOctets())));
    assertEquals(
        made.getPrivate(),
        factory.generatePrivate(new RawKeySpec(secret.getPrivateKey().getOctets())));
    assertEquals(made.getPrivate(), deserialise(serialise(made.getPrivate())));
    assertEquals(made.getPublic(), deserialise(serialise(made.getPublic())));

    byte[] signature = sign(Signature.getInstance(ARC + number, ISOLANE), made.getPrivate());
    assertEquals(length, signature.length);
    assertTrue(verify(scheme, made.getPublic(), signature));
  }

  @Test
  void oneSeedIsDrawnAtSigningAndNeverKept() throws Exception {
    assertEquals(0, random.calls);
    scheme.update((byte) 1);
    scheme.update((byte) 2);
    assertEquals(0, random.calls);
    scheme.sign();
    assertEquals(1, random.calls);
    byte[] first = scheme.sign();
    byte[] second = scheme.sign();
    assertEquals(3, random.calls);
    assertFalse(Arrays.equals(first, second));
    scheme.update((byte) 1);
    assertThrows(CloneNotSupportedException.class, scheme::clone);
    scheme.initSign(pair.getPrivate());
    byte[] third = scheme.sign();
    assertEquals(3, random.calls);
    scheme.initVerify(pair.getPublic());
    assertTrue(scheme.verify(first) && scheme.verify(second) && scheme.verify(third));
  }

  private void updateInPieces() throws SignatureException {
    scheme.update(MESSAGE[0]);
    scheme.update(MESSAGE, 1, 0);
    int at = 1;
    for (BufferKind kind : BufferKind.values()) {
      ByteBuffer buffer = kind.holding(Arrays.copyOfRange(MESSAGE, at, 13 * at));
      scheme.update(buffer);
      assertFalse(buffer.hasRemaining());
      at *= 13;
    }
    scheme.update(MESSAGE, at, MESSAGE.length - at);
  }

  @Test
  void anySplitGivesTheSameSignatureAndVerdict() throws Exception {
    updateInPieces();
    byte[] signature = scheme.sign();
    assertArrayEquals(sign(scheme, pair.getPrivate()), signature);
    scheme.initVerify(pair.getPublic());
    updateInPieces();
    assertTrue(scheme.verify(Fixtures.concat(new byte[3], signature, new byte[2]), 3, 200));
  }

  @Test
  void aBadSignatureIsFalseAndTheNextMessageStartsClean() throws Exception {
    byte[] signature = sign(scheme, pair.getPrivate());
    scheme.initVerify(pair.getPublic());
    for (byte[] bad :
        Arrays.asList(null, new byte[0], new byte[200], Fixtures.concat(signature, MESSAGE))) {
      scheme.update(MESSAGE);
      assertFalse(scheme.verify(bad));
    }
    scheme.update(MESSAGE);
    assertTrue(scheme.verify(signature));
  }

  @Test
  void aMessageThatLostAPieceIsNeverSigned() throws Exception {
    SecureRandom failsOnce =
        new SecureRandom() {
          private static final long serialVersionUID = 1;
          private boolean failed;

          @Override
          public void nextBytes(byte[] bytes) {
            if (!failed) {
              failed = true;
              throw new IllegalStateException("no entropy");
            }
            super.nextBytes(bytes);
          }
        };
    scheme.initSign(pair.getPrivate(), failsOnce);
    scheme.update(ByteBuffer.allocate(2 << 20));
    assertRefused(SignatureException.class, "no entropy", () -> scheme.update(MESSAGE));
    assertRefused(SignatureException.class, "no entropy", scheme::sign);
    scheme.update(MESSAGE);
    assertTrue(verify(scheme, pair.getPublic(), scheme.sign()));
  }

  @Test
  void keysOfOtherKindsAreRefusedAndForeignOnesAreRead() throws Exception {
    KeyPair coral = pair("CORAL-500");
    assertThrows(InvalidKeyException.class, () -> scheme.initSign(coral.getPrivate()));
    assertThrows(InvalidKeyException.class, () -> scheme.initVerify(coral.getPublic()));
    assertThrows(InvalidKeyException.class, () -> scheme.initSign(null));
    assertThrows(
        InvalidKeyException.class,
        () -> Signature.getInstance("SQIsign-p500-27", ISOLANE).initVerify(pair.getPublic()));
    assertThrows(
        InvalidAlgorithmParameterException.class,
        () -> scheme.setParameter(NamedParameterSpec.ED25519));
    assertNull(scheme.getParameters());
    byte[] signature =
        sign(scheme, new ForeignPrivate("?", "PKCS#8", pair.getPrivate().getEncoded()));
    assertTrue(
        verify(scheme, new ForeignPublic("?", "X.509", pair.getPublic().getEncoded()), signature));
  }

  @Test
  void aDestroyedKeySignsNothing() throws Exception {
    scheme.update(MESSAGE);
    pair.getPrivate().destroy();
    assertRefused(SignatureException.class, "destroyed", scheme::sign);
    assertRefused(SignatureException.class, "destroyed", () -> scheme.update(MESSAGE));
    assertRefused(InvalidKeyException.class, "destroyed", () -> scheme.initSign(pair.getPrivate()));
  }

  @Test
  void threadsShareKeys() throws Exception {
    Fixtures.assertSameOnManyThreads(
        () -> {
          Signature own = Signature.getInstance("SQIsign", ISOLANE);
          byte[] signature = sign(own, pair.getPrivate());
          assertTrue(verify(own, pair.getPublic(), signature));
          return HexFormat.of().formatHex(signature);
        });
  }

  @Test
  void keysOfRoundTwoAreNamedAndReachBouncyCastleInEitherOrder() throws Exception {
    Provider peer = new BouncyCastlePQCProvider();
    KeyPair old = KeyPairGenerator.getInstance("sqisign_lvl1", peer).generateKeyPair();
    String refusal = "SQIsign round 2, which is not supported";
    assertRefused(InvalidKeyException.class, refusal, () -> scheme.initSign(old.getPrivate()));
    assertRefused(
        InvalidKeySpecException.class,
        refusal,
        () ->
            factory("SQIsign")
                .generatePublic(new X509EncodedKeySpec(old.getPublic().getEncoded())));
    assertRefused(
        InvalidKeySpecException.class,
        "round 2",
        () -> factory("SQIsign").generatePrivate(new RawKeySpec(new byte[353])));

    List<KeyPair> pairs = List.of(pair, old);
    List<Provider> owners = List.of(ISOLANE, peer);
    List<byte[]> signatures =
        List.of(
            sign(scheme, pair.getPrivate()),
            sign(Signature.getInstance("SQIsign", peer), old.getPrivate()));
    for (int first = 0; first < 2; first++) {
      uninstall();
      Security.addProvider(owners.get(first));
      Security.addProvider(owners.get(1 - first));
      for (int i = 0; i < 2; i++) {
        KeyPair keys = pairs.get(i);
        PublicKey open =
            KeyFactory.getInstance("SQIsign")
                .generatePublic(new X509EncodedKeySpec(keys.getPublic().getEncoded()));
        PrivateKey secret =
            KeyFactory.getInstance("SQIsign")
                .generatePrivate(new PKCS8EncodedKeySpec(keys.getPrivate().getEncoded()));
        assertEquals(keys.getPublic(), open);
        Signature signer = Signature.getInstance("SQIsign");
        signer.initSign(secret);
        Signature verifier = Signature.getInstance("SQIsign");
        assertTrue(verify(verifier, open, signatures.get(i)));
        assertSame(owners.get(i), signer.getProvider());
        assertSame(owners.get(i), verifier.getProvider());
      }
    }
  }
}
