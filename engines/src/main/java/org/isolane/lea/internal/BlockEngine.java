package org.isolane.lea.internal;

import static org.isolane.lea.internal.Lea.BLOCK;

import java.security.InvalidAlgorithmParameterException;
import java.util.Arrays;
import javax.crypto.BadPaddingException;
import javax.crypto.IllegalBlockSizeException;
import org.isolane.lea.LeaPadding;
import org.jspecify.annotations.Nullable;

/** Gathers input into whole blocks for a mode, and adds or removes padding. */
public final class BlockEngine implements CipherEngine {
  private final BlockMode mode;
  private final boolean encrypting;
  private final LeaPadding padding;
  private final boolean pads;
  private final boolean unpads;
  private final byte[] buffer = new byte[BLOCK];
  private int held;
  private long messageBytes;

  @SuppressWarnings("NullAway.Init") // Set by init, which comes before any use.
  private Lea lea;

  public BlockEngine(BlockMode mode, boolean encrypting, LeaPadding padding) {
    this.mode = mode;
    this.encrypting = encrypting;
    this.padding = padding;
    pads = padding != LeaPadding.NONE && encrypting;
    unpads = padding != LeaPadding.NONE && !encrypting;
  }

  @Override
  public void init(Lea lea, byte[] iv, int tagBits) throws InvalidAlgorithmParameterException {
    this.lea = lea;
    reset();
    mode.init(iv);
  }

  @Override
  public int held() {
    return held;
  }

  @Override
  public @Nullable String reserve(int length, boolean last) {
    return mode.refuse(messageBytes + length + (last && pads ? 1 : 0));
  }

  @Override
  public long updateSize(int length) {
    // Any block may turn out to be the padded one, so it waits until a byte follows it.
    return Math.max(0, (long) held + length - (unpads ? 1 : 0)) / BLOCK * BLOCK;
  }

  @Override
  public long finalSize(int length) {
    return pads ? updateSize(length) + BLOCK : (long) held + length;
  }

  @Override
  public long checkFinal(byte[] in, int offset, int length)
      throws IllegalBlockSizeException, BadPaddingException {
    long total = messageBytes + length;
    if (!pads && total % BLOCK != 0) {
      throw new IllegalBlockSizeException(
          "Input is " + total + " bytes, which is not a multiple of LEA's 16-byte block");
    }
    if (pads && padding == LeaPadding.ZERO_BYTE && total % BLOCK != 0) {
      refuseZeroVarTime(length > 0 ? in[offset + length - 1] : buffer[held - 1]);
    }
    if (!unpads) {
      return finalSize(length);
    }
    if (total == 0) {
      throw new IllegalBlockSizeException("Input is empty; padded ciphertext has at least a block");
    }
    int added = peekPadding(in, offset, length);
    if (added == Padding.BAD) {
      throw new BadPaddingException("Bad padding: the key, the IV or the ciphertext is wrong");
    }
    return finalSize(length) - added;
  }

  private static void refuseZeroVarTime(byte last) throws IllegalBlockSizeException {
    if (last == 0) {
      throw new IllegalBlockSizeException(
          "ZeroBytePadding would lose the zeros at this message's end; use PKCS5Padding");
    }
  }

  /** Decrypts the last block ahead of its turn, so that output never goes beyond the plaintext. */
  private int peekPadding(byte[] in, int offset, int length) {
    byte[] lastTwo = new byte[2 * BLOCK];
    int fromInput = Math.min(length, lastTwo.length);
    int fromBuffer = Math.min(held, lastTwo.length - fromInput);
    int at = lastTwo.length - fromInput;
    System.arraycopy(buffer, held - fromBuffer, lastTwo, at - fromBuffer, fromBuffer);
    System.arraycopy(in, offset + length - fromInput, lastTwo, at, fromInput);

    byte[] chain = mode.chain.clone();
    int blocksBefore = (int) (updateSize(length) / BLOCK);
    if (blocksBefore > 0) {
      mode.skip(lea, blocksBefore, lastTwo);
    }
    mode.process(lea, false, lastTwo, BLOCK, lastTwo, 0, 1);
    System.arraycopy(chain, 0, mode.chain, 0, BLOCK);
    Lea.wipeBlock(chain);
    int added = Padding.length(padding, lastTwo);
    Arrays.fill(lastTwo, (byte) 0);
    return added;
  }

  @Override
  public void update(byte[] in, int offset, int length, byte[] out, int outOffset) {
    int blocks = (int) (updateSize(length) / BLOCK);
    int from = offset;
    int to = outOffset;
    if (blocks > 0 && held > 0) {
      System.arraycopy(in, from, buffer, held, BLOCK - held);
      from += BLOCK - held;
      mode.process(lea, encrypting, buffer, 0, out, to, 1);
      to += BLOCK;
      blocks--;
      held = 0;
    }
    mode.process(lea, encrypting, in, from, out, to, blocks);
    from += BLOCK * blocks;
    int rest = offset + length - from;
    System.arraycopy(in, from, buffer, held, rest);
    held += rest;
    messageBytes += length;
  }

  @Override
  public void finish(byte[] in, int offset, int length, byte[] out, int outOffset) {
    int last = outOffset + (int) updateSize(length);
    update(in, offset, length, out, outOffset);
    if (pads) {
      Padding.add(padding, buffer, held);
      mode.process(lea, true, buffer, 0, out, last, 1);
    } else if (unpads) {
      mode.process(lea, false, buffer, 0, buffer, 0, 1);
      System.arraycopy(buffer, 0, out, last, BLOCK - Padding.length(padding, buffer));
    }
  }

  @Override
  public void reset() {
    Lea.wipeBlock(buffer);
    held = 0;
    messageBytes = 0;
    mode.reset();
  }

  @Override
  public void wipe() {
    mode.wipe();
    reset();
  }
}
