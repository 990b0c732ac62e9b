package org.nakade.play;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** The oracle of both line games: an array of cells, and minimax over every legal move. */
public final class NaiveLines {
  public static final int[][] DIRECTIONS = {{1, 0}, {0, 1}, {1, 1}, {-1, 1}};
  public static final char EMPTY = '.';

  private final int width;
  private final int height;
  private final int length;
  private final boolean exactly;
  private final boolean gravity;
  private final char[] cells;
  private final List<Integer> history = new ArrayList<>();
  private final Map<String, Integer> scores = new HashMap<>();

  private NaiveLines(int width, int height, int length, boolean exactly, boolean gravity) {
    this.width = width;
    this.height = height;
    this.length = length;
    this.exactly = exactly;
    this.gravity = gravity;
    cells = new char[width * height];
    Arrays.fill(cells, EMPTY);
  }

  public static NaiveLines connect4(int width, int height) {
    return new NaiveLines(width, height, 4, false, true);
  }

  public static NaiveLines gomoku(int size, boolean exactly) {
    return new NaiveLines(size, size, 5, exactly, false);
  }

  public static char stone(int player) {
    return "XO".charAt(player);
  }

  /** What is on a cell, or # off the board. */
  public char at(int x, int y) {
    return x < 0 || y < 0 || x >= width || y >= height ? '#' : cells[y * width + x];
  }

  /** The cells played, each as y * width + x. */
  public List<Integer> history() {
    return List.copyOf(history);
  }

  public List<Integer> moves() {
    List<Integer> moves = new ArrayList<>();
    for (int cell = 0; cell < cells.length; cell++) {
      if (cells[cell] == EMPTY && !(gravity && at(cell % width, cell / width - 1) == EMPTY)) {
        moves.add(cell);
      }
    }
    return moves;
  }

  public void play(int cell) {
    cells[cell] = stone(history.size() % 2);
    history.add(cell);
  }

  public void undo() {
    cells[history.remove(history.size() - 1)] = EMPTY;
  }

  /** Whether a stone of the player on the cell makes a winning line. */
  public boolean wins(int cell, int player) {
    for (int[] direction : DIRECTIONS) {
      int run = 1;
      for (int sign = -1; sign <= 1; sign += 2) {
        int dx = sign * direction[0];
        int dy = sign * direction[1];
        for (int i = 1; at(cell % width + i * dx, cell / width + i * dy) == stone(player); i++) {
          run++;
        }
      }
      if (run == length || (run > length && !exactly)) {
        return true;
      }
    }
    return false;
  }

  public boolean isWon() {
    return !history.isEmpty() && wins(history.get(history.size() - 1), 1 - history.size() % 2);
  }

  /** Plays at random, mostly blocking and never winning, until that many cells are empty. */
  public void fill(Random random, int empty) {
    while (cells.length - history.size() > empty) {
      int mover = history.size() % 2;
      List<Integer> moves = moves().stream().filter(cell -> !wins(cell, mover)).toList();
      List<Integer> blocks = moves.stream().filter(cell -> wins(cell, 1 - mover)).toList();
      if (moves.isEmpty()) {
        for (int i = 1 + random.nextInt(history.size()); i > 0; i--) {
          undo();
        }
      } else {
        List<Integer> choice = blocks.isEmpty() || random.nextInt(20) == 0 ? moves : blocks;
        play(choice.get(random.nextInt(choice.size())));
      }
    }
  }

  /** The mover's score: 1 for a win with its last stone, and one more for each stone sooner. */
  public int score() {
    if (isWon()) {
      return -(cells.length - history.size() + 2) / 2;
    }
    String position = new String(cells);
    Integer known = scores.get(position);
    if (known == null) {
      known = moves().stream().mapToInt(this::scoreOf).max().orElse(0);
      scores.put(position, known);
    }
    return known;
  }

  public int scoreOf(int cell) {
    play(cell);
    int score = -score();
    undo();
    return score;
  }

  /** Whether the mover wins in at most that many of its own moves. */
  public boolean winsWithin(int ownMoves) {
    int mover = history.size() % 2;
    return moves().stream().anyMatch(cell -> wins(cell, mover))
        || (ownMoves > 1 && moves().stream().anyMatch(cell -> forcesWin(cell, ownMoves - 1)));
  }

  private boolean forcesWin(int cell, int ownMoves) {
    play(cell);
    boolean forced =
        !moves().isEmpty() && moves().stream().allMatch(reply -> losesWithin(reply, ownMoves));
    undo();
    return forced;
  }

  /** Whether a move lets the other player win in at most that many moves. */
  public boolean losesWithin(int cell, int otherMoves) {
    play(cell);
    boolean loses = !isWon() && winsWithin(otherMoves);
    undo();
    return loses;
  }
}
