package org.isolane.benchmarks.compare;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.isolane.benchmarks.launch.Machine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/**
 * Measures the tables of a page again. Each stands between a comment with its JDK and its suite's
 * arguments, and a closing comment. The machine's name stands between two comments too.
 */
@Command(name = "page", description = "Measures every table of docs/performance.md again.")
public final class Page implements Callable<Integer> {
  private static final Pattern SECTION =
      Pattern.compile("(?s)<!-- JDK (\\d+): (.*?) -->\n(.*?)<!-- end -->");
  private static final Pattern MACHINE = Pattern.compile("(?s)<!-- machine -->\n(.*?)<!-- end -->");

  @Option(names = "--only", description = "A pattern that a table's arguments must contain.")
  private Pattern only = Pattern.compile("");

  @Parameters(arity = "0..1", description = "The page.")
  private Path file = Path.of("docs/performance.md");

  @Override
  public Integer call() throws IOException, InterruptedException {
    List<MatchResult> sections = SECTION.matcher(Files.readString(file)).results().toList();
    List<List<String>> commands = new ArrayList<>();
    for (MatchResult section : sections) {
      commands.add(command(section)); // A missing JDK shows now, and not in half an hour.
    }
    for (int i = 0; i < sections.size(); i++) {
      if (only.matcher(sections.get(i).group(2)).find()) {
        System.out.println(sections.get(i).group(2));
        replace(SECTION, i, tables(Machine.output(commands.get(i))));
      }
    }
    replace(
        MACHINE, 0, "The machine is this one: " + Machine.hardware(Machine.clockRate()) + ".\n");
    return 0;
  }

  private static List<String> command(MatchResult section) throws IOException {
    String variable = "JDK" + section.group(1) + "_HOME";
    String home = System.getenv(variable);
    if (home == null) {
      throw new IOException("Set " + variable + " to the folder of that JDK");
    }
    List<String> command = new ArrayList<>(List.of("env", "JAVA_HOME=" + home, "benchmarks/run"));
    command.addAll(List.of(section.group(2).split("\\s+", -1)));
    return command;
  }

  /** Keeps the tables of a suite's output, with an empty line around each. */
  static String tables(String output) {
    List<String> rows = output.lines().filter(line -> line.startsWith("|")).toList();
    StringBuilder tables = new StringBuilder();
    for (int i = 0; i < rows.size(); i++) {
      boolean header = i + 1 < rows.size() && rows.get(i + 1).startsWith("| ---");
      tables.append(header ? "\n" : "").append(rows.get(i)).append('\n');
    }
    return tables.append('\n').toString();
  }

  /** It reads the page afresh, so that a run that is cut short keeps its tables. */
  private void replace(Pattern pattern, int index, String body) throws IOException {
    String page = Files.readString(file);
    MatchResult place = pattern.matcher(page).results().toList().get(index);
    int group = place.groupCount();
    Path draft = file.resolveSibling(file.getFileName() + ".new");
    Files.writeString(
        draft, page.substring(0, place.start(group)) + body + page.substring(place.end(group)));
    Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
  }
}
