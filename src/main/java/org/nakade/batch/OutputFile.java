package org.nakade.batch;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;

/**
 * A file that is replaced in one step: whatever stops the program, it holds the old content or the
 * new. Every failure is an {@link OutputException}.
 *
 * @param what its content in messages, such as "the report"
 */
public record OutputFile(Path path, String what) {
  /** Writes a file's content. */
  @FunctionalInterface
  public interface Content {
    void writeTo(OutputStream out) throws IOException;
  }

  private static final ReadWriteLock DRAFTS = new ReentrantReadWriteLock();

  /** For a program that is ending: waits for the writes under way, and lets no other begin. */
  public static void settleAll() {
    DRAFTS.writeLock().lock();
  }

  /** Fails now, where {@link #write} would fail only after the work. */
  public void checkWritable() {
    if (Files.exists(path) && !Files.isRegularFile(path)) {
      throw failure("it is not a plain file");
    }
    Path folder = destination().toAbsolutePath().resolveSibling(".");
    if (!Files.isDirectory(folder)) {
      throw failure("its folder does not exist");
    }
    if (!Files.isWritable(folder)) {
      throw failure("its folder is read-only");
    }
    if (Files.exists(path) && !Files.isWritable(path)) {
      throw failure("it is read-only");
    }
  }

  public void write(byte[] bytes) {
    write(out -> out.write(bytes));
  }

  public void write(Content content) {
    checkWritable();
    DRAFTS.readLock().lock();
    try {
      replace(destination(), content);
    } catch (IOException failure) {
      throw failure(OutputException.reason(failure));
    } finally {
      DRAFTS.readLock().unlock();
    }
  }

  /** Says that this file cannot be written, and why. */
  public OutputException failure(String cause) {
    return new OutputException("cannot write " + what + " to " + path + ": " + cause);
  }

  private static void replace(Path destination, Content content) throws IOException {
    String unique = Long.toHexString(ThreadLocalRandom.current().nextLong());
    Path draft = destination.resolveSibling(".nakade-" + unique + ".tmp");
    try {
      try (OutputStream out =
          new BufferedOutputStream(Files.newOutputStream(draft, StandardOpenOption.CREATE_NEW))) {
        keepPermissions(destination, draft);
        content.writeTo(out);
      }
      Files.move(draft, destination, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  private static void keepPermissions(Path old, Path draft) throws IOException {
    if (Files.exists(old)
        && Files.getFileAttributeView(old, PosixFileAttributeView.class) != null) {
      Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(old));
    }
  }

  /** A rename would replace a link, not the file that it names. */
  private Path destination() {
    try {
      return Files.exists(path) ? path.toRealPath() : path;
    } catch (IOException failure) {
      throw failure(OutputException.reason(failure));
    }
  }
}
