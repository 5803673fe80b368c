package org.isolane.provider;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Compiles and runs each block of Java in the recipes and the migration guide. */
class RecipesTest {
  private static final Pattern BLOCK = Pattern.compile("```java\\R(.*?)```", Pattern.DOTALL);

  @TempDir private Path folder;

  @AfterEach
  void uninstall() {
    IsolaneProvider.uninstall();
  }

  private static List<String> blocks(String page) throws IOException {
    String text = Files.readString(Path.of(System.getProperty("isolane.root"), "docs", page));
    return BLOCK.matcher(text).results().map(block -> block.group(1)).toList();
  }

  /** The first block has the imports of all, and the second installs the provider. */
  @Test
  void everyRecipeRunsAndItsAssertionsHold() throws Exception {
    List<String> blocks = new ArrayList<>(blocks("recipes.md"));
    blocks.addAll(blocks("migrating.md"));
    StringBuilder source = new StringBuilder(blocks.remove(0));
    source.append("public class Recipes {\npublic static void run() throws Exception {\n");
    for (String block : blocks) {
      assertTrue(block.contains("assert "), block);
      if (JdkKdf.EXISTS || !block.contains("KDF.getInstance")) {
        source.append("{\n").append(block).append("}\n");
      }
    }
    assertTrue(blocks.size() > 10);
    Path file = Files.writeString(folder.resolve("Recipes.java"), source.append("}\n}\n"));
    ByteArrayOutputStream errors = new ByteArrayOutputStream();
    String[] options = {
      "-encoding",
      "UTF-8",
      "-proc:none",
      "-cp",
      System.getProperty("java.class.path"),
      file.toString()
    };
    int exitCode = ToolProvider.getSystemJavaCompiler().run(null, errors, errors, options);
    assertEquals(0, exitCode, errors.toString(UTF_8));
    URL[] classes = {folder.toUri().toURL()};
    try (URLClassLoader loader = new URLClassLoader(classes, getClass().getClassLoader())) {
      loader.setDefaultAssertionStatus(true);
      loader.loadClass("Recipes").getMethod("run").invoke(null);
    }
  }
}
