package org.isolane.sqisign.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.isolane.isogeny.internal.Element;
import org.isolane.isogeny.internal.Fp;
import org.isolane.isogeny.internal.ScalarFp;
import org.isolane.isogeny.internal.kernel.Pack;
import org.isolane.sqisign.internal.Verification.Claim;

/** Runs the formulas of {@link Verification} with one signature in each slot, where that pays. */
public final class BatchVerification {
  /** So many signatures fill the slots of any kernel, once or twice. */
  public static final int GROUP = Pack.MAX_LANES;

  /** One signature, and the index of its verdict. */
  @SuppressWarnings("ArrayRecordComponent") // Never changed, and never compared.
  public record Entry(int index, PublicCurve key, byte[] message, byte[] signature) {}

  private record Pending(Entry entry, Claim claim) {}

  private final SqiSet set;
  private final boolean[] verdicts;

  private BatchVerification(SqiSet set, boolean[] verdicts) {
    this.set = set;
    this.verdicts = verdicts;
  }

  /** Takes entries of one set, and sets the verdicts of the valid ones. */
  public static void verify(List<Entry> group, boolean[] verdicts) {
    new BatchVerification(group.get(0).key.set, verdicts).verify(group);
  }

  private void verify(List<Entry> group) {
    try (Fp fp = new ScalarFp(set.prime())) {
      List<Pending> waiting = new ArrayList<>();
      List<Pending> alone = new ArrayList<>();
      for (Entry entry : group) {
        try {
          Claim claim = Claim.decode(fp, entry.key, entry.signature);
          (needsNoSearch(claim) ? waiting : alone).add(new Pending(entry, claim));
        } catch (Degenerate e) {
          verdicts[entry.index] = false;
        }
      }
      alone.addAll(inSlots(waiting));
      for (Pending one : alone) {
        run(Workspace.forPublic(set.prime()), List.of(one));
      }
    }
  }

  /** The search behind an unwritten hint takes its own time on each curve. */
  private static boolean needsNoSearch(Claim claim) {
    return Hints.isWritten(claim.key().hint())
        && Hints.isWritten(claim.fields().challengeHint())
        && Hints.isWritten(claim.fields().auxiliaryHint());
  }

  /** Returns those that are too few. Below three quarters of the slots, one by one is faster. */
  private List<Pending> inSlots(List<Pending> waiting) {
    Workspace space = waiting.size() < 2 ? null : Workspace.forBatch(set.prime());
    if (space == null || 4 * waiting.size() < 3 * space.fp().slots) {
      return waiting;
    }
    int count = Math.min(waiting.size(), space.fp().slots);
    run(space, waiting.subList(0, count));
    return inSlots(waiting.subList(count, waiting.size()));
  }

  /** Spare slots repeat a signature. Closes the workspace. */
  private void run(Workspace space, List<Pending> some) {
    try (space) {
      List<Claim> claims =
          IntStream.range(0, space.fp().slots)
              .mapToObj(i -> some.get(i % some.size()).claim)
              .toList();
      Element commitments = Verification.commitments(space, claims);
      for (int slot = 0; slot < some.size(); slot++) {
        Entry entry = some.get(slot).entry;
        Verification verification = new Verification(claims.get(slot), commitments, slot);
        verification.update(entry.message, 0, entry.message.length);
        verdicts[entry.index] = verification.finish() && space.isSound(slot);
      }
    } catch (Degenerate e) {
      some.forEach(one -> verdicts[one.entry.index] = false);
    }
  }
}
