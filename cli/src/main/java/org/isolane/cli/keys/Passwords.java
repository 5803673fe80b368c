package org.isolane.cli.keys;

import static org.isolane.cli.io.User.PASSWORD_VARIABLE;

import java.io.IOException;
import java.nio.CharBuffer;
import java.util.Arrays;
import org.isolane.cli.io.FileNames;
import org.isolane.cli.io.Terminal;
import org.isolane.seal.Password;
import org.jspecify.annotations.Nullable;

/** Passwords come from a variable or the terminal. Other users can see arguments. */
public final class Passwords {
  private Passwords() {}

  /** The password that a file already has. */
  public static Password of(Terminal terminal, String file) throws IOException {
    String preset = terminal.user().presetPassword();
    return acceptVarTime(
        preset != null ? preset.toCharArray() : ask(terminal, "Password of " + shown(file)));
  }

  /** A new password, which a person types twice. */
  public static Password choose(Terminal terminal) throws IOException {
    String preset = terminal.user().presetPassword();
    return acceptVarTime(
        preset != null ? preset.toCharArray() : askTwice(terminal, "New password"));
  }

  /** Null for an empty one. A script gets no question, even if its process has a terminal. */
  static @Nullable Password chooseOrNone(Terminal terminal) throws IOException {
    String preset = terminal.user().presetPassword();
    char[] typed = {};
    if (preset != null) {
      typed = preset.toCharArray();
    } else if (terminal.user().types()) {
      typed = askTwice(terminal, "Password for the key, or nothing for none");
    }
    return typed.length == 0 ? null : acceptVarTime(typed);
  }

  private static String shown(String file) {
    return file.equals(Terminal.STANDARD_INPUT) ? "the input" : file.replaceAll("\\p{Cc}", "?");
  }

  private static char[] ask(Terminal terminal, String prompt) throws IOException {
    char[] typed = terminal.user().askSecretly(prompt + ": ");
    if (typed == null) {
      throw new IOException("a password is needed; use a terminal, or set " + PASSWORD_VARIABLE);
    }
    return typed;
  }

  private static char[] askTwice(Terminal terminal, String prompt) throws IOException {
    char[] first = ask(terminal, prompt);
    char[] second = {};
    try {
      second = first.length == 0 ? first : ask(terminal, "The same again");
      if (!areEqual(first, second)) {
        throw new IOException("the two passwords differ");
      }
      return first.clone();
    } finally {
      Arrays.fill(first, '\0');
      Arrays.fill(second, '\0');
    }
  }

  /** Only the lengths show. */
  private static boolean areEqual(char[] first, char[] second) {
    int difference = first.length ^ second.length;
    for (int i = 0; i < Math.min(first.length, second.length); i++) {
      difference |= first[i] ^ second[i];
    }
    return difference == 0;
  }

  /** Bytes that did not decode would make different passwords equal. It wipes the array. */
  private static Password acceptVarTime(char[] typed) throws IOException {
    try {
      if (FileNames.isForeign(CharBuffer.wrap(typed))) {
        throw new IOException("the password is not in the encoding of the locale");
      }
      return Password.of(typed);
    } catch (IllegalArgumentException e) {
      throw new IOException(e.getMessage(), e);
    } finally {
      Arrays.fill(typed, '\0');
    }
  }
}
