package org.isolane.coral.internal;

import java.security.InvalidKeyException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.isolane.isogeny.internal.BatchFp;
import org.isolane.isogeny.internal.kernel.BatchField;
import org.isolane.isogeny.internal.kernel.FieldFamily;
import org.isolane.isogeny.internal.kernel.Pack;
import org.jspecify.annotations.Nullable;

/**
 * Runs the {@link Action} with one agreement in each slot. That pays only if all slots are used.
 */
public final class BatchAgreement {
  /** So many agreements fill the slots of any kernel, once or twice. */
  public static final int GROUP = Pack.MAX_LANES;

  /** One agreement, and the index of its secret. The key is a new copy each time. */
  public record Entry(int index, Supplier<KernelScalars> key, Curve own, Curve peer) {
    private byte[] secret(byte[] shared) {
      return KeyDerivation.agreement(own, peer, shared);
    }
  }

  private BatchAgreement() {}

  /** Takes entries of one set, e and v, and sets the secrets of those whose peers are valid. */
  public static void agree(List<Entry> group, byte[] @Nullable [] secrets) {
    int done = inSlots(group, secrets);
    for (Entry entry : group.subList(done, group.size())) {
      try (KernelScalars key = entry.key.get()) {
        secrets[entry.index] = entry.secret(Action.apply(key, entry.peer));
      } catch (InvalidKeyException e) {
        secrets[entry.index] = null;
      }
    }
  }

  /**
   * Returns how many it has done. Those that the action refuses as a whole are left to go alone.
   */
  private static int inSlots(List<Entry> waiting, byte[] @Nullable [] secrets) {
    if (waiting.isEmpty()) {
      return 0;
    }
    CoralSet set = waiting.get(0).own.set;
    List<KernelScalars> keys = new ArrayList<>();
    try (BatchField field = FieldFamily.openBatch(set.prime(), 1, Action.PRODUCTS * set.e())) {
      if (field == null || field.slots() > waiting.size()) {
        return 0;
      }
      List<Entry> some = waiting.subList(0, field.slots());
      some.forEach(entry -> keys.add(entry.key.get()));
      List<Curve> peers = some.stream().map(Entry::peer).toList();
      byte[][] shared = Action.apply(keys, peers, new BatchFp(set.prime(), field), field);
      for (int slot = 0; slot < shared.length; slot++) {
        Entry entry = some.get(slot);
        secrets[entry.index] = shared[slot].length == 0 ? null : entry.secret(shared[slot]);
      }
      return shared.length + inSlots(waiting.subList(shared.length, waiting.size()), secrets);
    } catch (InvalidKeyException e) {
      return 0;
    } finally {
      keys.forEach(KernelScalars::close);
    }
  }
}
