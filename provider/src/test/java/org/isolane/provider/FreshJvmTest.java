package org.isolane.provider;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeFalse;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.security.Provider;
import java.security.Security;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.isolane.internal.dispatch.KernelPolicy;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Start-up and kernel choice, each in a JVM of its own, because a warm one hides their faults. */
class FreshJvmTest {
  private static final String MODULE = "--add-modules=jdk.incubator.vector";
  private static final String ADVICE = "would run faster here with --add-modules";
  private static final int KERNELS = 10;

  @TempDir Path folder;

  private String run(int exitCode, String tool, List<String> arguments) throws Exception {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", tool).toString());
    command.addAll(arguments);
    Path log = folder.resolve("log");
    Process process =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile())
            .start();
    try {
      assertTrue(process.waitFor(3, TimeUnit.MINUTES), "the JVM did not end");
    } finally {
      process.destroyForcibly();
    }
    String output = Files.readString(log);
    assertEquals(exitCode, process.exitValue(), output);
    return output;
  }

  private String scenario(int exitCode, String name, String... flags) throws Exception {
    return java(exitCode, Scenarios.class, name, flags);
  }

  private String java(int exitCode, Class<?> main, String name, String... flags) throws Exception {
    List<String> arguments = new ArrayList<>(List.of(flags));
    arguments.addAll(List.of("-cp", System.getProperty("java.class.path"), main.getName(), name));
    return run(exitCode, "java", arguments);
  }

  private static void assertLines(int count, String part, String output) {
    assertEquals(count, output.lines().filter(line -> line.contains(part)).count(), output);
  }

  private static void assumeWideVectors() {
    assumeTrue(KernelPolicy.VECTOR.vectorBits() >= 256, "vectors here are narrower than 256 bits");
  }

  @ParameterizedTest
  @ValueSource(strings = {"code", "Isolane", "org.isolane.provider.IsolaneProvider"})
  void firstInTheListThePlatformStillWorks(String registration) throws Exception {
    String keytool = "-genkeypair -keyalg EC -dname CN=localhost -keystore k.p12 -storepass secret";
    run(0, "keytool", List.of(keytool.split(" ")));
    StringBuilder list = new StringBuilder();
    if (!registration.equals("code")) {
      list.append("security.provider.1=").append(registration).append('\n');
      int position = 2;
      for (Provider jdk : Security.getProviders()) {
        list.append("security.provider." + position++ + "=" + jdk.getName() + "\n");
      }
    }
    Files.writeString(folder.resolve("providers"), list);
    String output =
        scenario(
            0,
            registration.equals("code") ? "insertedFirst" : "platform",
            "-Djava.security.properties=providers");
    assertLines(1, "first Isolane, TLSv1.3, 12 stored keys", output);
  }

  @Test
  void lightUseLoadsNoVectorClassAndStartsNoThread() throws Exception {
    String output = scenario(0, "lightUse", MODULE, "-Xlog:class+load");
    assertLines(1, "Lsh256Scalar source", output);
    assertLines(0, " jdk.incubator.vector.", output);
    assertLines(1, "threads started: 0", output);
  }

  @Test
  void realUseMovesEveryKernelToVectorsAndLeavesNoThread() throws Exception {
    assumeWideVectors();
    String output = scenario(0, "realUse", MODULE, "-XX:ActiveProcessorCount=2");
    assertLines(KERNELS, ": vector, ", output);
    assertLines(0, ADVICE, output);
  }

  @Test
  void onlyLongMessagesGetTheFoldOfGhashCompiled() throws Exception {
    String[] flags = {MODULE, "-XX:MaxVectorSize=32", "-XX:ActiveProcessorCount=2"};
    String output = scenario(0, "recordsThenLongMessages", flags);
    assertLines(2, "16384 bytes: compiled and checked for multiplication.", output);
    assertLines(1, "1048576 bytes: compiled and checked.", output);
  }

  /** The meter decides, so the result does not depend on the machine's load. */
  @ParameterizedTest
  @ValueSource(strings = {"-Dnative.width", "-XX:UseAVX=2"})
  void warmUpEndsWithEveryPartOfEveryKernelOnVectors(String width) throws Exception {
    assumeWideVectors();
    String output = scenario(0, "warmUp", MODULE, "-XX:+IgnoreUnrecognizedVMOptions", width);
    assertLines(KERNELS, "(compiled and checked)", output);
  }

  /** This is the width of Arm's NEON. */
  @Test
  void with128BitsLshAndGcmEndOnVectors() throws Exception {
    String output = scenario(0, "warmUp", MODULE, "-XX:MaxVectorSize=16");
    for (String kernel : List.of("LSH-256", "LSH-512", "LSH-256 batch", "LEA", "GHASH")) {
      assertLines(1, kernel + ": vector, ", output);
    }
    assertLines(KERNELS - 5, ": scalar (vectors here are narrower than 256 bits)", output);
  }

  @Test
  void warmUpByNameLeavesTheRestIdle() throws Exception {
    assumeWideVectors();
    String output = scenario(0, "warmUpByName", MODULE);
    assertLines(1, "VECTOR: [LEA, GHASH, field]", output);
    assertLines(
        1, "IDLE: [LSH-256, LSH-512, LSH-256 batch, LSH-512 batch, add, multiply, modPow]", output);
    assertLines(1, "(compiled and checked for Fp2 of 326 bits)", output);
  }

  @Test
  void everyAlgorithmOfTheProviderCanBeWarmedUpByName() throws Exception {
    assertLines(1, "unknown: []", scenario(0, "warmUpEveryService", "-Disolane.kernels=scalar"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"auto", "vector"})
  void withoutFmaItsKernelsAreScalarAndHoldNoOtherBack(String policy) throws Exception {
    assumeWideVectors();
    String output = scenario(0, "warmUp", MODULE, "-XX:-UseFMA", "-Disolane.kernels=" + policy);
    for (String kernel : List.of("multiply", "modPow", "field")) {
      assertLines(1, kernel + ": scalar (the JVM has no FMA instruction here)", output);
    }
    assertLines(KERNELS - 3, ": vector, ", output);
  }

  /** An FMA would go by BigDecimal there, and a signature would take seconds. */
  @ParameterizedTest
  @ValueSource(strings = {"-Dall.modules", "--limit-modules=java.se"})
  void withoutFmaSecretPowersUseOnlyIntegers(String modules) throws Exception {
    String output = scenario(0, "rsaSignature", "-XX:-UseFMA", modules, "-Xlog:class+load");
    assertLines(1, "ScalarResidues source", output);
    assertLines(0, "MixedResidues source", output);
  }

  /** Loading the beans would add a quarter to the time of a first signature. */
  @Test
  void findingFmaLoadsNoManagementBean() throws Exception {
    assumeWideVectors();
    String output = scenario(0, "rsaSignature", "-Xlog:class+load");
    assertLines(1, "MixedResidues source", output);
    assertLines(0, "ManagementFactory source", output);
  }

  /** The clock decides there, so a busy machine may end on either form. */
  @Test
  void aRuntimeWithNoMeterRacesTheForms() throws Exception {
    assumeWideVectors();
    String modules = "--limit-modules=java.base,jdk.incubator.vector";
    String output = scenario(0, "warmUpLsh512", MODULE, modules);
    assertTrue(
        output.matches("(?s).*\nLSH-512: [^\n]*(and checked|in time|no faster)\\).*"), output);
  }

  @ParameterizedTest
  @ValueSource(strings = {"lsh256AndLea", "lsh512", "integers", "fields"})
  @EnabledIfSystemProperty(
      named = "isolane.boxing",
      matches = "true",
      disabledReason = "it takes a minute; -Disolane.boxing=true runs it")
  void compiledKernelsBoxNoVectorsAlsoAfterOtherSpecies(String name) throws Exception {
    assumeWideVectors();
    assumeFalse(
        name.equals("lsh512") && Runtime.version().feature() == 21,
        "LSH-512 can pass C2's node budget on JDK 21, the known gap of docs/internals/kernels.md");
    String output = java(0, Boxing.class, name, MODULE, "-Xbatch", "-Disolane.kernels=vector");
    assertLines(1, "nothing is boxed", output);
  }

  @ParameterizedTest
  @ValueSource(strings = {"lsh256", "lsh512Alone"})
  @EnabledIfSystemProperty(named = "isolane.boxing", matches = "true")
  void with128BitsLshBoxesNoVectorsAlsoAfterOtherSpecies(String name) throws Exception {
    String[] flags = {MODULE, "-Xbatch", "-XX:MaxVectorSize=16", "-Disolane.kernels=vector128"};
    assertLines(1, "nothing is boxed", java(0, Boxing.class, name, flags));
  }

  /** A small container has this collector, and C2's node budget ends elsewhere with it. */
  @Test
  @EnabledIfSystemProperty(named = "isolane.boxing", matches = "true")
  void underTheSerialCollectorLsh256BoxesNoVectorsAfterOtherSpecies() throws Exception {
    assumeWideVectors();
    String[] flags = {MODULE, "-Xbatch", "-XX:+UseSerialGC", "-Disolane.kernels=vector"};
    assertLines(1, "nothing is boxed", java(0, Boxing.class, "lsh256", flags));
  }

  /** If C1 first compiles such a method without a profile, it never reaches C2. */
  @Test
  void c1GivesUpOnNoFormOfLshFor128Bits() throws Exception {
    String[] flags = {MODULE, "-Xbatch", "-XX:+PrintCompilation", "-Disolane.kernels=vector128"};
    String output = scenario(0, "shortDigests", flags);
    assertTrue(output.contains("Lsh256Vector") && output.contains("Lsh512Eighths::steps"), output);
    assertLines(0, "out of virtual registers", output);
  }

  @ParameterizedTest
  @ValueSource(strings = {"LEA", "GHASH", "LSH-512", "add", "multiply"})
  void aKernelThatWarmsUpAloneBoxesNoVectors(String kernel) throws Exception {
    assumeWideVectors();
    String output = scenario(0, "warmUpAlone", MODULE, "-Xbatch", "-Dkernel=" + kernel);
    assertLines(1, "VECTOR: [" + kernel + "]", output);
  }

  /** A spot check would take an allocation for a boxed vector, and drop the form with a warning. */
  @Test
  void slicedGhashAllocatesNothingEvenUncompiled() throws Exception {
    assertLines(1, "nothing is allocated", scenario(0, "slicedGhashAllocation", "-Xint"));
  }

  @Test
  void withoutTheModuleTheFlagIsAdvisedOnceAndOnlyInRealUse() throws Exception {
    assumeWideVectors();
    assertLines(0, ADVICE, scenario(0, "lightUse"));
    String output = scenario(0, "warmUp");
    assertLines(1, ADVICE, output);
    assertLines(
        KERNELS, "scalar (the vector module is absent; start Java with --add-modules", output);
  }

  @ParameterizedTest
  @CsvSource({
    "-Xint, the C2 compiler is off",
    "-XX:TieredStopAtLevel=1, the C2 compiler is off",
    "-XX:TieredStopAtLevel=3, the C2 compiler is off",
    "-XX:MaxVectorSize=8, vectors here are narrower than",
    "-Disolane.kernels=scalar, -Disolane.kernels=scalar"
  })
  void anotherObstacleMeansScalarAndNoAdvice(String flag, String reason) throws Exception {
    for (String module : List.of(MODULE, "-Dunused")) {
      String output = scenario(0, "warmUp", module, flag);
      assertLines(KERNELS, ": scalar (" + reason, output);
      assertFalse(output.contains(ADVICE), output);
    }
  }

  @Test
  void worksOnARuntimeWithOnlyTheBaseModule() throws Exception {
    assertLines(KERNELS, ": scalar (", scenario(0, "warmUp", "--limit-modules=java.base"));
  }

  @Test
  void vectorRunsFromTheFirstCall() throws Exception {
    assumeWideVectors();
    String output = scenario(0, "lightUse", MODULE, "-Disolane.kernels=vector", "-Xlog:class+load");
    assertLines(1, "Lsh256Vector source", output);
    assertLines(1, "threads started: 0", output);
  }

  @ParameterizedTest
  @CsvSource({"fast, is unknown; use auto", "vector, needs the vector module; start Java with"})
  void aValueThatCannotBeObeyedStopsTheProvider(String value, String advice) throws Exception {
    String output = scenario(1, "lightUse", "-Disolane.kernels=" + value);
    assertLines(1, "ProviderException: -Disolane.kernels=" + value + " " + advice, output);
  }

  @ParameterizedTest
  @CsvSource({"-Xmx64m, the heap is full; raise -Xmx", "-Xmx1500m, takes at most 1 GiB"})
  void signingStreamsAndVerificationRefusesClearly(String heap, String refusal) throws Exception {
    assertLines(1, refusal, scenario(0, "endlessMessage", heap));
  }

  @Test
  void gcmDecryptionBeyondTheHeapIsRefusedClearly() throws Exception {
    String advice = "raise -Xmx. LeaCipher.doFinal(SeekableByteChannel";
    assertLines(1, advice, scenario(0, "endlessCiphertext", "-Xmx64m"));
    assertLines(2, advice, scenario(0, "streamsBeyondTheHeap", "-Xmx56m", "-XX:+UseSerialGC"));
  }

  @Test
  void defaultKeySizesHoldUnderASecurityManager() throws Exception {
    assumeTrue(Runtime.version().feature() == 17, "later JDKs allow no security manager");
    String output = scenario(0, "underASecurityManager", "-Djdk.security.defaultKeySize=RSA:1536");
    assertLines(1, "RSA 1536", output);
    assertLines(1, "RSASSA-PSS 2048", output);
  }

  @Test
  void aDerivedKeyBeyondTheHeapIsRefusedClearly() throws Exception {
    assumeTrue(JdkKdf.EXISTS, "this JDK has no javax.crypto.KDF");
    assertLines(
        1, "no room for a key of 1073741824 bytes", scenario(0, "endlessDerivation", "-Xmx64m"));
  }

  @Test
  void aMessageThatOutgrowsTheHeapGetsNoTagFromSiv() throws Exception {
    assertLines(1, "the heap is full; raise -Xmx", scenario(0, "endlessSivMessage", "-Xmx32m"));
  }
}
