package org.isolane.cli;

import static org.isolane.cli.CommandsTest.ABC;
import static org.isolane.cli.CommandsTest.EMPTY;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardWatchEventKinds;
import java.nio.file.WatchService;
import java.util.List;
import java.util.stream.Stream;
import org.isolane.cli.CommandsTest.Result;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What only a real process has: a locale, arguments in bytes, its own output file, and signals. */
@EnabledOnOs(value = OS.LINUX, disabledReason = "needs names of any bytes")
class ProcessIT {
  private static final String JAR = "java -jar \"$ROOT/cli/target/isolane.jar\" ";

  @TempDir Path folder;

  private Result shell(String script) throws Exception {
    return new Shell(folder).run(script.replace("isolane ", JAR));
  }

  @Test
  void aListLeavesItselfOut() throws Exception {
    assertEquals(
        new Result(
            0, "./a: OK\n", "isolane: ./SUMS: skipped, as it is the file that this list goes to\n"),
        shell("mkdir d; cd d; printf abc > a; isolane hash -r > SUMS && isolane hash -c SUMS"));
  }

  /** Java reads both names in CP949 as the third's. The last name ends within a character. */
  @ParameterizedTest
  @ValueSource(strings = {"C.UTF-8", "C", "xx_XX.EUC-KR"})
  void everyNameGivesItsOwnFileInAnyLocale(String locale) throws Exception {
    String script =
        """
        here=$(printf '\\353\\260\\251'); mkdir "$here"; cd "$here"
        a=$(printf '\\307\\321'); b=$(printf '\\261\\333')
        c=$(printf '\\357\\277\\275\\357\\277\\275')
        d=$(printf '\\355\\225\\234+ \\355\\225')
        printf abc > "$a"; : > "$b"; : > "$c"; printf abc > "$d"
        export LC_ALL=%s
        printf '%%s  %%s\\n' %s "./$b" %s "./$a" %3$s "./$d" %2$s "./$c" > ../expected
        isolane hash -r | cmp - ../expected &&
          isolane hash "./$b" "./$a" "./$d" "./$c" | cmp - ../expected &&
          isolane hash -c --quiet ../expected &&
          isolane keygen "$a.key" > /dev/null && test -s "$a.key.pub"
        status=$?; cd ..; rm -r "$here"; exit $status
        """;
    assertEquals(new Result(0, "", ""), shell(script.formatted(locale, EMPTY, ABC)));
  }

  /** JDK 17 has no management beans there, which RSA and CORAL ask about the processor. */
  @Test
  void aFolderThatTheLocaleCannotNameStopsNoAlgorithm() throws Exception {
    String script =
        """
        here=$(printf '\\353\\260\\251'); mkdir "$here"; cd "$here"; export LC_ALL=C
        isolane keygen -a encryption k > /dev/null && test -s k.pub
        status=$?; cd ..; rm -r "$here"; exit $status
        """;
    assertEquals(new Result(0, "", ""), shell(script));
  }

  /** The folder is signed from within in one locale, and verified from outside in another. */
  @Test
  void aFoldersSignatureLiesBesideItAndHoldsInAnyLocale() throws Exception {
    String script =
        """
        here=$(printf '\\353\\260\\251'); mkdir "$here"; isolane keygen k > /dev/null; cd "$here"
        printf abc > "$(printf '\\307\\321')"; : > "$here"; ln -s "$(printf '\\355\\225')" link
        LC_ALL=C isolane sign -k ../k . > /dev/null && cd .. &&
          LC_ALL=C.UTF-8 isolane verify -k k.pub "$here/" > /dev/null &&
          ! isolane sign -k k -o - "$here" > "$here/sig"
        status=$?; rm -r "$here" "$here.sig"; exit $status
        """;
    String inside = "standard output: the signature would be inside the folder that it signs";
    assertEquals(new Result(0, "", "isolane: " + inside + "\n"), shell(script));
  }

  @ParameterizedTest
  @ValueSource(strings = {"d/looked-at", "-r d", "-c SUMS"})
  void hashLooksAtAFileOnce(String arguments) throws Exception {
    assumeTrue(shell("strace -o calls true").exitCode() == 0, "needs strace");
    String script =
        """
        mkdir d; printf abc > d/looked-at; echo "%s  d/looked-at" > SUMS
        strace -f -o calls -e trace=%%%%stat isolane hash %s > list && grep -c looked-at calls
        """;
    assertEquals(new Result(0, "1\n", ""), shell(script.formatted(ABC, arguments)));
  }

  /** The signal comes as soon as the first draft appears. */
  @Test
  void aSignalDuringKeygenLeavesOneWholePair() throws Exception {
    Path keys = Files.createDirectory(folder.resolve("keys"));
    assertEquals(0, shell("isolane keygen keys/k").exitCode());
    try (WatchService watcher = keys.getFileSystem().newWatchService()) {
      keys.register(watcher, StandardWatchEventKinds.ENTRY_CREATE);
      Process keygen = new Shell(folder).start("exec " + JAR + "keygen -f keys/k");
      watcher.take();
      keygen.destroy();
      keygen.waitFor();
    }
    try (Stream<Path> files = Files.list(keys)) {
      assertEquals(List.of(keys.resolve("k"), keys.resolve("k.pub")), files.sorted().toList());
    }
    Result result = shell(": > m; isolane sign -k keys/k m && isolane verify -k keys/k.pub m");
    assertEquals(0, result.exitCode(), result.toString());
  }
}
