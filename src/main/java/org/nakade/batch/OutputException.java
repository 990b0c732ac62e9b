package org.nakade.batch;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;

/**
 * An output that cannot be written. It ends a batch, since the next problem's would fare no better.
 * The cause's message is for the user.
 */
public final class OutputException extends UncheckedIOException {
  private static final long serialVersionUID = 1L;

  public OutputException(String message) {
    super(message, new IOException(message));
  }

  /** The cause of a failure to write, without the path that Java puts in some messages. */
  public static String reason(IOException failure) {
    if (failure instanceof NoSuchFileException) {
      return "its folder does not exist";
    }
    if (failure instanceof AccessDeniedException) {
      return "permission is denied";
    }
    String reason =
        failure instanceof FileSystemException system ? system.getReason() : failure.getMessage();
    return Objects.requireNonNullElse(reason, "the system refused");
  }

  /** A print writer hides its failures, so a command asks after each result. */
  public static void check(PrintWriter standardOutput) {
    if (standardOutput.checkError()) {
      throw new OutputException("standard output is closed or full");
    }
  }
}
