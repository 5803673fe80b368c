package org.isolane.cli.io;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Comparator;
import java.util.List;
import jdk.jfr.Recording;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordingFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(value = OS.WINDOWS, disabledReason = "a folder cannot be opened there")
class NewFileTest {
  @Test
  void theContentReachesTheDiskAndThenTheName(@TempDir Path folder) throws Exception {
    Path file = folder.resolve("file");
    Path events = folder.resolve("events");
    try (Recording recording = new Recording()) {
      recording.enable("jdk.FileForce").withoutThreshold();
      recording.start();
      NewFile.publish(new NewFile("" + file, false).holding(new byte[] {'a'}, false));
      new NewFile("" + file, true).stream(false, out -> out.write('b'));
      recording.dump(events);
    }
    List<String> forced =
        RecordingFile.readAllEvents(events).stream()
            .sorted(Comparator.comparing(RecordedEvent::getStartTime))
            .map(event -> Path.of(event.getString("path")).normalize())
            .filter(path -> path.startsWith(folder) && !path.equals(events))
            .map(path -> path.equals(folder) ? "folder" : "draft")
            .toList();
    assertEquals(List.of("draft", "folder", "draft", "folder"), forced);
    assertEquals("b", Files.readString(file));
  }

  @Test
  void aFolderThatMayOnlyBeWrittenTakesAFile(@TempDir Path folder) throws Exception {
    Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("-wx------"));
    assumeFalse(Files.isReadable(folder), "root reads every folder");
    new NewFile(folder + "/file", false).stream(false, out -> out.write('a'));
    assertEquals("a", Files.readString(folder.resolve("file")));
  }
}
