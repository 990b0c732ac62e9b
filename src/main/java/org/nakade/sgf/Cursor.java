package org.nakade.sgf;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Moves through a file's bytes and keeps count of the line and the column. */
final class Cursor {
  static final int END = -1;

  /** One character to a byte, so that patterns can be matched before the charset is known. */
  private final String bytes;

  private int offset;
  private int line = 1;
  private int column = 1;

  Cursor(byte[] bytes) {
    this.bytes = new String(bytes, ISO_8859_1);
  }

  Cursor(Cursor other) {
    bytes = other.bytes;
    offset = other.offset;
    line = other.line;
    column = other.column;
  }

  int offset() {
    return offset;
  }

  Place place() {
    return new Place(line, column);
  }

  int peek() {
    return peek(0);
  }

  int peek(int ahead) {
    return offset + ahead < bytes.length() ? bytes.charAt(offset + ahead) : END;
  }

  boolean sees(Pattern pattern) {
    return pattern.matcher(bytes).region(offset, bytes.length()).lookingAt();
  }

  /** Takes a byte that starts a character. */
  int take() {
    int taken = bytes.charAt(offset++);
    if (taken == '\n' || (taken == '\r' && peek() != '\n')) {
      line++;
      column = 1;
    } else {
      column++;
    }
    return taken;
  }

  /** Takes a byte that continues a character. */
  int takeTrail() {
    return bytes.charAt(offset++);
  }

  /** Whether the next byte continues a character of UTF-8. */
  boolean seesUtf8Trail() {
    return (peek() & 0xC0) == 0x80;
  }

  /** Moves to the next match, or stays and returns false if there is none. */
  boolean skipTo(Pattern pattern) {
    Matcher matcher = pattern.matcher(bytes);
    if (!matcher.find(offset)) {
      return false;
    }
    while (offset < matcher.start()) {
      if (seesUtf8Trail()) {
        takeTrail();
      } else {
        take();
      }
    }
    return true;
  }
}
