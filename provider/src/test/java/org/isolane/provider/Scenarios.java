package org.isolane.provider;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.lang.management.ManagementFactory;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.security.InvalidAlgorithmParameterException;
import java.security.Key;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.KeyStore;
import java.security.MessageDigest;
import java.security.PrivateKey;
import java.security.Provider;
import java.security.SecureRandom;
import java.security.Security;
import java.security.Signature;
import java.security.SignatureException;
import java.security.interfaces.RSAKey;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;
import javax.crypto.Cipher;
import javax.crypto.CipherInputStream;
import javax.crypto.IllegalBlockSizeException;
import javax.crypto.KeyGenerator;
import javax.crypto.SecretKey;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLSocket;
import javax.net.ssl.TrustManagerFactory;
import org.isolane.bigint.internal.natural.kernel.MultiplyFamily;
import org.isolane.bigint.internal.words.kernel.AddFamily;
import org.isolane.internal.dispatch.KernelChooser;
import org.isolane.internal.dispatch.KernelFamily;
import org.isolane.internal.dispatch.Trial;
import org.isolane.kernels.KernelStatus;
import org.isolane.kernels.KernelStatus.State;
import org.isolane.kernels.Kernels;
import org.isolane.lea.internal.kernel.FoldFamily;
import org.isolane.lea.internal.kernel.GhashFamily;
import org.isolane.lea.internal.kernel.GhashKernel;
import org.isolane.lea.internal.kernel.LeaFamily;
import org.isolane.lsh.Kbkdf;
import org.isolane.lsh.LshBatch;
import org.isolane.lsh.LshVariant;
import org.isolane.lsh.internal.kernel.LshFamily;
import org.isolane.provider.internal.named.NamedFixtures;
import org.isolane.provider.internal.rsa.RsaFixtures;
import org.isolane.provider.spec.KbkdfParameterSpec;
import org.isolane.testing.Allocation;

/** The programs that {@link FreshJvmTest} runs. The argument names a method. */
final class Scenarios {
  private static final char[] PASSWORD = "secret".toCharArray();
  private static final SecretKey KEY = new SecretKeySpec(new byte[16], "LEA");
  private static final byte[] DATA = new byte[1 << 20];

  private Scenarios() {}

  public static void main(String[] args) throws Exception {
    Scenarios.class.getDeclaredMethod(args[0]).invoke(null);
  }

  static void insertedFirst() throws Exception {
    Security.insertProviderAt(new IsolaneProvider(), 1);
    platform();
  }

  static void platform() throws Exception {
    SecureRandom random = new SecureRandom();
    assertNotEquals(random.nextLong(), random.nextLong());
    KeyStore store = KeyStore.getInstance(new File("k.p12"), PASSWORD);
    System.out.printf(
        "first %s, %s, %s stored keys%n",
        Security.getProviders()[0].getName(), handshake(store), storeSecretKeys(store));
  }

  private static String handshake(KeyStore store) throws Exception {
    KeyManagerFactory keys = KeyManagerFactory.getInstance("PKIX");
    keys.init(store, PASSWORD);
    TrustManagerFactory trust = TrustManagerFactory.getInstance("PKIX");
    trust.init(store);
    SSLContext context = SSLContext.getInstance("TLS");
    context.init(keys.getKeyManagers(), trust.getTrustManagers(), null);
    InetAddress loopback = InetAddress.getLoopbackAddress();
    try (ServerSocket server = context.getServerSocketFactory().createServerSocket(0, 1, loopback);
        Socket client = context.getSocketFactory().createSocket(loopback, server.getLocalPort());
        Socket accepted = server.accept()) {
      FutureTask<Integer> received = new FutureTask<>(accepted.getInputStream()::read);
      new Thread(received).start();
      client.getOutputStream().write(42);
      assertEquals(42, received.get());
      return ((SSLSocket) client).getSession().getProtocol();
    }
  }

  private static int storeSecretKeys(KeyStore store) throws Exception {
    int count = 0;
    for (Provider.Service service : Security.getProvider("Isolane").getServices()) {
      String name = service.getAlgorithm();
      if (service.getType().equals("KeyGenerator")) {
        SecretKey key = KeyGenerator.getInstance(name).generateKey();
        store.setKeyEntry("secret", key, PASSWORD, null);
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        store.store(file, PASSWORD);
        store.load(new ByteArrayInputStream(file.toByteArray()), PASSWORD);
        assertEquals(key, store.getKey("secret", PASSWORD));
        count++;
      }
    }
    return count;
  }

  static void lightUse() throws Exception {
    long before = ManagementFactory.getThreadMXBean().getTotalStartedThreadCount();
    Security.addProvider(new IsolaneProvider());
    MessageDigest.getInstance("LSH-256-256").digest(new byte[10_000]);
    Cipher cipher = Cipher.getInstance("LEA/GCM/NoPadding");
    cipher.init(Cipher.ENCRYPT_MODE, KEY, new GCMParameterSpec(128, new byte[12]));
    cipher.doFinal(new byte[10_000]);
    long started = ManagementFactory.getThreadMXBean().getTotalStartedThreadCount() - before;
    System.out.println("threads started: " + started);
  }

