package org.isolane.lea.internal;

import static org.isolane.lea.internal.kernel.WordSlices.MAX_BLOCKS;

import java.security.InvalidKeyException;
import java.util.Arrays;
import org.isolane.internal.Endian;
import org.isolane.lea.internal.kernel.LeaBlock;
import org.isolane.lea.internal.kernel.LeaFamily;
import org.isolane.lea.internal.kernel.LeaKernel;
import org.isolane.lea.internal.kernel.WordSlices;
import org.jspecify.annotations.Nullable;

/**
 * LEA under one key, on runs of independent blocks. Long runs go to the kernel and short ones go
 * block by block. Output may start at the input or before it.
 */
public final class Lea {
  static final int BLOCK = LeaBlock.BYTES;

  /** A mask that changes nothing, for as many blocks as a kernel takes. */
  private static final byte[] ZEROS = new byte[BLOCK * MAX_BLOCKS];

  /** A vector kernel of any width keeps at least so many blocks in registers, without slices. */
  private static final int FEW_COUNTERS = 4;

  /** Slices for one message cost 4 KiB of heap, and the scalar kernel uses none below this. */
  private static final int WORTH_NEW_SLICES = 32;

  private final byte[] key;
  private final int[] roundKeys;
  private final byte[] block = new byte[BLOCK];
  private @Nullable WordSlices slices;

  /** The longest run in the slices since they were wiped. */
  private int slicedBlocks;

  public Lea(byte[] key) throws InvalidKeyException {
    this(checkedRoundKeys(key), key);
  }

  private Lea(int[] roundKeys, byte[] key) {
    this.key = key.clone();
    this.roundKeys = roundKeys;
  }

  private static int[] checkedRoundKeys(byte[] key) throws InvalidKeyException {
    checkKeyLength(key.length);
    return KeySchedule.roundKeys(key);
  }

  static Lea ofValid(byte[] key) {
    return new Lea(KeySchedule.roundKeys(key), key);
  }

  Lea copy() {
    return new Lea(roundKeys.clone(), key);
  }

  public static void checkKeyLength(int bytes) throws InvalidKeyException {
    if (bytes != 16 && bytes != 24 && bytes != 32) {
      throw new InvalidKeyException("LEA key is " + bytes + " bytes; use 16, 24 or 32");
    }
  }

  /** Compares in constant time. A caller that then branches shows only that the key changed. */
  public boolean hasKey(byte[] other) {
    if (other.length != key.length) {
      return false;
    }
    long difference = 0;
    for (int at = 0; at < key.length; at += 8) {
      difference |= Endian.longLe(key, at) ^ Endian.longLe(other, at);
    }
    return difference == 0;
  }

  void encryptBlock(byte[] in, int inOffset, byte[] out, int outOffset) {
    LeaBlock.encrypt(roundKeys, in, inOffset, out, outOffset);
  }

  void decryptBlock(byte[] in, int inOffset, byte[] out, int outOffset) {
    LeaBlock.decrypt(roundKeys, in, inOffset, out, outOffset);
  }

  /** XORs each block into the state, and encrypts that. */
  void cbcMac(byte[] state, byte[] in, int inOffset, int blocks) {
    for (int i = 0; i < blocks; i++) {
      xorBlock(state, in, inOffset + BLOCK * i, state, 0);
      encryptBlock(state, 0, state, 0);
    }
  }

  /** Encrypts at most {@link WordSlices#MAX_BLOCKS} blocks. */
  void encrypt(byte[] in, int inOffset, byte[] out, int outOffset, int blocks) {
    encryptXor(in, inOffset, ZEROS, 0, out, outOffset, blocks);
  }

  /** As {@link #encrypt}, and XORs the result with the mask. */
  void encryptXor(
      byte[] in, int inOffset, byte[] mask, int maskOffset, byte[] out, int outOffset, int blocks) {
    LeaKernel kernel = LeaFamily.CHOOSER.select(BLOCK * blocks);
    if (blocks < kernel.minBlocks()) {
      for (int at = 0; at < BLOCK * blocks; at += BLOCK) {
        encryptBlock(in, inOffset + at, block, 0);
        xorBlock(block, mask, maskOffset + at, out, outOffset + at);
      }
      return;
    }
    WordSlices x = slices(blocks);
    kernel.load(in, inOffset, x, blocks);
    kernel.encrypt(roundKeys, x, blocks);
    kernel.storeXor(x, mask, maskOffset, out, outOffset, blocks);
  }

  /** Decrypts at most {@link WordSlices#MAX_BLOCKS} blocks. */
  void decrypt(byte[] in, int inOffset, byte[] out, int outOffset, int blocks) {
    decryptXor(in, inOffset, ZEROS, out, outOffset, blocks);
  }

