package org.nakade.batch;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Reads lines and knows their offsets. The text is UTF-8, or UTF-16 with a byte order mark, which
 * is what PowerShell makes of a program's output.
 */
public final class LineReader {
  private static final int MAX_LINE_BYTES = 16 << 20;

  private final InputStream in;
  private final Charset charset;
  private final byte[] newline;
  private byte[] buffer = new byte[4096];
  private int start;
  private int end;
  private long bufferOffset;
  private long lineOffset;
  private long number;
  private boolean ended = true;

  public LineReader(InputStream in) throws IOException {
    this.in = in;
    end = in.readNBytes(buffer, 0, 2);
    int mark = (buffer[0] & 0xFF) << 8 | buffer[1] & 0xFF;
    charset = mark == 0xFEFF ? UTF_16BE : mark == 0xFFFE ? UTF_16LE : UTF_8;
    newline = "\n".getBytes(charset);
  }

  /** The next line, without a byte order mark or blanks around it; null at the end. */
  public @Nullable String next() throws IOException {
    int length = 0;
    boolean found = false;
    while (!found && (start + length + newline.length <= end || fill())) {
      for (; !found && start + length + newline.length <= end; length += newline.length) {
        int at = start + length;
        found =
            buffer[at] == newline[0]
                && buffer[at + newline.length - 1] == newline[newline.length - 1];
      }
    }
    if (length == 0) {
      return null;
    }
    String line = new String(buffer, start, length, charset);
    lineOffset = bufferOffset + start;
    start += length;
    number++;
    ended = found;
    return (line.startsWith("\uFEFF") ? line.substring(1) : line).strip();
  }

  /** Where the last line began. */
  public long offset() {
    return lineOffset;
  }

  /** The last line's number, from 1. */
  public long number() {
    return number;
  }

  /** Whether the last line had its line break. One that was cut short has none. */
  public boolean wasEnded() {
    return ended;
  }

  public boolean isUtf8() {
    return charset.equals(UTF_8);
  }

  private boolean fill() throws IOException {
    System.arraycopy(buffer, start, buffer, 0, end - start);
    bufferOffset += start;
    end -= start;
    start = 0;
    if (end == buffer.length) {
      if (end >= MAX_LINE_BYTES) {
        throw new IOException("a line is longer than " + (MAX_LINE_BYTES >> 20) + " MB");
      }
      buffer = Arrays.copyOf(buffer, 2 * end);
    }
    int count = in.read(buffer, end, buffer.length - end);
    end += Math.max(0, count);
    return count > 0;
  }
}