  static void rsaSignature() throws Exception {
    PrivateKey key = RsaFixtures.PAIR.getPrivate();
    assertArrayEquals(
        RsaFixtures.sign(RsaFixtures.SUN_RSA, "SHA256withRSA", key, DATA),
        RsaFixtures.sign(new IsolaneProvider(), "SHA256withRSA", key, DATA));
  }

  static void warmUp() throws Exception {
    Kernels.warmUp();
    System.out.println(Kernels.report());
  }

  static void warmUpLsh512() throws Exception {
    Kernels.warmUp("LSH-512");
    System.out.println(Kernels.report());
  }

  /** These are enough for C1, and too few for C2. */
  static void shortDigests() throws Exception {
    Provider provider = new IsolaneProvider();
    for (String name : List.of("LSH-256", "LSH-512")) {
      for (int i = 0; i < 300; i++) {
        MessageDigest.getInstance(name, provider).digest();
      }
    }
  }

  static void warmUpByName() throws Exception {
    Kernels.warmUp("SQIsign-p324-3", "LEA");
    printStates();
  }

  /** A kernel that warms up alone finds no profiles that other kernels have left. */
  static void warmUpAlone() throws Exception {
    String name = System.getProperty("kernel");
    for (KernelChooser<?> chooser :
        List.of(
            LeaFamily.CHOOSER,
            GhashFamily.CHOOSER,
            FoldFamily.CHOOSER,
            LshFamily.CHOOSER_512,
            AddFamily.CHOOSER,
            MultiplyFamily.CHOOSER)) {
      if (chooser.family.name().equals(name) && chooser.family.isNeeded()) {
        warmUpWithoutBoxing(chooser);
      }
    }
    printStates();
  }

  static void slicedGhashAllocation() throws Exception {
    KernelFamily<GhashKernel> family = GhashFamily.CHOOSER.family;
    Callable<?> run = Executors.callable(family.trial(family.sliced())::run);
    Allocation.assertFallsTo(0, 5, "sliced GHASH", run);
    System.out.println("nothing is allocated");
  }

  private static <K> void warmUpWithoutBoxing(KernelChooser<K> chooser) throws Exception {
    chooser.startWarmUp();
    chooser.awaitWarmUp(System.nanoTime() + KernelChooser.LONGEST_WARM_UP_NANOS);
    Trial trial = chooser.family.trial(chooser.select(0));
    Callable<?> run = Executors.callable(trial::run);
    Allocation.assertFallsTo(trial.ownBytes(), 20_000, chooser.family.name(), run);
  }

  private static void printStates() {
    Kernels.status().values().stream()
        .collect(groupingBy(KernelStatus::state, mapping(KernelStatus::name, toList())))
        .forEach((state, names) -> System.out.println(state + ": " + names));
    System.out.println(Kernels.report());
  }

  static void warmUpEveryService() throws Exception {
    List<String> unknown = new ArrayList<>();
    for (Provider.Service service : new IsolaneProvider().getServices()) {
      try {
        Kernels.warmUp(service.getAlgorithm());
      } catch (IllegalArgumentException e) {
        unknown.add(service.getAlgorithm());
      }
    }
    System.out.println("unknown: " + unknown);
  }

  /** Each kernel gets work until that starts its warm-up, which a count of bytes decides. */
  static void realUse() throws Exception {
    Security.addProvider(new IsolaneProvider());
    for (LshVariant variant : List.of(LshVariant.LSH_256_256, LshVariant.LSH_512_512)) {
      String kernel = variant.algorithm().substring(0, 7);
      use(kernel, () -> MessageDigest.getInstance(variant.algorithm()).digest(DATA));
      List<byte[]> messages = Collections.nCopies(99, new byte[4096]);
      use(kernel + " batch", () -> LshBatch.digest(variant, messages));
    }
    Cipher gcm = Cipher.getInstance("LEA/GCM/NoPadding");
    gcm.init(Cipher.ENCRYPT_MODE, KEY);
    use("LEA", () -> gcm.update(DATA));
    use("GHASH", () -> gcm.update(DATA));
    Integers integers = new Integers();
    for (String kernel : List.of("add", "multiply", "modPow")) {
      use(kernel, Executors.callable(() -> integers.checkAll(100)));
    }
    use("field", () -> new Agreements("CORAL-500").check());
    awaitWarmUps();
    printStates();
  }

  private static void awaitWarmUps() throws InterruptedException {
    for (Thread thread : Thread.getAllStackTraces().keySet()) {
      if (thread.getName().startsWith("isolane")) {
        thread.join(); // The test's time limit catches one that stays.
      }
    }
  }

