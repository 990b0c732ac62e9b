package org.nakade.play;

import java.util.function.BiFunction;

/** Draws a match as text. The winning line is in brackets, so that it shows without colour too. */
public final class BoardView {
  private static final String[] STONES = {"X", "O"};
  private static final String[] COLOURS = {"\033[1;31m", "\033[1;33m"};
  private static final String REVERSED = "\033[7m";
  private static final String RESET = "\033[0m";
  private static final int CELL_WIDTH = 3;

  private final Match match;
  private final boolean coloured;

  public BoardView(Match match, boolean coloured) {
    this.match = match;
    this.coloured = coloured;
  }

  String stone(int player) {
    return coloured ? COLOURS[player] + STONES[player] + RESET : STONES[player];
  }

  String draw() {
    return draw(CELL_WIDTH, (column, row) -> ".");
  }

  /** Draws the board with a label of less than {@code cellWidth} on each empty cell. */
  public String draw(int cellWidth, BiFunction<Integer, Integer, String> label) {
    StringBuilder text = new StringBuilder();
    for (int row = match.height() - 1; row >= 0; row--) {
      StringBuilder line = new StringBuilder(margin(String.valueOf(row + 1)));
      for (int column = 0; column < match.width(); column++) {
        int owner = match.owner(column, row);
        if (owner == Match.NOBODY) {
          line.append(padded(label.apply(column, row) + " ", cellWidth));
        } else {
          line.append(" ".repeat(cellWidth - CELL_WIDTH));
          line.append(
              match.isInWinningLine(column, row) ? marked(owner) : " " + stone(owner) + " ");
        }
      }
      text.append(line.toString().stripTrailing()).append('\n');
    }
    text.append(margin(""));
    for (int column = 0; column < match.width(); column++) {
      text.append(padded(match.columnName(column) + " ", cellWidth));
    }
    return text.toString().stripTrailing() + "\n";
  }

  private String marked(int player) {
    String bracketed = "[" + STONES[player] + "]";
    return coloured ? COLOURS[player] + REVERSED + bracketed + RESET : bracketed;
  }

  private String margin(String rowName) {
    return match.namesRows() ? padded(rowName + " ", CELL_WIDTH) : "";
  }

  private static String padded(String text, int width) {
    return " ".repeat(Math.max(0, width - text.length())) + text;
  }
}
