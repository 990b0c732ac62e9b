package org.nakade.report;

import static java.util.stream.Collectors.joining;

import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import org.nakade.go.BoardSize;
import org.nakade.go.Point;

/** Small pieces of wording, and the rule that users' text stays text. */
public final class PlainText {
  /** Stands for a recorded move that names no point of the board. */
  public static final String OFF_BOARD = "off-board";

  private PlainText() {}

  public static String vertex(BoardSize size, Point move) {
    return move.isPass() || size.contains(move) ? size.vertex(move) : OFF_BOARD;
  }

  /** Separated by blanks. */
  static String vertices(BoardSize size, List<Point> moves) {
    return moves.stream().map(move -> vertex(size, move)).collect(joining(" "));
  }

  /** The text on one line, with whatever a terminal would obey spelled out instead. */
  public static String of(String text) {
    StringBuilder plain = new StringBuilder(text.length());
    for (int i = 0; i < text.length(); i++) {
      char next = text.charAt(i);
      if (isControl(next)) {
        plain.append("\\u").append(HexFormat.of().toHexDigits(next));
      } else {
        plain.append(next);
      }
    }
    return plain.toString();
  }

  /** Control codes, line separators, and the marks that reverse the direction of writing. */
  static boolean isControl(int character) {
    return Character.isISOControl(character)
        || (character >= 0x2028 && character <= 0x202E)
        || (character >= 0x2066 && character <= 0x2069);
  }

  /** "1 node", "2,000 nodes". */
  public static String count(long number, String noun) {
    return String.format(Locale.ROOT, "%,d %s%s", number, noun, number == 1 ? "" : "s");
  }

  public static String duration(double millis) {
    return millis < 1000
        ? Math.max(1, Math.round(millis)) + " ms"
        : String.format(Locale.ROOT, "%.1f s", millis / 1000);
  }

  /** The word for a constant: TWO_STAGE is "two-stage". */
  public static String word(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
