package org.nakade.sgf;

import java.io.ByteArrayOutputStream;
import java.util.regex.Pattern;

/** Reads the values of one game tree in one encoding, and keeps evidence on how well it fits. */
final class ValueScanner {
  /** What can follow a value. A bracket that is followed by anything else was meant as text. */
  private static final Pattern CLOSES_VALUE =
      Pattern.compile("][\\s;()]*+(?:(?:[A-Z][A-Za-z]*+\\s*+)?\\[|\\z)|]\\s*+\\)[\\s)]*[\\r\\n]");

  private static final Pattern NEXT_GAME =
      Pattern.compile("\\(\\s*+;\\s*+(?:GM|FF|SZ|CA|AP|AB|AW)\\[[^\\[\\]\\\\]*+]");

  private final Cursor cursor;
  private final Encoding encoding;
  private final ByteArrayOutputStream buffer = new ByteArrayOutputStream();
  private final StringBuilder foreignText = new StringBuilder();
  private int openBrackets;
  private boolean closed;

  ValueScanner(Cursor cursor, Encoding encoding) {
    this.cursor = cursor;
    this.encoding = encoding;
  }

  /** Reads the value whose opening bracket is next. */
  SgfValue read() {
    Place place = cursor.place();
    cursor.take();
    buffer.reset();
    openBrackets = 0;
    closed = false;
    while (!closed && cursor.peek() != Cursor.END && !seesNextGame()) {
      step();
    }
    String text = buffer.toString(encoding.charset());
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) >= 0x80) {
        foreignText.append(text.charAt(i));
      }
    }
    return new SgfValue(text, place);
  }

  /** Whether the last value had its closing bracket. */
  boolean wasClosed() {
    return closed;
  }

  /** Whether the last value holds a bracket that never closes, as it does after a lost one. */
  boolean leftBracketOpen() {
    return openBrackets > 0;
  }

  /** Every character so far that is not ASCII; bytes that did not decode are U+FFFD. */
  String foreignText() {
    return foreignText.toString();
  }

  private boolean seesNextGame() {
    return cursor.peek() == '(' && cursor.sees(NEXT_GAME);
  }

  private void step() {
    int next = cursor.peek();
    if (next == ']' && (openBrackets == 0 || cursor.sees(CLOSES_VALUE))) {
      cursor.take();
      closed = true;
    } else if (next == '\\') {
      cursor.take();
      takeEscaped();
    } else if (!skipLineBreak()) {
      takeCharacter();
    } else {
      buffer.write('\n');
    }
  }

  private void takeEscaped() {
    if (cursor.peek() == '[') {
      buffer.write(cursor.take());
    } else if (cursor.peek() != Cursor.END && !skipLineBreak()) {
      takeCharacter();
    }
  }

  private void takeCharacter() {
    int first = cursor.take();
    buffer.write(first);
    if (first == '[') {
      openBrackets++;
    } else if (first == ']' && openBrackets > 0) {
      openBrackets--;
    } else if (encoding.shieldsNext(first) && cursor.peek() >= '0') {
      buffer.write(cursor.takeTrail());
    } else if (first >= 0x80 && encoding == Encoding.UTF8) {
      while (cursor.seesUtf8Trail()) {
        buffer.write(cursor.takeTrail());
      }
    }
  }

  private boolean skipLineBreak() {
    int first = cursor.peek();
    if (first != '\n' && first != '\r') {
      return false;
    }
    cursor.take();
    if (cursor.peek() == (first == '\n' ? '\r' : '\n')) {
      cursor.take();
    }
    return true;
  }
}
