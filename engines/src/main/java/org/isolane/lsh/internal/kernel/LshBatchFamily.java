package org.isolane.lsh.internal.kernel;

import java.util.List;
import org.isolane.internal.dispatch.Drill;
import org.isolane.internal.dispatch.KernelChooser;
import org.isolane.internal.dispatch.KernelFamily;
import org.isolane.internal.dispatch.Trial;
import org.isolane.lsh.internal.kernel.LshBatchKernel.Layout;

/** The forms of {@link LshBatchKernel}, for one word size. */
public final class LshBatchFamily implements KernelFamily<LshBatchKernel> {
  public static final KernelChooser<LshBatchKernel> CHOOSER_256 =
      new KernelChooser<>(new LshBatchFamily(256));
  public static final KernelChooser<LshBatchKernel> CHOOSER_512 =
      new KernelChooser<>(new LshBatchFamily(512));

  private final int family;
  private final LshBatchKernel scalar;

  public LshBatchFamily(int family) {
    this.family = family;
    scalar = new LshBatchScalar(family);
  }

  @Override
  public String name() {
    return family == 256 ? "LSH-256 batch" : "LSH-512 batch";
  }

  @Override
  public LshBatchKernel scalar() {
    return scalar;
  }

  @Override
  public LshBatchKernel vector() {
    return new LshBatchVector(family);
  }

  /** Two lanes of LSH-512 are no faster than one message at a time. */
  @Override
  public int minBits() {
    return family / 2;
  }

  @Override
  public String vectorLayout(int bits) {
    boolean wide = bits == 512 && LshBatchVector.IN_REGISTERS;
    return wide
        ? "512-bit, " + 2048 / family + " messages in 24 registers"
        : Math.min(256, bits) + "-bit";
  }

  /** Each of two layouts, or the only one twice, compresses a block for each message. */
  @Override
  public Trial trial(LshBatchKernel form) {
    List<Layout> layouts = form.layouts(true);
    int block = family / 2;
    List<LshLanes> both =
        List.of(
            layouts.get(0).lanes().apply(Trial.BYTES / block),
            layouts.get(layouts.size() - 1).lanes().apply(2));
    byte[] input = Trial.input();
    byte[] states = new byte[Trial.BYTES];
    byte[] state = new byte[block / 2];
    return new Trial() {
      @Override
      public void run() {
        // A narrow layout takes a share that is as small as its use.
        compress(both.get(0), 0, BYTES / block);
        compress(both.get(1), BYTES / block, 2);
      }

      private void compress(LshLanes lanes, int firstState, int messages) {
        for (int first = 0; first < messages; first += lanes.count) {
          int used = Math.min(lanes.count, messages - first);
          for (int lane = 0; lane < used; lane++) {
            System.arraycopy(states, at(firstState + first + lane), state, 0, state.length);
            lanes.set(lane, state);
            lanes.load(lane, input, (first + lane) * block);
          }
          lanes.compress(used);
          for (int lane = 0; lane < used; lane++) {
            lanes.get(lane, state);
            System.arraycopy(state, 0, states, at(firstState + first + lane), state.length);
          }
        }
      }

      private int at(int message) {
        return message * state.length;
      }

      @Override
      public byte[] answer() {
        return states.clone();
      }
    };
  }

  @Override
  public Drill drill(LshBatchKernel vector) {
    LshLanes[] all =
        vector.layouts(true).stream().map(each -> each.lanes().apply(1)).toArray(LshLanes[]::new);
    byte[] block = new byte[family / 2];
    byte[] none = {};
    return empty -> {
      byte[] data = empty ? none : block;
      for (LshLanes lanes : all) {
        lanes.compress(empty ? 0 : 1);
        if (lanes.movesByVectors()) {
          lanes.set(0, data);
          lanes.load(0, data, 0);
          lanes.get(0, data);
        }
      }
    };
  }
}
