package org.nakade.batch;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Lines on disk that are added at the end and read back by their offsets, from any thread. */
public final class LineFile implements Closeable {
  /** Not a channel, which the interrupt of any one thread would close for all. */
  private final RandomAccessFile file;

  private @Nullable Path toDelete;

  public LineFile(Path path) throws IOException {
    file = new RandomAccessFile(path.toFile(), "rw");
  }

  /**
   * A file to keep out of memory what is needed later. Not even a kill leaves it behind on Unix.
   */
  public static LineFile scratch() throws IOException {
    Path path = Files.createTempFile("nakade", ".tmp");
    LineFile scratch = new LineFile(path);
    scratch.toDelete = path.toFile().delete() ? null : path;
    return scratch;
  }

  /** Keeps other runs out until it is closed, or returns false if one is in already. */
  public boolean claim() {
    try {
      return file.getChannel().tryLock() != null;
    } catch (OverlappingFileLockException held) {
      return false;
    } catch (IOException noLocksHere) {
      // As on some clusters' file systems, which is no reason not to run.
      return true;
    }
  }

  /** Adds a line, whole or not at all, and returns its offset. */
  public synchronized long append(String line) throws IOException {
    long offset = file.length();
    try {
      file.seek(offset);
      file.write((line + "\n").getBytes(UTF_8));
    } catch (IOException full) {
      cutAt(offset);
      throw full;
    }
    return offset;
  }

  public synchronized void cutAt(long offset) throws IOException {
    file.setLength(offset);
  }

  public String lineAt(long offset) throws IOException {
    return Objects.requireNonNullElse(new LineReader(from(offset)).next(), "");
  }

  /** The bytes from an offset on. The stream needs no closing. */
  public InputStream from(long offset) {
    return new InputStream() {
      private long position = offset;

      @Override
      public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
      }

      @Override
      public int read(byte[] into, int start, int length) throws IOException {
        int count = readAt(position, into, start, length);
        position += Math.max(0, count);
        return count;
      }
    };
  }

  private synchronized int readAt(long position, byte[] into, int start, int length)
      throws IOException {
    file.seek(position);
    return file.read(into, start, length);
  }

  @Override
  public synchronized void close() throws IOException {
    file.close();
    if (toDelete != null) {
      Files.deleteIfExists(toDelete);
    }
  }
}
