import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.AlgorithmParameters;
import java.security.MessageDigest;
import java.security.Security;
import java.util.HexFormat;
import javax.crypto.Cipher;
import javax.crypto.KeyGenerator;
import javax.crypto.SecretKey;
import org.isolane.lea.LeaCipher;
import org.isolane.lea.LeaMode;
import org.isolane.lea.LeaPadding;
import org.isolane.provider.IsolaneProvider;

/** An application that hashes and encrypts through the JCA, and decrypts in both ways. */
public final class Tour {
  private Tour() {}

  /** Prints the digest of "abc", then the message twice. */
  public static void main(String[] args) throws Exception {
    Security.addProvider(new IsolaneProvider());
    byte[] message = "abc".getBytes(UTF_8);
    byte[] digest = MessageDigest.getInstance("LSH-256-256").digest(message);
    System.out.println(HexFormat.of().formatHex(digest));

    SecretKey key = KeyGenerator.getInstance("LEA").generateKey();
    Cipher cipher = Cipher.getInstance("LEA/GCM/NoPadding");
    cipher.init(Cipher.ENCRYPT_MODE, key);
    byte[] sealed = cipher.doFinal(message);
    byte[] stored = cipher.getParameters().getEncoded();

    AlgorithmParameters parameters = AlgorithmParameters.getInstance("LEA-GCM");
    parameters.init(stored);
    cipher.init(Cipher.DECRYPT_MODE, key, parameters);
    System.out.println(new String(cipher.doFinal(sealed), UTF_8));

    try (LeaCipher direct = new LeaCipher(LeaMode.GCM, LeaPadding.NONE)) {
      direct.initDecrypt(key.getEncoded(), cipher.getIV());
      System.out.println(new String(direct.doFinal(sealed), UTF_8));
    }
  }
}
