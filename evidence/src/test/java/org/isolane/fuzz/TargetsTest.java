package org.isolane.fuzz;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class TargetsTest {
  static List<String> names() {
    return Targets.NAMES;
  }

  /** A target that refused its own seeds would never get past the first check. */
  @ParameterizedTest
  @MethodSource("names")
  void everySeedIsAccepted(String name) throws Exception {
    Target target = Targets.named(name);
    List<byte[]> seeds = target.seeds();
    assertTrue(seeds.size() >= 3);
    for (int i = 0; i < seeds.size(); i++) {
      assertTrue(target.accepts(new Input(seeds.get(i))), "seed " + i);
    }
  }
}
