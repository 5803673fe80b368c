package org.isolane.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * The text of one generated class. The build runs {@link #main}.
 *
 * @param <G> the subclass, so that its own steps can follow a line
 */
public abstract class Generator<G extends Generator<G>> {
  private static final Set<Path> SAVED = new HashSet<>();

  final StringBuilder text = new StringBuilder();
  private final String packageName;
  private final String[] members;

  /** Takes the package that owns the kernel, and what to import statically from any package. */
  Generator(String owner, String... members) {
    packageName = "org.isolane." + owner + ".kernel";
    this.members = members;
  }

  /** Takes the root of the generated sources. */
  public static void main(String[] args) throws IOException {
    Path root = Path.of(args[0]);
    FoldGenerator.writeAll(root);
    TileGenerator.writeAll(root);
    StripGenerator.writeAll(root);
    RowsGenerator.writeAll(root);
    FieldGenerator.writeAll(root);
    MixedFieldGenerator.writeAll(root);
    LeaGenerator.writeAll(root);
    LeafGenerator.writeAll(root);
    LshGenerator.writeAll(root);
    QuartersGenerator.writeAll(root);
    EighthsGenerator.writeAll(root);
    LimbTileGenerator.writeAll(root);
    // What an earlier version wrote would be compiled too.
    try (var files = Files.walk(root)) {
      for (Path file : files.filter(f -> Files.isRegularFile(f) && !SAVED.contains(f)).toList()) {
        Files.delete(file);
      }
    }
  }

  /** Returns the text as it is saved. */
  String complete(String text) {
    return text;
  }

  @SuppressWarnings("unchecked")
  final G line(String format, Object... values) {
    text.append(format.formatted(values)).append('\n');
    return (G) this;
  }

  final G constant(String format, Object... values) {
    return line("private static final " + format + ";", values);
  }

  /** The first statement of each method with vector code. Drill says what it is for. */
  final G guard(String size) {
    String turns = "org.isolane.internal.dispatch.Turns";
    line("if (%s.isEmpty(%s)) {", turns, size);
    return line("for (var turns = new %s(); turns.next(); ) {}\nreturn;\n}", turns);
  }

  static String plus(String index, int offset) {
    return offset == 0 ? index : index + " + " + offset;
  }

  static String sum(List<Integer> indices, IntFunction<String> term) {
    return indices.isEmpty() ? "0" : String.join(" + ", indices.stream().map(term::apply).toList());
  }

  static List<Integer> range(int from, int to) {
    return IntStream.range(from, to).boxed().toList();
  }

  /** Leaves an equal file alone, so that it is not compiled again. */
  final void save(Path root) throws IOException {
    String source = "// Written by " + getClass().getSimpleName() + ". Do not edit.\n";
    source += "package " + packageName + ";\n\n";
    for (String member : members) {
      String prefix = Character.isUpperCase(member.charAt(0)) ? packageName + "." : "";
      source += "import static " + prefix + member + ";\n";
    }
    source += complete(text.toString());
    String name = source.split("final class ", 2)[1].split(" ", 2)[0];
    Path folder = Files.createDirectories(root.resolve(packageName.replace('.', '/')));
    Path file = folder.resolve(name + ".java");
    SAVED.add(file);
    if (!Files.exists(file) || !Files.readString(file).equals(source)) {
      Files.writeString(file, source);
    }
  }
}
