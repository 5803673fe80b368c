package org.isolane.sqisign;

import java.io.IOException;
import java.io.OutputStream;

/** A message that can be read more than once, such as {@code out -> Files.copy(path, out)}. */
@FunctionalInterface
public interface MessageSource {
  /**
   * Writes the whole message, from its start.
   *
   * @param out where it goes
   * @throws IOException if it cannot be read
   */
  void writeTo(OutputStream out) throws IOException;
}
