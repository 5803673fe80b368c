package org.isolane.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.security.GeneralSecurityException;
import java.security.Key;
import java.security.KeyFactory;
import java.security.PrivateKey;
import java.security.cert.CertificateException;
import java.security.cert.CertificateFactory;
import java.security.cert.X509Certificate;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.isolane.provider.IsolaneProvider;
import org.isolane.provider.spec.RawKeySpec;
import org.isolane.sqisign.SqiSignParameters;
import org.isolane.sqisign.SqiSignPrivateKey;
import org.isolane.sqisign.SqiSignPublicKey;

/** Keys and certificates in files: PEM in any text around it, or DER. */
final class KeyFiles {
  static final int MAX_BYTES = 1 << 20;
  static final String TOO_DEEP = "its ASN.1 is nested too deeply";

  /** Twice as many as {@link #MAX_BYTES} random bytes seem to have. */
  private static final int MAX_OPEN_LENGTHS = 4096;

  private static final String PRIVATE = "PRIVATE KEY";
  private static final String PUBLIC = "PUBLIC KEY";
  private static final String CERTIFICATE = "CERTIFICATE";

  /** A body has no run of five dashes, so the search takes linear time. */
  private static final Pattern BOUNDARY =
      Pattern.compile("-----(BEGIN|END) ([A-Z0-9 ]{1,40})-----");

  /** White space, also that of web pages, and what is left of a byte-order mark. */
  private static final Pattern BLANK = Pattern.compile("[\\s\\x{80}-\\x{ff}]");

  private static final Pattern COMMENT = Pattern.compile(BLANK.pattern() + "*+#");

  @SuppressWarnings("ArrayRecordComponent") // Never changed, and never compared.
  private record Block(String label, byte[] der) {}

  private KeyFiles() {}

  static byte[] pem(Key key) {
    String label = key instanceof PrivateKey ? PRIVATE : PUBLIC;
    String body = Base64.getMimeEncoder(64, new byte[] {'\n'}).encodeToString(key.getEncoded());
    return "-----BEGIN %1$s-----\n%2$s\n-----END %1$s-----\n"
        .formatted(label, body)
        .getBytes(US_ASCII);
  }

  static PrivateKey readPrivate(Terminal terminal, String file, String algorithm)
      throws IOException {
    List<Block> blocks = blocks(terminal.readSmall(file, MAX_BYTES));
    try {
      return KeyFactory.getInstance(algorithm)
          .generatePrivate(privateKey(blocks, "no private key"));
    } catch (StackOverflowError e) {
      throw new IOException(TOO_DEEP, e);
    } catch (GeneralSecurityException e) {
      throw new IOException(e.getMessage(), e);
    }
  }

  static SqiSignPrivateKey readSigningKey(Terminal terminal, String file) throws IOException {
    return validated(readPrivate(terminal, file, "SQIsign"));
  }

  private static SqiSignPrivateKey validated(Key key) throws IOException {
    try {
      SqiSignPrivateKey direct = SqiSignPrivateKey.decode(parameters(key), raw(key));
      direct.validate();
      return direct;
    } catch (GeneralSecurityException e) {
      throw new IOException(e.getMessage(), e);
    }
  }

  /** Takes the first public key or certificate, or else the public half of a private key. */
  static SqiSignPublicKey readPublic(Terminal terminal, String file) throws IOException {
    List<Block> blocks = blocks(terminal.readSmall(file, MAX_BYTES));
    try {
      for (Block block : blocks) {
        if (block.label.equals(PUBLIC) || block.label.equals(CERTIFICATE)) {
          byte[] der =
              block.label.equals(PUBLIC)
                  ? block.der
                  : certificate(block.der).getPublicKey().getEncoded();
          Key key = factory().generatePublic(new X509EncodedKeySpec(der));
          return SqiSignPublicKey.decode(parameters(key), raw(key));
        }
      }
      Key key = factory().generatePrivate(privateKey(blocks, "no key and no certificate"));
      return validated(key).publicKey();
    } catch (GeneralSecurityException e) {
      throw new IOException(e.getMessage(), e);
    }
  }

  /** Takes every certificate, in the file's order. */
  static List<X509Certificate> readCertificates(Terminal terminal, String file) throws IOException {
    List<Block> blocks = blocks(terminal.readSmall(file, MAX_BYTES));
    List<X509Certificate> certificates = new ArrayList<>();
    try {
      for (Block block : blocks) {
        if (block.label.equals(CERTIFICATE)) {
          certificates.add(certificate(block.der));
        }
      }
    } catch (CertificateException e) {
      throw new IOException(e.getMessage(), e);
    }
    if (certificates.isEmpty()) {
      throw lacking(blocks, "no certificate");
    }
    return certificates;
  }

