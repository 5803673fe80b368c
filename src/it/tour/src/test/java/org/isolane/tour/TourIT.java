package org.isolane.tour;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.Security;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each program in a JVM of its own, on the class path and on the module path. */
class TourIT {
  @TempDir Path folder;

  private String run(String path, Class<?> program, List<String> flags, String... args)
      throws Exception {
    String jars =
        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
            .filter(jar -> new File(jar).getName().matches("(isolane|bc|tour).*\\.jar"))
            .collect(Collectors.joining(File.pathSeparator));
    List<String> command =
        new ArrayList<>(List.of(System.getProperty("java.home") + "/bin/java", path, jars));
    command.addAll(flags);
    command.addAll(
        path.equals("-p")
            ? List.of("-m", "org.isolane.tour/" + program.getName())
            : List.of(program.getName()));
    command.addAll(List.of(args));
    Process process =
        new ProcessBuilder(command).redirectError(folder.resolve("err").toFile()).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertEquals(0, process.waitFor(), Files.readString(folder.resolve("err")));
    return output;
  }

  @ParameterizedTest
  @ValueSource(strings = {"-cp", "-p"})
  void allKindsOfAlgorithmWorkWithAndWithoutVectors(String path) throws Exception {
    String expected =
        "5fbf365daea5446a7053c52b57404d77a07a5f48a1f7c1963a0898ba1b714741"
            + "\nabc\nabc\nIsolane true\nIsolane true\nIsolane 256\n32 true\n";
    assertEquals(expected, run(path, Tour.class, List.of()));
    List<String> vectors =
        List.of("--add-modules=jdk.incubator.vector", "-Disolane.kernels=vector256");
    assertEquals(expected, run(path, Tour.class, vectors));
  }

  @ParameterizedTest
  @ValueSource(strings = {"-cp", "-p"})
  void postQuantumTlsWorks(String path) throws Exception {
    String store =
        System.getProperty("isolane.root") + "/provider/src/test/resources/stored/jdk17.p12";
    assertEquals(
        "42 X25519-CORAL-2000 TLS_LEA_256_GCM_SHA384\n",
        run(path, TlsTour.class, List.of(), store, "secret"));
  }

  @ParameterizedTest
  @CsvSource({"-cp, null", "-p, org.isolane.provider"})
  void everyWayOfRegistrationWorks(String path, String module) throws Exception {
    String later = "later " + module + " 32\n";
    assertEquals(later, run(path, Registration.class, List.of(), "add"));
    assertEquals(later, run(path, Registration.class, List.of(), "loader"));
    assertEquals("first " + module + " 32\n", run(path, Registration.class, List.of(), "insert"));
    int free = 1;
    while (Security.getProperty("security.provider." + free) != null) {
      free++;
    }
    Path file =
        Files.writeString(folder.resolve("providers"), "security.provider." + free + "=Isolane");
    assertEquals(
        later,
        run(path, Registration.class, List.of("-Djava.security.properties=" + file), "file"));
  }
}