  /** Prints GHASH's state after records, and again after long messages. */
  static void recordsThenLongMessages() throws Exception {
    Cipher gcm = Cipher.getInstance("LEA/GCM/NoPadding", new IsolaneProvider());
    gcm.init(Cipher.ENCRYPT_MODE, KEY);
    for (int bytes : new int[] {16 << 10, 16 << 10, DATA.length}) {
      for (int done = 0; done < 4 * DATA.length; done += bytes) {
        gcm.updateAAD(DATA, 0, bytes);
      }
      awaitWarmUps();
      System.out.println(bytes + " bytes: " + Kernels.status().get("GHASH").reason() + ".");
    }
  }

  private static void use(String kernel, Callable<?> work) throws Exception {
    for (int i = 0; i < 200 && Kernels.status().get(kernel).state() == State.IDLE; i++) {
      work.call();
    }
  }

  /** Signs more than the heap holds, and then tries to verify it. */
  static void endlessMessage() throws Exception {
    KeyPair pair = NamedFixtures.pair("SQIsign");
    Signature scheme = Signature.getInstance("SQIsign", Fixtures.ISOLANE);
    scheme.initSign(pair.getPrivate());
    for (int i = 0; i < 100; i++) {
      scheme.update(DATA);
    }
    scheme.sign();
    byte[] ofNothing = scheme.sign();
    scheme.initVerify(pair.getPublic());
    for (int i = 0; i <= 1024; i++) {
      scheme.update(ByteBuffer.wrap(DATA));
    }
    System.out.println(
        assertThrows(SignatureException.class, () -> scheme.verify(ofNothing)).getMessage());
    assertTrue(scheme.verify(ofNothing));
  }

  static void endlessDerivation() throws Exception {
    KbkdfParameterSpec spec = new KbkdfParameterSpec(KEY, Kbkdf.counter(32), 1 << 30);
    JdkKdf kdf = new JdkKdf("KBKDF-CMAC-LEA");
    System.out.println(
        assertThrows(InvalidAlgorithmParameterException.class, () -> kdf.deriveData(spec))
            .getCause());
  }

  /** A message that lost a piece must get no tag, and the object must work after a new init. */
  static void endlessSivMessage() throws Exception {
    Cipher cipher = Cipher.getInstance("LEA-SIV", new IsolaneProvider());
    SecretKey key = new SecretKeySpec(new byte[32], "LEA-SIV");
    cipher.init(Cipher.ENCRYPT_MODE, key);
    assertThrows(
        IllegalStateException.class,
        () -> {
          for (int i = 0; i < 100; i++) {
            cipher.update(DATA);
          }
        });
    assertThrows(IllegalStateException.class, () -> cipher.update(new byte[1]));
    System.out.println(assertThrows(IllegalBlockSizeException.class, cipher::doFinal).getMessage());
    cipher.init(Cipher.ENCRYPT_MODE, key);
    assertEquals(16, cipher.doFinal().length);
  }

  static void endlessCiphertext() throws Exception {
    Cipher cipher = Cipher.getInstance("LEA-GCM", new IsolaneProvider());
    cipher.init(Cipher.DECRYPT_MODE, KEY, new GCMParameterSpec(128, new byte[12]));
    IllegalStateException refusal =
        assertThrows(
            IllegalStateException.class,
            () -> {
              for (int i = 0; i < 100; i++) {
                cipher.update(DATA);
              }
            });
    System.out.println(refusal.getMessage());
  }

  /** The ciphertext alone is too much for the heap, or it and the plaintext are. */
  static void streamsBeyondTheHeap() throws Exception {
    for (int mebibytes : new int[] {100, 30}) {
      Cipher cipher = Cipher.getInstance("LEA-GCM", new IsolaneProvider());
      cipher.init(Cipher.DECRYPT_MODE, KEY, new GCMParameterSpec(128, new byte[12]));
      Stream<InputStream> pieces = Stream.generate(() -> new ByteArrayInputStream(DATA));
      InputStream in =
          new SequenceInputStream(Collections.enumeration(pieces.limit(mebibytes).toList()));
      InputStream opened = new CipherInputStream(in, cipher);
      System.out.println(assertThrows(Exception.class, opened::read));
    }
  }

  /** The JDK's own policy holds, and lets no library read the default key size. */
  @SuppressWarnings("removal")
  static void underASecurityManager() throws Exception {
    Provider isolane = new IsolaneProvider();
    System.setSecurityManager(new SecurityManager());
    for (String name : List.of("RSA", "RSASSA-PSS", "DSA", "DH")) {
      Key key = KeyPairGenerator.getInstance(name, isolane).generateKeyPair().getPublic();
      System.out.println(
          name + " " + (key instanceof RSAKey rsa ? rsa.getModulus().bitLength() : 0));
    }
  }
}