  private static PKCS8EncodedKeySpec privateKey(List<Block> blocks, String lack)
      throws IOException {
    for (Block block : blocks) {
      if (block.label.equals(PRIVATE)) {
        return new PKCS8EncodedKeySpec(block.der);
      } else if (block.label.equals("ENCRYPTED " + PRIVATE)) {
        throw new IOException("the private key is encrypted; decrypt it to PKCS #8 first");
      }
    }
    throw lacking(blocks, lack);
  }

  private static IOException lacking(List<Block> blocks, String lack) {
    List<String> labels = blocks.stream().map(Block::label).distinct().limit(4).toList();
    return new IOException(
        "it holds "
            + lack
            + (labels.isEmpty() ? ", in PEM or DER" : ", only " + String.join(", ", labels)));
  }

  static X509Certificate certificate(byte[] der) throws CertificateException {
    try {
      return (X509Certificate)
          CertificateFactory.getInstance("X.509")
              .generateCertificate(new ByteArrayInputStream(der));
    } catch (StackOverflowError e) {
      throw new CertificateException(TOO_DEEP, e);
    } catch (CertificateException e) {
      throw new CertificateException("the certificate cannot be read: " + e.getMessage(), e);
    }
  }

  /**
   * The JDK follows indefinite lengths by recursion, and copies the rest of its input for each.
   * They may hide within any string, so this counts all pairs of bytes that could start one.
   */
  static void checkNesting(byte[] asn1) throws IOException {
    int open = 0;
    for (int i = 1; i < asn1.length; i++) {
      open += asn1[i] == (byte) 0x80 && (asn1[i - 1] & 0x20) != 0 ? 1 : 0;
    }
    if (open > MAX_OPEN_LENGTHS) {
      throw new IOException(TOO_DEEP);
    }
  }

  private static KeyFactory factory() throws GeneralSecurityException {
    return KeyFactory.getInstance("SQIsign", IsolaneProvider.NAME);
  }

  private static byte[] raw(Key key) throws GeneralSecurityException {
    return factory().getKeySpec(key, RawKeySpec.class).getEncoded();
  }

  private static SqiSignParameters parameters(Key key) {
    return List.of(SqiSignParameters.values()).stream()
        .filter(set -> set.algorithm().equals(key.getAlgorithm()))
        .findFirst()
        .orElseThrow();
  }

  /** Without its zero bytes, UTF-16 or UTF-32 reads as ASCII. */
  private static List<Block> blocks(byte[] file) throws IOException {
    String text =
        new String(file, ISO_8859_1)
            .replace("\0", "")
            .lines()
            .filter(line -> !COMMENT.matcher(line).lookingAt())
            .collect(Collectors.joining("\n"));
    List<Block> blocks = new ArrayList<>();
    Matcher boundary = BOUNDARY.matcher(text);
    boolean isPem = false;
    while (boundary.find()) {
      isPem = true;
      String label = boundary.group(2);
      int from = boundary.end();
      if (!boundary.group(1).equals("BEGIN")
          || !boundary.find()
          || !boundary.group().equals("-----END " + label + "-----")) {
        throw new IOException("the PEM block " + label + " is cut short");
      }
      boolean needed = List.of(PRIVATE, PUBLIC, CERTIFICATE).contains(label);
      blocks.add(
          new Block(
              label, needed ? base64(label, text.substring(from, boundary.start())) : new byte[0]));
    }
    if (!isPem && file.length >= 12 && file[0] == 0x30) {
      blocks.add(new Block(derLabel(file), file));
    }
    for (Block block : blocks) {
      checkNesting(block.der);
    }
    return blocks;
  }

  private static byte[] base64(String label, String body) throws IOException {
    try {
      return Base64.getDecoder().decode(BLANK.matcher(body).replaceAll(""));
    } catch (IllegalArgumentException e) {
      // The cause would show a character of the key.
      throw new IOException("the PEM block " + label + " is not Base64");
    }
  }

  /** A private key starts with its version, and a public one with a sequence around an OID. */
  private static String derLabel(byte[] der) {
    int first = afterHeader(der, 0);
    return der[first] == 0x02
        ? PRIVATE
        : der[afterHeader(der, first)] == 0x06 ? PUBLIC : CERTIFICATE;
  }

  private static int afterHeader(byte[] der, int at) {
    return at + 2 + (der[at + 1] < 0 ? der[at + 1] & 3 : 0);
  }
}
