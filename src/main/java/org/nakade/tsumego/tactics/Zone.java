package org.nakade.tsumego.tactics;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * What a result rests on: some pinned cells, which must hold what they hold now, and some needs.
 *
 * <p>A need says only how many of a chain's liberties must be left, and not which. So one refuted
 * pass stands for every move that takes an outside liberty from a chain with some to spare.
 */
final class Zone {
  // These lie off the board, and are pinned to say what else the result rests on.

  /** The ko threats, or the number of sacrifices. */
  static final int THREATS = 0;

  /** Which side has to achieve something. */
  static final int AIM = 1;

  /** That the last move was a pass, which another pass answers. */
  static final int LAST_PASS = 2;

  /** At least so many of these cells, which are empty now and lowest first, must be empty. */
  @SuppressWarnings("ArrayRecordComponent") // None is compared.
  record Need(int[] cells, int least) {
    boolean implies(Need other) {
      int elsewhere = 0;
      for (int i = 0; i < cells.length && least - elsewhere >= other.least; i++) {
        elsewhere += Arrays.binarySearch(other.cells, cells[i]) < 0 ? 1 : 0;
      }
      return least - elsewhere >= other.least;
    }
  }

  final BitSet pinned = new BitSet(WholeBoard.CELLS);
  private List<Need> needs = new ArrayList<>();

  static Zone everywhere() {
    Zone zone = new Zone();
    zone.pinned.set(THREATS);
    zone.pinned.set(AIM);
    zone.pinned.set(WholeBoard.FIRST, WholeBoard.CELLS);
    return zone;
  }

  boolean isEverywhere() {
    return has(WholeBoard.CELLS - 1);
  }

  List<Need> needs() {
    return needs;
  }

  boolean has(int cell) {
    return pinned.get(cell);
  }

  void pin(int cell) {
    pinned.set(cell);
  }

  void pin(int[] cells) {
    for (int cell : cells) {
      pinned.set(cell);
    }
  }

  /** Pins these cells and all that touch them. */
  void pinAround(int[] cells, WholeBoard board) {
    for (int cell : cells) {
      pinned.set(cell);
      for (int step : board.steps) {
        if (board.at(cell + step) != WholeBoard.EDGE) {
          pinned.set(cell + step);
        }
      }
    }
  }

  /** Adds that a chain is there with at least so many liberties. */
  void keep(Chain chain, int liberties) {
    pin(chain.stones);
    require(chain.liberties, liberties);
  }

  /** Adds a need, without the cells that are pinned, and so empty anyway. */
  void require(int[] cells, int least) {
    int sure = 0;
    for (int cell : cells) {
      sure += pinned.get(cell) ? 1 : 0;
    }
    if (sure >= least) {
      return;
    } else if (cells.length == least) {
      pin(cells);
      return;
    }
    Need need = new Need(sure == 0 ? cells : unpinned(cells, cells.length - sure), least - sure);
    for (int i = needs.size() - 1; i >= 0; i--) {
      if (needs.get(i).implies(need)) {
        return;
      } else if (need.implies(needs.get(i))) {
        needs.remove(i);
      }
    }
    needs.add(need);
  }

  void add(Zone other) {
    pinned.or(other.pinned);
    other.needs.forEach(need -> require(need.cells, need.least));
  }

  /** Takes the cells that were pinned since out of the needs. */
  void simplify() {
    renew(0);
  }

  /** Makes it hold after any one move outside the pinned cells. */
  void allowOneMove() {
    simplify();
    renew(1);
  }

  /** Makes it hold after any number of them, by pinning the liberties that are hardest to take. */
  void allowAllMoves(WholeBoard board) {
    for (simplify(); !needs.isEmpty(); simplify()) {
      pin(
          IntStream.of(needs.get(0).cells)
              .boxed()
              .min(Comparator.comparingInt(cell -> openSides(cell, board)))
              .orElseThrow());
    }
  }

  /** Whether any of these cells is pinned or needed. */
  boolean touches(int[] cells) {
    for (int cell : cells) {
      if (has(cell)
          || needs.stream().anyMatch(need -> Arrays.binarySearch(need.cells, cell) >= 0)) {
        return true;
      }
    }
    return false;
  }

  private void renew(int more) {
    List<Need> old = needs;
    needs = new ArrayList<>();
    for (Need need : old) {
      require(need.cells, need.least + more);
    }
  }

  private int[] unpinned(int[] cells, int count) {
    int[] left = new int[count];
    int at = 0;
    for (int cell : cells) {
      if (!pinned.get(cell)) {
        left[at++] = cell;
      }
    }
    return left;
  }

  private int openSides(int cell, WholeBoard board) {
    int open = 0;
    for (int step : board.steps) {
      int held = board.at(cell + step);
      open += held == WholeBoard.EMPTY ? 2 : held == WholeBoard.EDGE || has(cell + step) ? 0 : 1;
    }
    return open;
  }
}
