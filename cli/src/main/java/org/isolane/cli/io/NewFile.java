package org.isolane.cli.io;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.AclEntry;
import java.nio.file.attribute.AclEntryPermission;
import java.nio.file.attribute.AclEntryType;
import java.nio.file.attribute.AclFileAttributeView;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;

/**
 * A file that appears whole or not at all. It is written beside its place, and then named. A
 * failure names its file.
 */
public final class NewFile {
  private static final String EXISTS = "it exists; --force replaces it";

  private final String name;
  private final Path target;
  private final Path draft;
  private final boolean replace;
  private byte[] content = {};
  private boolean secret;
  private boolean stopped;

  /** Writes a long file's bytes. */
  public interface Content {
    void writeTo(OutputStream out) throws IOException;
  }

  /** Refuses a place that is taken, before any long work is done. */
  public NewFile(String name, boolean replace) throws IOException {
    this.name = name;
    this.replace = replace;
    try {
      target = FileNames.path(name);
      draft = target.resolveSibling(".isolane-" + UUID.randomUUID());
      if (!Files.exists(target, NOFOLLOW_LINKS)) {
        if (!Files.isDirectory(draft.toAbsolutePath().resolveSibling("."))) {
          throw new NoSuchFileException(name);
        }
      } else if (!Files.isRegularFile(target, NOFOLLOW_LINKS)) {
        throw new IOException("it exists, and is not a regular file");
      } else if (!replace) {
        throw new IOException(EXISTS);
      }
    } catch (IOException e) {
      throw Terminal.about(name, e);
    }
  }

  public NewFile holding(byte[] bytes, boolean isSecret) {
    content = bytes;
    secret = isSecret;
    return this;
  }

  /**
   * Writes all the files, and then names them in order. A signal to stop waits for that, so it
   * leaves no draft, and no new file beside an old one. It wipes their contents.
   */
  public static void publish(NewFile... files) throws IOException {
    CompletableFuture<Boolean> done = new CompletableFuture<>();
    Runtime.getRuntime().addShutdownHook(new Thread(done::join)); // It throws after a signal.
    String current = "";
    try {
      try {
        for (NewFile file : files) {
          current = file.name;
          file.write(out -> out.write(file.content));
        }
        for (NewFile file : files) {
          current = file.name;
          file.rename();
        }
        for (NewFile file : files) {
          current = file.name;
          file.saveName();
        }
      } finally {
        for (NewFile file : files) {
          Arrays.fill(file.content, (byte) 0);
          Files.deleteIfExists(file.draft);
        }
      }
    } catch (IOException e) {
      throw Terminal.about(current, e);
    } finally {
      done.complete(true);
    }
  }

  /** Writes and names one long file. A signal to stop does not wait, but removes the draft. */
  public void stream(boolean isSecret, Content bytes) throws IOException {
    secret = isSecret;
    Runtime.getRuntime().addShutdownHook(new Thread(this::stop));
    try {
      write(bytes);
      rename();
      saveName();
    } catch (IOException e) {
      throw Terminal.about(name, e);
    } finally {
      stop();
    }
  }

  private synchronized void stop() {
    stopped = true;
    try {
      Files.deleteIfExists(draft);
    } catch (IOException e) {
      System.err.println("isolane: cannot remove " + draft);
    }
  }

  private void write(Content bytes) throws IOException {
    boolean posix = isPosix();
    try (FileChannel channel = create(secret && posix)) {
      if (secret && !posix) {
        allowOnlyTheOwner();
      }
      bytes.writeTo(Channels.newOutputStream(channel));
      channel.force(true);
    }
  }

  private boolean isPosix() {
    return draft.getFileSystem().supportedFileAttributeViews().contains("posix");
  }

  /** A secret is never readable by others, not even before it has its name. */
  private synchronized FileChannel create(boolean ownerOnly) throws IOException {
    if (stopped) {
      throw new InterruptedIOException("the command was stopped");
    }
    FileAttribute<?>[] attributes =
        ownerOnly
            ? new FileAttribute<?>[] {
              PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------"))
            }
            : new FileAttribute<?>[0];
    return FileChannel.open(draft, Set.of(CREATE_NEW, WRITE), attributes);
  }

  private void allowOnlyTheOwner() throws IOException {
    AclFileAttributeView view = Files.getFileAttributeView(draft, AclFileAttributeView.class);
    if (view == null) {
      throw new IOException("this file system cannot keep a file private");
    }
    AclEntry.Builder owner =
        AclEntry.newBuilder().setType(AclEntryType.ALLOW).setPrincipal(view.getOwner());
    view.setAcl(List.of(owner.setPermissions(AclEntryPermission.values()).build()));
  }

  /** A link, unlike a move, cannot replace a file that has appeared meanwhile. */
  private void rename() throws IOException {
    try {
      if (replace) {
        Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
      } else {
        link();
      }
    } catch (FileAlreadyExistsException e) {
      throw new IOException(EXISTS, e);
    }
  }

  /**
   * Until its folder is on the disk, a crash can take the name away, and bring a linked draft back.
   * A folder that may only be written cannot be opened.
   */
  private void saveName() throws IOException {
    Files.deleteIfExists(draft);
    Path folder = target.resolveSibling(".");
    if (isPosix() && Files.isReadable(folder)) {
      try (FileChannel channel = FileChannel.open(folder, READ)) {
        channel.force(true);
      }
    }
  }

  private void link() throws IOException {
    try {
      Files.createLink(target, draft);
    } catch (UnsupportedOperationException | FileSystemException e) {
      Files.move(draft, target); // Some file systems have no links. This too refuses a taken place.
    }
  }
}
