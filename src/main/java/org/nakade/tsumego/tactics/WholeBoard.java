package org.nakade.tsumego.tactics;

import static org.nakade.search.Game.NO_MOVE;

import java.util.Arrays;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import org.nakade.go.BoardSize;
import org.nakade.go.Colour;
import org.nakade.go.Point;
import org.nakade.go.Position;
import org.nakade.tsumego.game.GoGame;

/**
 * A whole board with undo. A chain is worked out when it is asked for, and kept until it changes.
 */
final class WholeBoard {
  // What a cell holds.
  static final int DEFENDER = 0;
  static final int ATTACKER = 1;
  static final int EMPTY = 2;
  static final int EDGE = 3;

  static final int MAX_MOVES = 300;

  /** The top left point. No point has the number of the pass, and a row of edge lies above. */
  static final int FIRST = GoGame.PASS + 1;

  static final int CELLS = FIRST + (BoardSize.MAX + 1) * (BoardSize.MAX + 2);

  private static final long[] KEYS = new SplittableRandom(7).longs(4L * CELLS).toArray();
  private static final int[] NOTHING = {};

  /** To the four neighbours, clockwise. */
  final int[] steps;

  private final BoardSize size;
  private final int stride;
  private final int[] rows = new int[CELLS];
  private final byte[] contents = new byte[CELLS];
  private final @Nullable Chain[] chains = new Chain[CELLS];
  private final CellList stones = new CellList();
  private final CellList liberties = new CellList();
  private final CellList counted = new CellList();
  private final int[] moves = new int[MAX_MOVES];
  private final int[] earlierKos = new int[MAX_MOVES];
  private final int[][] prisoners = new int[MAX_MOVES][];
  private int played;
  private int ko = NO_MOVE;
  private long key;

  WholeBoard(BoardSize size) {
    this.size = size;
    stride = size.width() + 1;
    steps = new int[] {-stride, 1, stride, -1};
    Arrays.setAll(rows, cell -> (cell - FIRST) / stride);
    Arrays.fill(contents, (byte) EDGE);
  }

  void setUp(Position position, @Nullable Point retake, Colour defender) {
    for (Point point : size.points()) {
      Colour stone = position.at(point);
      put(cell(point), stone == null ? EMPTY : stone == defender ? DEFENDER : ATTACKER);
    }
    ko = retake == null ? NO_MOVE : cell(retake);
    played = 0;
  }

  BoardSize size() {
    return size;
  }

  int cell(Point point) {
    return FIRST + point.y() * stride + point.x();
  }

  Point point(int cell) {
    return new Point(column(cell), row(cell));
  }

  int column(int cell) {
    return cell - FIRST - rows[cell] * stride;
  }

  int row(int cell) {
    return rows[cell];
  }

  /** The move so many plies ago; a pass if there was none. */
  int moveBefore(int plies) {
    return played < plies ? GoGame.PASS : moves[played - plies];
  }

  /** Every point's cell is below this. */
  int end() {
    return FIRST + size.height() * stride;
  }

  int at(int cell) {
    return contents[cell];
  }

  boolean hasStone(int cell) {
    return contents[cell] < EMPTY;
  }

  /** The cell on which only a threat lets the side to move retake, if any. */
  int ko() {
    return ko;
  }

  int played() {
    return played;
  }

  /** Of the stones alone. */
  long key() {
    return key;
  }

  /** What a cell with these contents adds to a key. */
  static long keyOf(int cell, int held) {
    return KEYS[cell << 2 | held];
  }

  Chain chain(int stone) {
    Chain known = chains[stone];
    return known == null || known.isStale ? trace(stone) : known;
  }

  /** The stones that a move would capture. */
  int[] captures(int side, int cell) {
    int[] taken = NOTHING;
    for (int step : steps) {
      int next = cell + step;
      if (contents[next] == 1 - side && chain(next).liberties.length == 1 && !has(taken, next)) {
        int[] more = chain(next).stones;
        taken = Arrays.copyOf(taken, taken.length + more.length);
        System.arraycopy(more, 0, taken, taken.length - more.length, more.length);
      }
    }
    return taken;
  }

  boolean isSuicide(int side, int cell) {
    for (int step : steps) {
      int next = cell + step;
      if (contents[next] == EMPTY
          || (hasStone(next) && (chain(next).liberties.length == 1) == (contents[next] != side))) {
        return false;
      }
    }
    return true;
  }

  /** The liberties that a move would have, leaving out what it captures, and at most so many. */
  int libertiesAfter(int side, int cell, int most) {
    counted.clear().add(cell);
    for (int step : steps) {
      int next = cell + step;
      if (contents[next] == EMPTY) {
        counted.add(next);
      } else if (contents[next] == side) {
        int[] joined = chain(next).liberties;
        if (joined.length > most) {
          return most;
        }
        for (int liberty : joined) {
          counted.add(liberty);
        }
      }
    }
    return Math.min(most, counted.size() - 1);
  }

  /** Plays a pass, or a move that is no suicide. Returns the stones that it captures. */
  int[] play(int side, int move) {
    int[] taken = move == GoGame.PASS ? NOTHING : captures(side, move);
    moves[played] = move;
    earlierKos[played] = ko;
    prisoners[played++] = taken;
    ko = taken.length == 1 && isEnclosed(side, move) ? taken[0] : NO_MOVE;
    if (move != GoGame.PASS) {
      put(move, side);
      for (int stone : taken) {
        put(stone, EMPTY);
      }
    }
    return taken;
  }

  void undo() {
    int move = moves[--played];
    ko = earlierKos[played];
    if (move != GoGame.PASS) {
      for (int stone : prisoners[played]) {
        put(stone, 1 - contents[move]);
      }
      put(move, EMPTY);
    }
  }

  private boolean isEnclosed(int side, int cell) {
    for (int step : steps) {
      if (contents[cell + step] == EMPTY || contents[cell + step] == side) {
        return false;
      }
    }
    return true;
  }

  private void put(int cell, int held) {
    key ^=
        (hasStone(cell) ? keyOf(cell, contents[cell]) : 0) ^ (held < EMPTY ? keyOf(cell, held) : 0);
    contents[cell] = (byte) held;
    forget(cell);
    for (int step : steps) {
      forget(cell + step);
    }
  }

  private void forget(int cell) {
    Chain chain = chains[cell];
    if (chain != null) {
      chain.isStale = true;
    }
  }

  private Chain trace(int start) {
    int side = contents[start];
    long stonesKey = 0;
    stones.clear().add(start);
    liberties.clear();
    for (int i = 0; i < stones.size(); i++) {
      stonesKey ^= keyOf(stones.get(i), side);
      for (int step : steps) {
        int next = stones.get(i) + step;
        if (contents[next] == side) {
          stones.add(next);
        } else if (contents[next] == EMPTY) {
          liberties.add(next);
        }
      }
    }
    Chain chain = new Chain(side, stones.toArray(), liberties.toArray(), stonesKey);
    Arrays.sort(chain.liberties);
    for (int stone : chain.stones) {
      chains[stone] = chain;
    }
    return chain;
  }

  private static boolean has(int[] cells, int cell) {
    for (int one : cells) {
      if (one == cell) {
        return true;
      }
    }
    return false;
  }
}
