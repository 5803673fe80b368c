package org.isolane.cli;

import static org.isolane.cli.CommandsTest.ABC;
import static org.isolane.cli.Shell.ROOT;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.Key;
import java.security.KeyStore;
import java.security.Security;
import java.util.Arrays;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import org.isolane.cli.CommandsTest.Result;
import org.isolane.cli.keys.Fingerprint;
import org.isolane.cli.keys.KeyFiles;
import org.isolane.kernels.KernelStatus;
import org.isolane.kernels.Kernels;
import org.isolane.provider.IsolaneProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledIfSystemProperty;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The launcher and the built jars, used from outside. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "needs a POSIX shell")
class PackagedIT {
  private static final String VERSION = System.getProperty("isolane.version");

  @TempDir Path folder;

  private Result shell(String script) throws Exception {
    return new Shell(folder).run(script);
  }

  /** This JVM has the module too, and hashes too little to have timed a kernel. */
  private static void assumeVectors() {
    KernelStatus kernel = Kernels.status().get("LSH-256");
    assumeFalse(kernel.state() == KernelStatus.State.SCALAR, kernel.reason());
  }

  @Test
  void theLauncherPassesInputOutputAndExitCodesThroughALink() throws Exception {
    Files.createSymbolicLink(folder.resolve("my link"), ROOT.resolve("isolane"));
    assertEquals(new Result(0, ABC + "  -\n", ""), shell("printf abc | './my link' hash"));
    assertEquals(
        new Result(1, "", "isolane: no such: No such file or directory\n"),
        shell("'./my link' hash 'no such'"));
    assertEquals(new Result(0, "isolane " + VERSION + "\n", ""), shell("'./my link' --version"));
    assertEquals(2, shell("'./my link'").exitCode());
    assertEquals(
        new Result(
            1,
            "",
            "isolane: -Disolane.kernels=x is unknown; use auto, scalar, vector, vector128,"
                + " vector256 or vector512\n"),
        shell("JAVA_OPTS='-XX:+UseG1GC -Disolane.kernels=x' './my link' info"));
  }

  @Test
  void theReadmesFirstCommandRunsOnVectors() throws Exception {
    Result result = shell("\"$ROOT/isolane\" demo \"$ROOT/README.md\"");
    assertEquals(0, result.exitCode(), result.err());
    assumeVectors();
    for (String kernel : List.of("LSH-256", "LSH-512", "LEA", "GHASH", "modPow", "field")) {
      assertTrue(result.out().contains("\n  " + kernel + ": vector, "), result.out());
    }
  }

  @Test
  void noStateOfTheClassArchiveDoesHarm() throws Exception {
    String copy =
        """
        mkdir -p copy/cli/target && cd copy && cp "$ROOT/isolane" . &&
        for each in pom.xml META-INF src engines provider tls seal cli/pom.xml cli/src; do
          ln -s "$ROOT/$each" $each
        done && cp "$ROOT/cli/target/isolane.jar" cli/target && cd .. && printf abc > abc &&
        """;
    String hash = "copy/isolane hash < abc";
    Result right = new Result(0, ABC + "  -\n", "");
    assertEquals(right, shell(copy + hash));
    Path archive = archives().get(0);
    byte[] whole = Files.readAllBytes(archive);
    assertTrue(whole.length > 1 << 20);

    byte[] damaged = whole.clone();
    Arrays.fill(damaged, 1 << 16, damaged.length, (byte) 0x55);
    for (byte[] content : List.of(damaged, Arrays.copyOf(whole, 1 << 20), new byte[0])) {
      Files.delete(archive);
      Files.write(archive, content);
      assertEquals(right, shell(hash));
    }
    Files.delete(archive);
    assertEquals(right, shell(hash));
    Path size = Path.of(archive + ".size");
    Files.delete(size);
    Files.createSymbolicLink(size, folder.resolve("no/such")); // Not even root can write it.
    assertEquals(right, shell(hash));
    assertEquals(List.of(), archives());

    assertEquals(right, shell("touch -t 209901010000 copy/cli/target/isolane.jar && " + hash));
    assertEquals(1, archives().size(), "another jar gets its own");
  }

