package org.isolane.lsh.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.isolane.internal.Endian;
import org.isolane.lsh.internal.kernel.LshBatchKernel.Layout;
import org.isolane.lsh.internal.kernel.LshLanes;

/**
 * Hashes a run of messages on one thread. A lane that finishes takes the next message. When too few
 * are left, they move to a narrower layout, and in the end go one at a time. Only the lengths show.
 */
public final class BatchHasher {
  private final LshState iv;
  private final int blockBytes;
  private final int digestBytes;
  private final byte[][] messages;
  private final byte[][] digests;
  private final byte[] ivWords;
  private final byte[] words;
  private final byte[] lastBlock;

  /** A message that a wider layout has begun. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Begun(int owner, int offset, byte[] state) {}

  private final List<Begun> begun = new ArrayList<>();

  /** The index of each message in the low half. The longest go first, so lanes end together. */
  private long[] order = {};

  private int next;

  /** The message in each lane, and how much of it has been loaded. */
  private int[] owners = {};

  private int[] offsets = {};
  private int used;

  public BatchHasher(
      LshState iv, int blockBytes, int digestBytes, byte[][] messages, byte[][] digests) {
    this.iv = iv;
    this.blockBytes = blockBytes;
    this.digestBytes = digestBytes;
    this.messages = messages;
    this.digests = digests;
    ivWords = new byte[blockBytes / 2];
    iv.get(ivWords);
    words = new byte[ivWords.length];
    lastBlock = new byte[blockBytes];
  }

  /** Sets the digests of the messages in a range. It is called once. */
  public void hash(int from, int to) {
    order = new long[to - from];
    long bytes = 0;
    for (int i = from; i < to; i++) {
      long blocks = messages[i].length / blockBytes + 1L;
      order[i - from] = (-blocks << Integer.SIZE) | i;
      bytes += blocks * blockBytes;
    }
    Arrays.sort(order);
    for (Layout layout : iv.batchLayouts(order.length < 2 ? 0 : (int) Math.min(bytes, 1 << 30))) {
      if (waiting() >= layout.least() && bytes >= layout.leastBytes()) {
        run(layout.lanes().apply(waiting()), layout.least());
      }
    }
    if (waiting() > 0) {
      finishAlone();
    }
    Arrays.fill(words, (byte) 0);
    Arrays.fill(lastBlock, (byte) 0);
  }

  private int waiting() {
    return begun.size() + order.length - next;
  }

  private void run(LshLanes lanes, int least) {
    owners = new int[lanes.count];
    offsets = new int[lanes.count];
    for (used = 0; used < lanes.count && waiting() > 0; used++) {
      lanes.set(used, take(used));
    }
    while (used >= least) {
      boolean anyEnds = false;
      for (int lane = 0; lane < used; lane++) {
        anyEnds |= load(lanes, lane);
      }
      lanes.compress(used);
      for (int lane = used - 1; anyEnds && lane >= 0; lane--) {
        if (offsets[lane] < 0) {
          replace(lanes, lane);
        }
      }
    }
    for (int lane = 0; lane < used; lane++) {
      lanes.get(lane, words);
      begun.add(new Begun(owners[lane], offsets[lane], words.clone()));
    }
    lanes.wipe();
  }

  /** Gives a lane to the next message, and returns its state. */
  private byte[] take(int lane) {
    if (begun.isEmpty()) {
      owners[lane] = (int) order[next++];
      offsets[lane] = 0;
      return ivWords;
    }
    Begun message = begun.remove(begun.size() - 1);
    owners[lane] = message.owner;
    offsets[lane] = message.offset;
    System.arraycopy(message.state, 0, words, 0, words.length);
    Arrays.fill(message.state, (byte) 0);
    return words;
  }

  /** Returns whether the block is the last, which leaves an offset of -1. */
  private boolean load(LshLanes lanes, int lane) {
    byte[] message = messages[owners[lane]];
    int offset = offsets[lane];
    boolean last = message.length - offset < blockBytes;
    lanes.load(lane, last ? padded(message, offset) : message, last ? 0 : offset);
    offsets[lane] = last ? -1 : offset + blockBytes;
    return last;
  }

  private byte[] padded(byte[] message, int offset) {
    int rest = message.length - offset;
    System.arraycopy(message, offset, lastBlock, 0, rest);
    lastBlock[rest] = (byte) 0x80;
    Arrays.fill(lastBlock, rest + 1, blockBytes, (byte) 0);
    return lastBlock;
  }

  /** With no message waiting, the last lane fills the gap. */
  private void replace(LshLanes lanes, int lane) {
    lanes.get(lane, words);
    fold(owners[lane]);
    if (waiting() > 0) {
      lanes.set(lane, take(lane));
    } else if (lane < --used) {
      lanes.get(used, words);
      lanes.set(lane, words);
      owners[lane] = owners[used];
      offsets[lane] = offsets[used];
    }
  }

  private void finishAlone() {
    LshState state = iv.copy();
    owners = new int[1];
    offsets = new int[1];
    while (waiting() > 0) {
      state.set(take(0));
      byte[] message = messages[owners[0]];
      int done = state.compressAll(message, offsets[0], message.length - offsets[0], blockBytes);
      state.compress(padded(message, offsets[0] + done), 0, 1);
      state.get(words);
      fold(owners[0]);
    }
    state.set(iv);
  }

  private void fold(int index) {
    byte[] digest = new byte[digestBytes];
    int half = words.length / 2;
    for (int at = 0; at < digestBytes; at += Integer.BYTES) {
      Endian.putIntLe(digest, at, Endian.intLe(words, at) ^ Endian.intLe(words, half + at));
    }
    digests[index] = digest;
  }
}
