package org.isolane.isogeny.internal.kernel;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A fixed way to make the lanes of a pack from those of one or two others. It is written as in a
 * formula: {@code Mix.of("uw", "u0-u1 w0+w1 w2 w3")} names the sources u and w, and makes four
 * lanes. A lane is one term, or the sum or difference of two.
 */
public final class Mix {
  /** A lane of source 0 or 1, times 1, -1, or 0 where there is no second term. */
  record Term(int source, int lane, int sign) {}

  final Term[] first;
  final Term[] second;

  /** Made on first use. Threads that race make equal ones. */
  @Nullable LaneMix onLanes;

  private Mix(String sources, String lanes, int quads) {
    List<Term> firsts = new ArrayList<>();
    List<Term> seconds = new ArrayList<>();
    for (int quad = 0; quad < quads; quad++) {
      for (String lane : lanes.split(" ", -1)) {
        firsts.add(term(sources, lane, quad, 1));
        seconds.add(
            lane.length() == 2
                ? term(sources, lane, quad, 0)
                : term(sources, lane.substring(3), quad, lane.charAt(2) == '-' ? -1 : 1));
      }
    }
    first = firsts.toArray(new Term[0]);
    second = seconds.toArray(new Term[0]);
  }

  private static Term term(String sources, String text, int quad, int sign) {
    return new Term(sources.indexOf(text.charAt(0)), text.charAt(1) - '0' + 4 * quad, sign);
  }

  public static Mix of(String sources, String lanes) {
    return new Mix(sources, lanes, 1);
  }

  /** Takes the four lanes of the first quad, and does the same within the second. */
  public static Mix inBothQuads(String sources, String lanes) {
    return new Mix(sources, lanes, 2);
  }

  int lanes() {
    return first.length;
  }
}