  private List<Path> archives() throws IOException {
    try (Stream<Path> files = Files.list(folder.resolve("copy/cli/target"))) {
      return files.filter(file -> file.toString().endsWith(".jsa")).toList();
    }
  }

  @Test
  void hashWarmsUpOnlyForAFileThatRepaysIt() throws Exception {
    assumeVectors();
    String hash = "JAVA_OPTS=-Disolane.kernels.delay=999999 \"$ROOT/isolane\" hash -v big";
    for (long size : new long[] {64 << 20, 1 << 30}) {
      try (RandomAccessFile sparse = new RandomAccessFile(folder.resolve("big").toFile(), "rw")) {
        sparse.setLength(size);
      }
      String report = shell(hash).err();
      assertEquals(size < 1 << 30, report.contains("LSH-256: scalar (not in real use"), report);
    }
  }

  @Test
  void koreanFileNamesWorkInThePosixLocale() throws Exception {
    String script =
        """
        name=$(printf '\\355\\225\\234.txt'); printf abc > "$name"; export LC_ALL=C
        "$ROOT/isolane" hash "$name" | "$ROOT/isolane" hash -c; rm "$name"
        """;
    assertEquals(new Result(0, "\ud55c.txt: OK\n", ""), shell(script));
  }

  @Test
  void stoppingTheLauncherStopsJava() throws Exception {
    Process launcher =
        new Shell(folder).start("exec \"$ROOT/isolane\" speed --seconds 100 LSH-256");
    while (launcher.isAlive() && Files.size(folder.resolve("out")) == 0) {
      Thread.sleep(50);
    }
    List<ProcessHandle> children = launcher.descendants().toList();
    launcher.destroy();
    assertEquals(143, new Shell(folder).finish(launcher).exitCode());
    assertEquals(2, children.size());
    assertTrue(children.stream().noneMatch(ProcessHandle::isAlive));
  }

  /** The digest is Crypto++'s. */
  @Test
  void hashesOver4GiBInASmallHeapWithProgress() throws Exception {
    try (RandomAccessFile sparse = new RandomAccessFile(folder.resolve("big").toFile(), "rw")) {
      sparse.setLength((4L << 30) + 5);
    }
    String options = "JAVA_OPTS='-Xmx24m -Disolane.cli.terminal=true' ";
    Result result = shell(options + "\"$ROOT/isolane\" hash -a LSH-512-256 big");
    assertEquals(
        "5e8cdfc55c8d4c923b3bc14a765de67b791d23e3d8ec9727149a258710322cff  big\n", result.out());
    assertTrue(
        result.err().matches("(\r\\d+%, [\\d,]+ MB, [\\d,]+ MB/s *\r)+\r +\r"), result.err());
  }

  @Test
  void aFileBeyondTheHeapIsSignedAndACertificateVerifiesIt() throws Exception {
    String keytool =
        "\"$JAVA_HOME/bin/keytool\" -providerpath \"$ROOT/cli/target/isolane.jar\" -providerclass"
            + " org.isolane.provider.IsolaneProvider -keystore k.p12 -storepass secret -alias k ";
    String made = "-genkeypair -keyalg SQIsign-p324-3 -sigalg SQIsign-p324-3 -dname CN=k && ";
    Result result =
        shell(
            keytool
                + made
                + keytool
                + "-exportcert -file k.der && "
                + keytool
                + "-exportcert -rfc -file k.pem");
    assertEquals(0, result.exitCode(), result.toString());
    Security.addProvider(new IsolaneProvider());
    char[] password = "secret".toCharArray();
    Key key =
        KeyStore.getInstance(folder.resolve("k.p12").toFile(), password).getKey("k", password);
    Files.write(folder.resolve("key"), key.getEncoded());

    String isolane = "head -c 150000000 /dev/zero | JAVA_OPTS=-Xmx32m \"$ROOT/isolane\" ";
    result =
        shell(
            isolane
                + "sign -k key -o sig - && "
                + isolane
                + "verify -k k.der -s sig - && "
                + isolane
                + "verify -k k.pem -s sig -");
    String fingerprint =
        Fingerprint.of(
            KeyFiles.certificate(Files.readAllBytes(folder.resolve("k.der")))
                .getPublicKey()
                .getEncoded());
    assertEquals(
        "Wrote sig\nKey fingerprint: " + fingerprint + "\n-: OK\n-: OK\n",
        result.out(),
        result.err());
  }

