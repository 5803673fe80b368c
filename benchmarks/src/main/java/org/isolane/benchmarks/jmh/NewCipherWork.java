package org.isolane.benchmarks.jmh;

import java.security.Security;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.crypto.Cipher;
import javax.crypto.SecretKey;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import org.isolane.provider.IsolaneProvider;

/**
 * A new {@code Cipher} for each value, beside the JDK's AES-GCM. The JCA asks one provider after
 * another, so it matters whether Isolane was added at the end or installed.
 */
final class NewCipherWork {
  private NewCipherWork() {}

  static boolean has(String operation) {
    return List.of("new-GCM-added", "new-GCM-installed").contains(operation);
  }

  static Map<String, Work> contenders(String operation, int size) {
    if (operation.endsWith("added")) {
      Security.addProvider(new IsolaneProvider());
    } else {
      IsolaneProvider.install();
    }
    Map<String, Work> contenders = new LinkedHashMap<>();
    contenders.put("Isolane", work("LEA", size));
    contenders.put("JDK", work("AES", size));
    return contenders;
  }

  private static Work work(String algorithm, int size) {
    String transformation = algorithm + "/GCM/NoPadding";
    SecretKey key = new SecretKeySpec(new byte[16], algorithm);
    byte[] iv = new byte[12];
    byte[] value = new byte[size];
    return () -> {
      iv[0]++;
      Cipher cipher = Cipher.getInstance(transformation);
      cipher.init(Cipher.ENCRYPT_MODE, key, new GCMParameterSpec(128, iv));
      return cipher.doFinal(value);
    };
  }
}
