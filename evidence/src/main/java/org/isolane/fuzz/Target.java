package org.isolane.fuzz;

import java.util.List;

/** A parser under test, with what it must hold for any input. */
public interface Target {
  /** Valid inputs to start from. They are the same in every run. */
  List<byte[]> seeds() throws Exception;

  /** Returns whether the input was accepted. Throws for anything but the documented refusal. */
  boolean accepts(Input input) throws Exception;
}