  @Test
  void theJarHoldsNoLibraryUnderItsOwnName() throws IOException {
    try (JarFile jar = new JarFile(ROOT + "/cli/target/isolane.jar")) {
      Stream<String> classes =
          jar.stream().map(JarEntry::getName).filter(n -> n.endsWith(".class"));
      assertEquals(List.of(), classes.filter(name -> !name.startsWith("org/isolane/")).toList());
    }
  }

  @Test
  void hashLoadsNoLibraryButPicocli() throws Exception {
    String loaded =
        shell("java -verbose:class -jar \"$ROOT/cli/target/isolane.jar\" hash out").out();
    assertTrue(loaded.contains("org.isolane.cli.internal.picocli.CommandLine "), loaded);
    for (String slow : List.of(".bouncycastle.", ".commons.", " java.sql.")) {
      assertFalse(loaded.contains(slow), slow);
    }
  }

  @Test
  void theJarMakesACertificateThatItsClientAccepts() throws Exception {
    String script =
        """
        isolane="$ROOT/isolane"; : > log
        "$isolane" tls serve --port 0 --connections 1 --coral 500 > log &
        until grep -q '^Try: .*/$' log; do kill -0 $! || exit; sleep 0.1; done
        "$isolane" $(sed -n 's|^Try: ./isolane||p' log) || kill $!
        wait $!
        """;
    Result result = shell(script);
    assertEquals(0, result.exitCode(), result.toString());
    assertTrue(result.out().startsWith("Hello from Isolane"), result.out());
  }

  @Test
  void anApplicationRunsOnTheJarAlone() throws Exception {
    Path program = ROOT.resolve("src/it/tour/src/main/java/org/isolane/tour/Tour.java");
    Path away =
        Files.createDirectories(folder.resolve("org/isolane/tour")); // From its module-info.
    Files.copy(program, away.resolve("Tour.java"));
    assertEquals(
        new Result(0, ABC + "\nabc\nabc\nIsolane true\nIsolane true\nIsolane 256\n32 true\n", ""),
        shell("\"$JAVA_HOME/bin/java\" -cp \"$ROOT/cli/target/isolane.jar\" org/*/*/Tour.java"));
  }

  @ParameterizedTest
  @DisabledIfSystemProperty(named = "quick", matches = ".*", disabledReason = "-Dquick skips them")
  @CsvSource({"engines, lsh/Lsh", "provider, provider/IsolaneProvider", "tls, tls/TlsOptions"})
  void sourcesAndJavadocAreBuilt(String module, String type) throws Exception {
    String jar = "%s/%s/target/isolane-%2$s-%s-".formatted(ROOT, module, VERSION);
    try (JarFile sources = new JarFile(jar + "sources.jar");
        JarFile javadoc = new JarFile(jar + "javadoc.jar")) {
      assertNotNull(sources.getEntry("org/isolane/" + type + ".java"));
      assertNotNull(javadoc.getEntry("org.isolane." + module + "/org/isolane/" + type + ".html"));
      assertTrue(javadoc.stream().noneMatch(page -> page.getName().contains("internal")));
    }
  }
}
