package org.nakade.batch;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.zip.ZipException;

/** Reads a file at once, with failures in words for the user. */
public final class WholeFile {
  private WholeFile() {}

  /** The exception's message is the cause alone, without the file's name. */
  public static byte[] read(Path file, int maxMegabytes) throws IOException {
    try (InputStream stream = Files.newInputStream(file)) {
      checkSize(Files.size(file), maxMegabytes);
      return read(stream, maxMegabytes);
    } catch (IOException failure) {
      throw new IOException(describe(failure), failure);
    }
  }

  static byte[] read(InputStream stream, int maxMegabytes) throws IOException {
    try {
      byte[] bytes = stream.readNBytes(maxMegabytes << 20);
      checkSize(bytes.length + (stream.read() < 0 ? 0L : 1L), maxMegabytes);
      return bytes;
    } catch (OutOfMemoryError tooLarge) {
      throw new IOException("the file does not fit in memory", tooLarge);
    }
  }

  static void checkSize(long bytes, int maxMegabytes) throws IOException {
    if (bytes > (long) maxMegabytes << 20) {
      throw new IOException(tooLarge(maxMegabytes));
    }
  }

  static String tooLarge(int maxMegabytes) {
    return "the file is larger than " + maxMegabytes + " MB";
  }

  static String describe(IOException failure) {
    if (failure instanceof NoSuchFileException) {
      return "there is no such file or folder";
    }
    if (failure instanceof AccessDeniedException) {
      return "permission to read it is denied";
    }
    if (failure instanceof ZipException) {
      return "the zip archive is damaged or encrypted: " + failure.getMessage();
    }
    String reason =
        failure instanceof FileSystemException system ? system.getReason() : failure.getMessage();
    return Objects.requireNonNullElse(reason, "it cannot be read");
  }
}
