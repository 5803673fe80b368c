package org.isolane.seal.internal;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.CopyOption;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.Set;
import java.util.UUID;

/** Files that appear whole or not at all, and that are on the disk when the call returns. */
public final class WholeFile {
  private WholeFile() {}

  /** Writes a file's bytes. */
  public interface Content {
    void writeTo(OutputStream out) throws IOException;
  }

  /** Where the file system has POSIX permissions, only its owner can ever read a secret. */
  public static void write(Path file, boolean secret, CopyOption[] options, Content content)
      throws IOException {
    boolean replace = replaces(options);
    Path target = file.toAbsolutePath();
    if (replace && Files.exists(target)) {
      target = target.toRealPath(); // A link to a key ring must lead to the new one too.
    }
    if (Files.exists(target, NOFOLLOW_LINKS) && !(replace && Files.isRegularFile(target))) {
      String why = replace ? "it is not a regular file" : "REPLACE_EXISTING replaces it";
      throw new FileAlreadyExistsException(file.toString(), null, why);
    }
    boolean posix = target.getFileSystem().supportedFileAttributeViews().contains("posix");
    Path draft = target.resolveSibling(".isolane-" + UUID.randomUUID());
    try {
      try (FileChannel out = create(draft, secret && posix)) {
        content.writeTo(Channels.newOutputStream(out));
        out.force(true);
      }
      Files.move(draft, target, replace ? new CopyOption[] {ATOMIC_MOVE} : new CopyOption[0]);
    } finally {
      Files.deleteIfExists(draft);
    }
    // A crash must not bring an old ring back, once values use its new key.
    Path folder = target.resolveSibling(".");
    if (posix && Files.isReadable(folder)) { // One that may only be written cannot be opened.
      try (FileChannel channel = FileChannel.open(folder, READ)) {
        channel.force(true);
      }
    }
  }

  private static boolean replaces(CopyOption[] options) {
    for (CopyOption option : options) {
      if (option != REPLACE_EXISTING) {
        throw new UnsupportedOperationException("The one option is REPLACE_EXISTING: " + option);
      }
    }
    return options.length > 0;
  }

  private static FileChannel create(Path draft, boolean ownerOnly) throws IOException {
    FileAttribute<?>[] attributes = {
      PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------"))
    };
    return FileChannel.open(
        draft, Set.of(CREATE_NEW, WRITE), ownerOnly ? attributes : new FileAttribute<?>[0]);
  }

  /** Reads up to one byte more than a key file may have, and leaves no other copy. */
  public static byte[] readSmall(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return readSmall(in);
    }
  }

  public static byte[] readSmall(InputStream in) throws IOException {
    byte[] buffer = new byte[Pem.MAX_BYTES + 1];
    try {
      return Arrays.copyOf(buffer, in.readNBytes(buffer, 0, buffer.length));
    } finally {
      Secrets.wipe(buffer);
    }
  }
}
