package org.nakade.play;

import java.util.List;

/** A game in progress, as people see it. Players are 0 and 1; row 0 is at the bottom. */
public interface Match {
  /** Stands for no player. */
  int NOBODY = -1;

  int width();

  int height();

  int stones();

  /** The player whose stone is on a cell, or {@link #NOBODY}. */
  int owner(int column, int row);

  /** Whether a cell is part of the line that won. */
  boolean isInWinningLine(int column, int row);

  String columnName(int column);

  /** Whether a move names its row as well as its column. */
  boolean namesRows();

  /** Whether the last move won. */
  boolean isWon();

  default boolean isOver() {
    return isWon() || stones() == width() * height();
  }

  /** The legal move that {@code text} names, in a game that is not over. */
  int parse(String text) throws IllegalMoveException;

  String name(int move);

  void play(int move);

  void undo();

  /** Plays moves by name. A fault names the move, and leaves those before it played. */
  default void playAll(List<String> moves) throws IllegalMoveException {
    for (int i = 0; i < moves.size(); i++) {
      try {
        if (isWon()) {
          throw new IllegalMoveException("the game is already won");
        }
        play(parse(moves.get(i)));
      } catch (IllegalMoveException illegal) {
        throw new IllegalMoveException(
            "move " + (i + 1) + " (" + moves.get(i) + "): " + illegal.getMessage());
      }
    }
  }
}
