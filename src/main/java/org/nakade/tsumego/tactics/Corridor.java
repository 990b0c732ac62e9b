package org.nakade.tsumego.tactics;

import static org.nakade.tsumego.tactics.WholeBoard.ATTACKER;
import static org.nakade.tsumego.tactics.WholeBoard.EDGE;
import static org.nakade.tsumego.tactics.WholeBoard.EMPTY;

import java.util.BitSet;
import java.util.stream.IntStream;

/**
 * The cells through which two chains may be joined: those on a way that takes only a few moves more
 * than the shortest. A way may lead through attacking chains that are short of liberties.
 */
final class Corridor {
  static final int FAR = 99;

  private final WholeBoard board;
  private final int safeLiberties;
  private final BitSet cells = new BitSet();
  private final int[] queue = new int[WholeBoard.CELLS];
  private final boolean[] isQueued = new boolean[WholeBoard.CELLS];
  private int[] list;

  Corridor(WholeBoard board, int one, int other, int detour, int safeLiberties) {
    this.board = board;
    this.safeLiberties = safeLiberties;
    list = IntStream.range(0, board.end()).filter(cell -> board.at(cell) != EDGE).toArray();
    IntStream.of(list).forEach(cells::set);
    int[] fromOne = new int[WholeBoard.CELLS];
    int[] fromOther = new int[WholeBoard.CELLS];
    measure(one, fromOne);
    measure(other, fromOther);
    int longest = Math.min(FAR - 1, fromOne[other] + detour);
    list =
        IntStream.of(list)
            .filter(
                cell ->
                    cell == one || cell == other || through(cell, fromOne, fromOther) <= longest)
            .toArray();
    cells.clear();
    IntStream.of(list).forEach(cells::set);
  }

  boolean has(int cell) {
    return cells.get(cell);
  }

  int[] cells() {
    return list;
  }

  int safeLiberties() {
    return safeLiberties;
  }

  /** Whether a cell holds a cutting stone that counts as safe. */
  boolean isBlocked(int cell) {
    return board.at(cell) == ATTACKER && board.chain(cell).liberties.length >= safeLiberties;
  }

  /** The moves of the shortest way through a cell, given those from either end. */
  int through(int cell, int[] fromOne, int[] fromOther) {
    return fromOne[cell] + fromOther[cell] - (fromOne[cell] == FAR ? 0 : price(cell));
  }

  /** Writes how many moves in a row it takes the defender from a stone to each of the cells. */
  void measure(int start, int[] moves) {
    for (int cell : list) {
      moves[cell] = FAR;
    }
    moves[start] = 0;
    queue[0] = start;
    for (int head = 0, tail = 1; head != tail; head = (head + 1) % queue.length) {
      int cell = queue[head];
      isQueued[cell] = false;
      for (int step : board.steps) {
        int next = cell + step;
        if (has(next) && moves[next] > moves[cell] && !isBlocked(next)) {
          boolean staysInChain = board.at(cell) == ATTACKER && board.at(next) == ATTACKER;
          int total = moves[cell] + (staysInChain ? 0 : price(next));
          if (total < moves[next] && !isQueued[next]) {
            isQueued[next] = true;
            queue[tail] = next;
            tail = (tail + 1) % queue.length;
          }
          moves[next] = Math.min(moves[next], total);
        }
      }
    }
  }

  private int price(int cell) {
    return switch (board.at(cell)) {
      case EMPTY -> 1;
      case ATTACKER -> board.chain(cell).liberties.length;
      default -> 0;
    };
  }
}
