package org.isolane.lea.internal.kernel;

import java.util.SplittableRandom;
import org.isolane.internal.dispatch.Drill;
import org.isolane.internal.dispatch.KernelChooser;
import org.isolane.internal.dispatch.KernelFamily;
import org.isolane.internal.dispatch.Trial;

/** The forms of {@link LeaKernel}. */
public final class LeaFamily implements KernelFamily<LeaKernel> {
  private static final LeaKernel SCALAR = new LeaScalar();

  public static final KernelChooser<LeaKernel> CHOOSER = new KernelChooser<>(new LeaFamily());

  @Override
  public String name() {
    return "LEA";
  }

  @Override
  public LeaKernel scalar() {
    return SCALAR;
  }

  @Override
  public LeaKernel vector() {
    return new LeaVector();
  }

  @Override
  public int minBits() {
    return 128;
  }

  @Override
  public String vectorLayout(int bits) {
    return bits + "-bit, one block in each lane";
  }

  @Override
  public Trial trial(LeaKernel form) {
    byte[] data = Trial.input();
    int[] roundKeys = new SplittableRandom(2).ints(6 * 24).toArray();
    WordSlices x = new WordSlices();
    return new Trial() {
      @Override
      public void run() {
        int blocks = BYTES / LeaBlock.BYTES;
        form.gctr(roundKeys, data, data, 16, data, 16, 1);
        form.gctr(roundKeys, data, data, 16, data, 16, 3);
        form.loadCounters(data, x, blocks);
        form.encrypt(roundKeys, x, blocks);
        form.storeXor(x, data, 0, data, 0, blocks);
        form.load(data, 0, x, blocks);
        form.decrypt(roundKeys, x, blocks);
        form.storeXor(x, data, 0, data, 0, blocks);
      }

      @Override
      public byte[] answer() {
        return data.clone();
      }
    };
  }

  @Override
  public Drill drill(LeaKernel vector) {
    byte[] data = new byte[Trial.BYTES];
    byte[] noData = {};
    int[] noRounds = {};
    // Two rounds would take every branch, but leave the Vector API's own profiles too thin. JDK 17
    // then boxes the operation in which C2's node budget ends.
    int[] allRounds = new int[6 * 24];
    WordSlices x = new WordSlices();
    return empty -> {
      int[] roundKeys = empty ? noRounds : allRounds;
      byte[] some = empty ? noData : data;
      int blocks = empty ? 0 : 2 * IntLanes.LANES;
      vector.gctr(roundKeys, data, data, 16, data, 16, 4);
      vector.loadCounters(data, x, blocks);
      vector.load(some, 0, x, blocks);
      vector.encrypt(roundKeys, x, 4 * IntLanes.LANES);
      vector.decrypt(roundKeys, x, 4 * IntLanes.LANES);
      vector.storeXor(x, some, 0, some, 0, blocks);
    };
  }
}