  /** As {@link #decrypt}, and XORs the result with the start of the mask. */
  void decryptXor(byte[] in, int inOffset, byte[] mask, byte[] out, int outOffset, int blocks) {
    LeaKernel kernel = LeaFamily.CHOOSER.select(BLOCK * blocks);
    if (blocks < kernel.minBlocks()) {
      for (int at = 0; at < BLOCK * blocks; at += BLOCK) {
        LeaBlock.decrypt(roundKeys, in, inOffset + at, block, 0);
        xorBlock(block, mask, at, out, outOffset + at);
      }
      return;
    }
    WordSlices x = slices(blocks);
    kernel.load(in, inOffset, x, blocks);
    kernel.decrypt(roundKeys, x, blocks);
    kernel.storeXor(x, mask, 0, out, outOffset, blocks);
  }

  /**
   * GCTR of SP 800-38D on at most {@link WordSlices#MAX_BLOCKS} blocks. It advances the counter,
   * whose last four bytes wrap.
   */
  void gctr(byte[] counter, byte[] in, int inOffset, byte[] out, int outOffset, int blocks) {
    LeaKernel kernel = LeaFamily.CHOOSER.select(BLOCK * blocks);
    if (blocks < kernel.minCounters()) {
      kernel.gctr(roundKeys, counter, in, inOffset, out, outOffset, blocks);
    } else {
      WordSlices x = slices(blocks);
      kernel.loadCounters(counter, x, blocks);
      kernel.encrypt(roundKeys, x, blocks);
      kernel.storeXor(x, in, inOffset, out, outOffset, blocks);
    }
    inc32(counter, blocks);
  }

  /** As {@link #gctr}, on any number of blocks. It writes no field, so threads may share it. */
  void gctrShared(byte[] counter, byte[] in, int from, byte[] out, int to, int blocks) {
    if (blocks < WORTH_NEW_SLICES) {
      LeaKernel kernel = LeaFamily.CHOOSER.select(BLOCK * blocks);
      int most = Math.max(FEW_COUNTERS, kernel.minCounters() - 1);
      for (int done = 0; done < blocks; done += most) {
        int count = Math.min(most, blocks - done);
        kernel.gctr(roundKeys, counter, in, from + BLOCK * done, out, to + BLOCK * done, count);
        inc32(counter, count);
      }
      return;
    }
    Lea own = copy();
    for (int done = 0; done < blocks; done += MAX_BLOCKS) {
      int count = Math.min(MAX_BLOCKS, blocks - done);
      own.gctr(counter, in, from + BLOCK * done, out, to + BLOCK * done, count);
    }
    own.wipeScratch();
    own.wipeKey();
  }

  static void inc32(byte[] counter, int by) {
    // A whole word, because a load cannot take its bytes from two recent stores.
    long last = Endian.longBe(counter, 8);
    Endian.putLongBe(counter, 8, (last & -(1L << 32)) | Integer.toUnsignedLong((int) last + by));
  }

  static void xorBlock(byte[] block, byte[] in, int inOffset, byte[] out, int outOffset) {
    long low = Endian.longLe(block, 0) ^ Endian.longLe(in, inOffset);
    long high = Endian.longLe(block, 8) ^ Endian.longLe(in, inOffset + 8);
    Endian.putLongLe(out, outOffset, low);
    Endian.putLongLe(out, outOffset + 8, high);
  }

  /** XORs less than a block into the block, and after it the bit that starts the padding. */
  static void xorPadded(byte[] block, byte[] in, int inOffset, int length) {
    for (int i = 0; i < length; i++) {
      block[i] ^= in[inOffset + i];
    }
    block[length] ^= (byte) 0x80;
  }

  static void copyBlock(byte[] in, int inOffset, byte[] out, int outOffset) {
    long low = Endian.longLe(in, inOffset);
    long high = Endian.longLe(in, inOffset + 8);
    Endian.putLongLe(out, outOffset, low);
    Endian.putLongLe(out, outOffset + 8, high);
  }

  /** A short message wipes many blocks, and Arrays.fill is a call each time. */
  static void wipeBlock(byte[] block) {
    Endian.putLongLe(block, 0, 0);
    Endian.putLongLe(block, 8, 0);
  }

  private WordSlices slices(int blocks) {
    slicedBlocks = Math.max(slicedBlocks, blocks);
    if (slices == null) {
      slices = new WordSlices();
    }
    return slices;
  }

  /** Wipes the plaintext or key stream that runs have left behind. */
  void wipeScratch() {
    wipeBlock(block);
    if (slices != null && slicedBlocks > 0) {
      slices.wipe(slicedBlocks);
      slicedBlocks = 0;
    }
  }

  public void wipeKey() {
    Arrays.fill(key, (byte) 0);
    Arrays.fill(roundKeys, 0);
  }
}
